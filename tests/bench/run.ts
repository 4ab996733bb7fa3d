// `npm run bench [NAME...]`. This process is the load generator, and the server runs in another, on loopback.
import { availableParallelism, cpus } from 'node:os';
import { churn } from './churn.ts';
import { cost } from './cost.ts';
import { crowd } from './crowd.ts';
import { hints } from './hints.ts';
import { signIns } from './sign-ins.ts';
import { size } from './size.ts';
import { stored } from './stored.ts';

const BENCHMARKS = { cost, crowd, 'sign-ins': signIns, stored, size, hints, churn };
/** `churn` takes ten minutes, so it runs only when it is named. */
const USUAL = ['cost', 'crowd', 'sign-ins', 'stored', 'size', 'hints'];
const MOST_MINUTES = 30;

const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(1);
}
setTimeout(() => {
  throw new Error(`Stopped after ${MOST_MINUTES} minutes.`);
}, MOST_MINUTES * 60_000).unref();
process.setMaxListeners(0).on('SIGINT', () => process.exit(130));

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of names) await BENCHMARKS[name]();
