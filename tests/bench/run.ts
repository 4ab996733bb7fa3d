// `npm run bench [NAME...]`. This process is the load generator, and the server runs in another, on loopback.

import { availableParallelism, cpus } from 'node:os';
import { admin } from './admin.ts';
import { TRANSPORTS } from './bot.ts';
import { churn } from './churn.ts';
import { classroom } from './classroom.ts';
import { chat, cost } from './cost.ts';
import { costliest } from './costliest.ts';
import { crowd } from './crowd.ts';
import { footprint } from './footprint.ts';
import { hints } from './hints.ts';
import { limits } from './limits.ts';
import { loading } from './loading.ts';
import { paced } from './paced.ts';
import { phone } from './phone.ts';
import { realPlay } from './real-play.ts';
import { signIns } from './sign-ins.ts';
import { size } from './size.ts';
import { stored } from './stored.ts';
import { stories } from './stories.ts';
import { studio } from './studio.ts';
import { studioMap } from './studio-map.ts';
import { worstDrafts } from './worst-drafts.ts';

const byTransport = (name, run) =>
  Object.fromEntries(Object.keys(TRANSPORTS).map((transport) => [`${name}:${transport}`, () => run(transport)]));

/** `cost` names both `cost:telnet` and `cost:websocket`. */
const BENCHMARKS = {
  'real-play': realPlay,
  footprint,
  'worst-drafts': worstDrafts,
  ...byTransport('cost', cost),
  ...byTransport('chat', chat),
  ...byTransport('crowd', crowd),
  classroom,
  costliest,
  'sign-ins': signIns,
  stored,
  size,
  loading,
  hints,
  paced,
  stories,
  admin,
  studio,
  limits,
  'studio-map': studioMap,
  phone,
  churn,
};
/** These take minutes each and have no target for speed, so they run only when they are named. */
const USUAL = Object.keys(BENCHMARKS).filter((name) => !['limits', 'churn', 'worst-drafts'].includes(name));
const MOST_MINUTES = 40;

const namedBy = (word) => Object.keys(BENCHMARKS).filter((name) => name === word || name.startsWith(`${word}:`));
const words = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
if (words.some((word) => namedBy(word).length === 0)) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(1);
}
setTimeout(() => {
  throw new Error(`Stopped after ${MOST_MINUTES} minutes.`);
}, MOST_MINUTES * 60_000).unref();
process.setMaxListeners(0);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of words.flatMap(namedBy)) await BENCHMARKS[name]();
