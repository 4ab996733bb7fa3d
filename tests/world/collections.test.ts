import { expect, test } from 'vitest';
import { RoundRobin } from '../../server/world/collections.ts';

test('a round robin goes round in stretches, and takes in what comes and goes meanwhile', () => {
  const items = new Set([1, 2, 3, 4]);
  const roundRobin = new RoundRobin(items, 3);
  expect([...roundRobin.stretch()]).toEqual([1, 2, 3]);
  items.add(5).delete(4);
  expect([...roundRobin.stretch()]).toEqual([5]);
  const [first] = roundRobin.stretch();
  expect([first, [...roundRobin.stretch()]]).toEqual([1, [2, 3, 5]]);
});
