// Drives bots for a fixed time, and reports what the server spent.
import { setTimeout as delay } from 'node:timers/promises';

const WARM_UP_MS = 2000;

export const percentile = (values, share) => Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)];

function sendAtOnce({ bots, act, isOver, answered }) {
  const play = async (bot) => {
    for (let turn = 0; !isOver(); turn++) {
      const due = performance.now();
      await act(bot, turn);
      answered(due);
    }
  };
  return Promise.all(bots.map(play));
}

/** One timer serves all: one for each bot would give the generator long collections, which would count as latency. */
async function keepTimetable({ bots, act, isOver, answered }, everyMs) {
  const origin = performance.now();
  const dueAt = (count) => origin + (count * everyMs) / bots.length;
  const latest = bots.map(() => Promise.resolve());
  for (let sent = 0; !isOver(); await delay(1)) {
    for (; dueAt(sent) <= performance.now(); sent++) {
      const [index, turn, due] = [sent % bots.length, Math.floor(sent / bots.length), dueAt(sent)];
      latest[index] = latest[index].then(() => act(bots[index], turn)).then(() => answered(due));
    }
  }
  await Promise.all(latest);
}

/**
 * `act(bot, turn)` sends one command. With `everyMs`, each bot keeps to a timetable, and latency counts from when the
 * command was due, so that a stall cannot hide; without it, each sends as soon as it is answered. `during` is what is
 * measured: by default, `seconds` of time.
 */
export async function measure(subject, bots, act, options = {}) {
  const { seconds = 5, everyMs, warmUpMs = WARM_UP_MS, during = () => delay(seconds * 1000) } = options;
  let latencies = [];
  let isOver = false;
  const run = { bots, act, isOver: () => isOver, answered: (due) => latencies.push(performance.now() - due) };
  const playing = everyMs ? keepTimetable(run, everyMs) : sendAtOnce(run);
  const heard = () => bots.reduce((sum, bot) => sum + bot.heard, 0);

  await Promise.race([playing, delay(warmUpMs)]);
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
    busyPercent: (100 * (after.busyMs - before.busyMs)) / (after.at - before.at),
    fullCollections: after.fullCollections - before.fullCollections,
    rss: after.rss,
  };
}

export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

export function report(label, { perSecond, p50Ms, p99Ms, cpuMicros, rss }, verdict = '') {
  const figures = `${Math.round(perSecond)}/s  p50 ${p50Ms.toFixed(1)} ms  p99 ${p99Ms.toFixed(1)} ms  CPU ${cpuMicros.toFixed(1)} µs  ${megabytes(rss)}`;
  console.log(`${label.padEnd(24)}${figures}  ${verdict}`);
}

export function against(value, target, unit) {
  return `[${value.toFixed(2)}${unit}, target ${target}${unit}: ${value <= target ? 'met' : 'MISSED'}]`;
}
