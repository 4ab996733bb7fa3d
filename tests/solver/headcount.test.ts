import { expect, test } from 'vitest';
import { solve } from '../../server/solver/solve.ts';
import { worldOf } from '../support/table.ts';

const needingSomeoneIn = (room) =>
  worldOf({
    rooms: { yard: { exits: { north: { to: 'hall', if: `PLAYERS(${room}) > 0` }, east: 'shed' } }, shed: {}, hall: {} },
    rules: [{ on: 'enter', at: 'hall', do: "END('won')" }],
  });

test('a lone player counts in their own room, and is not hoped for in another', () => {
  expect(solve(needingSomeoneIn('yard'), { budgetMs: 30_000 }).verdict).toBe('winnable');
  expect(solve(needingSomeoneIn('shed'), { budgetMs: 30_000 })).toMatchObject({
    verdict: 'unwinnable',
    reason: expect.stringContaining('more players'),
  });
});
