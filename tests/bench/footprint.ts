// What it takes to start, and the private memory of the whole process tree: at rest, and at its busiest.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ENTRY, ROOT } from '../support/process.ts';
import { signUpAuthor } from './author.ts';
import { against, percentile } from './measure.ts';
import { peakMegabytes, privateMegabytes } from './memory.ts';
import { scratch, startRushlight } from './subject.ts';

const RUNS = 9;
const FLAGSHIPS = ['dawn', 'observatory'];

function medianMs(...args) {
  const times = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    execFileSync(process.execPath, args, { input: '' });
    return performance.now() - began;
  });
  return percentile(times, 0.5);
}

/** An author saves a copy of a flagship, and then checks it while asking for a hint in the original. */
async function checkAndHint(server, world, index) {
  const { bot, ask } = await signUpAuthor(server, `Author${index}`);
  await bot.send(`new ${world}`, 'code');
  await ask('PUT', 'drafts/copy', { files: { 'world.json': readFileSync(join(ROOT, `maps/${world}.json`), 'utf8') } });
  const [{ verdict }] = await Promise.all([ask('POST', 'drafts/copy/check'), bot.send('/hint', 'Ask again')]);
  bot.close();
  return `${world} is ${verdict}`;
}

export async function footprint() {
  const [bare, play] = [medianMs('-e', '0'), medianMs(ENTRY, 'play', join(ROOT, 'maps/dawn.json'))];
  console.log(`play, from launch to exit: ${play.toFixed(0)} ms ${against(play / bare, 4, ' × a bare Node')}`);
  const server = await startRushlight(scratch(), '--with-bundled', '--hash-cost', '4');
  console.log(`serve, until it is ready: ${against(server.startMs, 900, ' ms')}`);
  await delay(5000);
  console.log(`Private memory, 5 s later: ${against(privateMegabytes(server.pid), 70, ' MB')}`);
  let verdicts;
  const peak = await peakMegabytes(server.pid, async () => {
    verdicts = await Promise.all(FLAGSHIPS.map((world, index) => checkAndHint(server, world, index)));
  });
  console.log(`At the peak of two checks and two hints: ${against(peak, 280, ' MB')} ${verdicts.join(', ')}`);
  await server.stop();
}
