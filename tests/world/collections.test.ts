import { expect, test } from 'vitest';
import { Rota } from '../../server/world/collections.ts';

test('a rota goes round in stretches, and takes in what comes and goes meanwhile', () => {
  const items = new Set([1, 2, 3, 4]);
  const rota = new Rota(items, 3);
  expect([...rota.stretch()]).toEqual([1, 2, 3]);
  items.add(5).delete(4);
  expect([...rota.stretch()]).toEqual([5]);
  const [first] = rota.stretch();
  expect([first, [...rota.stretch()]]).toEqual([1, [2, 3, 5]]);
});
