// Drives bots for a fixed time, and reports what the server spent.
import { setTimeout as delay } from 'node:timers/promises';

const WARM_UP_MS = 2000;

export const percentile = (values, share) => Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)];

/**
 * `act(bot, turn)` sends one command. With `everyMs`, each bot keeps to a timetable, and latency counts from when the
 * command was due, so that a stall cannot hide; without it, each sends as soon as it is answered. `during` is what is
 * measured: by default, `seconds` of time.
 */
export async function measure(subject, bots, act, { seconds = 5, everyMs, during = () => delay(seconds * 1000) } = {}) {
  let latencies = [];
  let isOver = false;
  const origin = performance.now();
  const playing = Promise.all(
    bots.map(async (bot, index) => {
      for (let turn = 0; !isOver; turn++) {
        const due = everyMs ? origin + (turn + index / bots.length) * everyMs : performance.now();
        if (everyMs) await delay(Math.max(0, due - performance.now()));
        await act(bot, turn);
        latencies.push(Math.max(0, performance.now() - due));
      }
    }),
  );
  const heard = () => bots.reduce((sum, bot) => sum + bot.heard, 0);

  await Promise.race([playing, delay(Math.max(WARM_UP_MS, 2 * (everyMs ?? 0)))]);
  const before = { ...(await subject.probe()), heard: heard(), at: performance.now() };
  latencies = [];
  await Promise.race([playing, during()]);
  const after = { ...(await subject.probe()), heard: heard(), at: performance.now() };
  const measured = latencies.slice();
  isOver = true;
  await playing;

  const cpuMicros = after.cpuMicros - before.cpuMicros;
  return {
    perSecond: (1000 * measured.length) / (after.at - before.at),
    p50Ms: percentile(measured, 0.5),
    p99Ms: percentile(measured, 0.99),
    cpuMicros: cpuMicros / measured.length,
    cpuMicrosPerLine: cpuMicros / (measured.length + after.heard - before.heard),
    rss: after.rss,
  };
}

export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

export function report(label, { perSecond, p50Ms, p99Ms, cpuMicros, rss }, verdict = '') {
  const figures = `${Math.round(perSecond)}/s  p50 ${p50Ms.toFixed(1)} ms  p99 ${p99Ms.toFixed(1)} ms  CPU ${cpuMicros.toFixed(1)} µs  ${megabytes(rss)}`;
  console.log(`${label.padEnd(22)}${figures}  ${verdict}`);
}

export function against(value, target, unit) {
  return `[${value.toFixed(2)}${unit}, target ${target}${unit}: ${value <= target ? 'met' : 'MISSED'}]`;
}
