import { expect, test } from 'vitest';
import { Layouts } from '../../server/mapping/layout.ts';

const pair = (way, about = {}) => [
  { id: 'a', name: 'A', exits: [{ name: way, to: 'b', ...about }], players: [] },
  { id: 'b', name: 'B', exits: [], players: about.locked ? ['Bo'] : [] },
];

test('the same rooms are laid out once, whoever is in them and whatever is locked', () => {
  const layouts = new Layouts();
  const cells = layouts.of(pair('north'));
  expect(layouts.of(pair('north', { locked: true }))).toBe(cells);
  expect([cells[1], layouts.of(pair('west'))[1]]).toEqual([
    { x: 0, y: -1 },
    { x: -1, y: 0 },
  ]);
});

test('only so many are kept', () => {
  const layouts = new Layouts();
  const cells = layouts.of(pair('north'));
  for (let other = 0; other < 1000; other++) layouts.of(pair(`way ${other}`));
  expect(layouts.of(pair('north'))).not.toBe(cells);
  expect(layouts.of(pair('north'))).toEqual(cells);
});
