import { expect, test } from 'vitest';
import { fallAsleep } from '../../server/engine/membership.ts';
import { perceive } from '../../server/engine/perception.ts';
import { alone, sit, worldOf } from '../support/table.ts';
import { MILL } from '../support/worlds.ts';

test('a crowded room is sorted once for all who are in it, and again after any change or undoing', () => {
  const { game, id: ana } = alone(worldOf(MILL));
  const [bo] = Array.from({ length: 20 }, (_, index) => sit(game, `P${index}`).id);
  game.settle();
  expect(perceive(game, ana).floor).toBe(perceive(game, bo).floor);
  expect([ana, bo].map((player) => perceive(game, bo).awake.includes(player))).toEqual([true, false]);

  const view = () => [perceive(game, ana).floor, perceive(game, ana).sleepers];
  game.set('lamp', 'hidden', 1);
  fallAsleep(game, bo);
  expect(view()).toEqual([['key', 'tag'], [bo]]);
  game.undoTo(0);
  expect(view()).toEqual([['key', 'tag', 'lamp'], []]);
});
