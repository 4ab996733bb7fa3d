// The private memory of a server's whole process tree. It is read from /proc, so it needs Linux.
import { readFileSync } from 'node:fs';

const SAMPLE_MS = 20;

function readOf(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // A job's process may end at any moment.
    return '';
  }
}

/** A child that has been forked, and has yet to start its own program, still shares all of its parent's memory. */
export function privateMegabytes(pid) {
  const own = Number(/RssAnon:\s*(\d+)/.exec(readOf(pid, 'status'))?.[1] ?? 0) / 1024;
  const children = readOf(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return children
    .filter((child) => readOf(child, 'cmdline') !== readOf(pid, 'cmdline'))
    .reduce((sum, child) => sum + privateMegabytes(child), own);
}

export async function peakMegabytes(pid, during) {
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, privateMegabytes(pid));
  }, SAMPLE_MS);
  await during().finally(() => clearInterval(sampler));
  return peak;
}
