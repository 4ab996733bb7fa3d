// A Z-machine story's turn beside Frotz's, and then many games at once. RUSHLIGHT_BENCH_STORY may name a story to use in
// place of the tests' own, such as zork1.z3.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findProgram } from '../support/programs.ts';
import { ferry, frotz } from '../support/stories.ts';
import { inWaves, TRANSPORTS } from './bot.ts';
import { against, measure, megabytes, report } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const GAMES = 500;
const EVERY_MS = 5000;
/** Long enough for the process that read the maps folder to have gone. */
const IDLE_MS = 4000;
const TURNS_FOR_FROTZ = 5000;
const ROUND = ['north', 'look', 'south', 'inventory'];

/** The interpreter has processes of its own, which count too. Linux alone says which they are. */
function residentBytesOfTree(pid) {
  const read = (file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
  );
  return children.reduce(
    (sum, child) => sum + residentBytesOfTree(child),
    1024 * /VmRSS:\s*(\d+)/.exec(read('status'))[1],
  );
}

function millisForFrotz(file) {
  const timed = (turns) => {
    const began = performance.now();
    frotz(
      file,
      Array.from({ length: turns }, (_, turn) => ROUND[turn % ROUND.length]),
    );
    return performance.now() - began;
  };
  return (timed(TURNS_FOR_FROTZ) - timed(0)) / TURNS_FOR_FROTZ;
}

export async function stories() {
  if (process.platform !== 'linux' || !findProgram('inform6') || !findProgram('dfrotz'))
    return console.log('The benchmark of stories needs Linux, inform6 and dfrotz.');
  const folder = scratch();
  // The server is given this one file, and tells what it is by its content.
  const file = join(folder, 'bench.json');
  if (process.env.RUSHLIGHT_BENCH_STORY) copyFileSync(process.env.RUSHLIGHT_BENCH_STORY, file);
  else writeFileSync(file, ferry(3));
  const server = await startRushlight(folder);
  async function begin(index) {
    const bot = await TRANSPORTS.websocket.open(server);
    await bot.send(`guest P${index}`, 'Worlds');
    await bot.send('new bench', '"statusLine"');
    return bot;
  }
  const act = (bot, turn) => bot.send(ROUND[turn % ROUND.length], '"ok":true');

  await delay(IDLE_MS);
  const idleBytes = residentBytesOfTree(server.pid);
  const first = await begin(GAMES);
  const alone = await measure(server, [first], act, { seconds: 3 });
  report('A turn, committed', alone, `${against(alone.p50Ms, 5, ' ms')} dfrotz: ${millisForFrotz(file).toFixed(2)} ms`);

  const bots = await inWaves(GAMES, begin);
  const crowd = await measure(server, bots, act, { seconds: 15, everyMs: EVERY_MS, warmUpMs: EVERY_MS });
  const moreBytes = residentBytesOfTree(server.pid) - idleBytes;
  const memory = `${megabytes(idleBytes)} idle ${against(moreBytes / 2 ** 20, 150, ' MB more')}`;
  report(`${GAMES} stories`, crowd, `${against(crowd.p99Ms, 50, ' ms')} ${memory}`);
  await server.stop();
  for (const bot of [first, ...bots]) bot.close();
}
