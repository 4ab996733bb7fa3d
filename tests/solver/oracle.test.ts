import { describe, expect, test } from 'vitest';
import { solve } from '../../server/solver/solve.ts';
import { alone, worldOf } from '../support/table.ts';
import { canWin } from './support/oracle.ts';
import { randomWorld } from './support/random-worlds.ts';

/** Set ORACLE_WORLDS to try more. */
const WORLDS = Number(process.env.ORACLE_WORLDS ?? 400);

describe('on seeded random worlds', () => {
  test(
    'the verdict agrees with a search that prunes nothing, and each walkthrough wins',
    () => {
      const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
      for (let seed = 1; seed <= WORLDS; seed++) {
        const world = worldOf(randomWorld(seed));
        const ana = alone(world);
        const truth = canWin(ana.game);
        if (truth === undefined) continue;
        const { verdict, walkthrough = [] } = solve(world, { budgetMs: 30_000 });
        tally[verdict]++;

        expect.soft(verdict, `seed ${seed}`).toBe(truth ? 'winnable' : 'unwinnable');
        for (const line of walkthrough) ana.play(line);
        expect.soft(ana.state().status === 'won', `seed ${seed}`).toBe(truth);
      }
      // The comparison means little unless both answers are common.
      expect(Math.min(tally.winnable, tally.unwinnable)).toBeGreaterThan(WORLDS / 5);
    },
    WORLDS * 200,
  );
});
