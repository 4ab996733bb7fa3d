import { describe, expect, test } from 'vitest';
import { openWorld } from '../../server/cli/open-world.ts';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { Solo } from '../../server/cli/solo.ts';
import { newGame } from '../../server/engine/membership.ts';
import { findWorlds } from '../../server/formats/load.ts';
import { goalOf } from '../../server/solver/model/model.ts';
import { staticsOf } from '../../server/solver/model/statics.ts';
import { solve } from '../../server/solver/solve.ts';
import { sit } from '../support/table.ts';
import { followHints, pupils } from './support/pupils.ts';

const PATIENCE_MS = 600_000;
const withGoals = findWorlds(BUNDLED_MAPS)
  .worlds.map(({ path }) => openWorld(path))
  .map((opened) => ({ ...opened, goal: goalOf(staticsOf(opened.world)) }))
  .filter(({ goal }) => goal);

test('some bundled worlds have a goal', () => {
  expect(withGoals.length).toBeGreaterThan(0);
});

describe.each(withGoals)('$id', (opened) => {
  test('is proved winnable, by lines that win when typed', async () => {
    const { verdict, walkthrough, partyWalkthrough, seed = 99 } = solve(opened.world, { budgetMs: 50_000 });
    expect(verdict).toBe('winnable');
    if (walkthrough) {
      const solo = new Solo(opened, { seed, players: 1 }, () => {});
      for (const line of walkthrough) await solo.answer(line);
      return expect(solo.state().status).toBe(opened.goal);
    }
    const game = newGame(opened.world, seed);
    const party = Array.from({ length: opened.world.fewestPlayers }, (_, index) => sit(game, `Player${index + 1}`));
    for (const { player, line } of partyWalkthrough) party[player - 1].play(line);
    expect(party[0].state().status).toBe(opened.goal);
  });

  // Hints in the worlds that take several players are followed in company.test.ts.
  if (opened.world.fewestPlayers > 1) return;
  const parties = [['a player', []], ...(opened.world.featured ? [['each of two players', ['Bo']]] : [])];
  test.each(parties)(
    'is won where %s only follows hints',
    (_, companions) => {
      const party = pupils(opened.world, ...companions);
      const { texts } = followHints(party);
      expect(party[0].state().status, texts.at(-1)).toBe(opened.goal);
    },
    PATIENCE_MS,
  );
});
