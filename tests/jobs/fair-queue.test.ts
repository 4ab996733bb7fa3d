import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { FairQueue } from '../../server/jobs/fair-queue.ts';

/** Each piece of work is named for its asker, and takes as long as it says on a clock that otherwise stands still. */
function queueOf(slots) {
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const queue = new FairQueue(slots);
  const seen = { order: [], running: 0, mostRunning: 0 };
  async function work(name, ms) {
    seen.order.push(name);
    seen.mostRunning = Math.max(seen.mostRunning, ++seen.running);
    await nextTurn();
    seen.running--;
    nowMs += ms;
    if (name.endsWith('!')) throw new Error('Failed');
    return name;
  }
  const ask = (name, ms = 1, signal = undefined) =>
    queue
      .run(name.startsWith('-') ? undefined : name[0], () => work(name, ms), signal)
      .catch((error) => error.message ?? error);
  return { queue, seen, ask };
}

test('askers take turns, one piece at a time, and a failure stops nobody else', async () => {
  const { seen, ask } = queueOf(1);
  const outcomes = await Promise.all(['a1', 'a2!', 'a3', 'b1', 'b2', 'c1'].map((name) => ask(name)));
  expect(seen).toMatchObject({ order: ['a1', 'b1', 'c1', 'a2!', 'b2', 'a3'], mostRunning: 1 });
  expect(outcomes).toEqual(['a1', 'Failed', 'a3', 'b1', 'b2', 'c1']);
  expect(await ask('a4')).toBe('a4');
});

test('slow work counts for more than quick work, and work that nobody asked for goes last', async () => {
  const { seen, ask } = queueOf(1);
  await Promise.all([ask('a1', 100), ask('-'), ask('a2'), ask('b1'), ask('b2'), ask('b3')]);
  expect(seen.order).toEqual(['a1', 'b1', 'b2', 'b3', 'a2', '-']);
});

test('with two slots, two pieces run at once, and a flood does not keep a newcomer waiting', async () => {
  const { seen, ask } = queueOf(2);
  await Promise.all(['f1', 'f2', 'f3', 'f4', 'n1'].map((name) => ask(name)));
  expect(seen).toMatchObject({ order: ['f1', 'f2', 'n1', 'f3', 'f4'], mostRunning: 2 });
});

test('work that is cancelled while it waits never runs, and costs its asker nothing', async () => {
  const { queue, seen, ask } = queueOf(1);
  const stopper = new AbortController();
  const asked = [ask('a1'), ask('a2'), ask('b1', 1, stopper.signal)];
  stopper.abort('Dropped');
  expect(queue.waitingFor('b')).toBe(0);
  expect(await Promise.all([...asked, ask('b2')])).toEqual(['a1', 'a2', 'Dropped', 'b2']);
  expect(seen.order).toEqual(['a1', 'b2', 'a2']);
});
