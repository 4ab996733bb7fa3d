// What it takes to start: time, and the private memory of the whole process tree. It reads /proc, so it needs Linux.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ENTRY, ROOT } from '../support/process.ts';
import { against, percentile } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const RUNS = 9;

function medianMs(...args) {
  const times = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    execFileSync(process.execPath, args, { input: '' });
    return performance.now() - began;
  });
  return percentile(times, 0.5);
}

function privateMegabytes(pid) {
  const own = Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + privateMegabytes(child), own);
}

export async function footprint() {
  const [bare, play] = [medianMs('-e', '0'), medianMs(ENTRY, 'play', join(ROOT, 'maps/dawn.json'))];
  console.log(`play, from launch to exit: ${play.toFixed(0)} ms ${against(play / bare, 4, ' × a bare Node')}`);
  const server = await startRushlight(scratch(), '--with-bundled');
  console.log(`serve, until it is ready: ${against(server.startMs, 900, ' ms')}`);
  await delay(5000);
  console.log(`Private memory, 5 s later: ${against(privateMegabytes(server.pid), 70, ' MB')}`);
  await server.stop();
}
