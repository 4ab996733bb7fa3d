import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue } from '../../server/drafts/fair-queue.ts';

test('authors take turns, one piece at a time, and each may have only so much waiting', async () => {
  const turns = new FairQueue(2);
  const order = [];
  const ask = (author, name) =>
    turns.take(author, async () => {
      order.push(name);
      await nextTurn();
      expect(order.at(-1)).toBe(name);
      if (name === 'a2') throw new Error('Failed');
      return name;
    });
  const asked = [ask(1, 'a1'), ask(1, 'a2'), ask(1, 'a3'), ask(1, 'a4'), ask(2, 'b1'), ask(2, 'b2'), ask(3, 'c1')];
  const outcomes = (await Promise.allSettled(asked)).map(({ value, reason }) => value ?? reason.message);
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  expect(outcomes).toEqual(['a1', 'Failed', 'a3', expect.stringContaining('2 requests waiting'), 'b1', 'b2', 'c1']);
  expect(await ask(1, 'a5')).toBe('a5');
});

test('work that is dropped takes no turn, and its author keeps their place', async () => {
  const turns = new FairQueue(1);
  const order = [];
  const ask = (author, name, signal) => turns.take(author, async () => order.push(name), signal);
  const stopper = new AbortController();
  const asked = [ask(1, 'a1'), ask(2, 'b1', stopper.signal).catch((reason) => reason), ask(3, 'c1')];
  stopper.abort('Dropped');
  expect(await Promise.all([...asked, ask(2, 'b2')])).toEqual([1, 'Dropped', 3, 2]);
  expect(order).toEqual(['a1', 'b2', 'c1']);
});
