import { describe, expect, test } from 'vitest';
import { fallAsleep } from '../../server/engine/membership.ts';
import { finishOf, roomOf, winnerOf } from '../../server/engine/players.ts';
import { Ranges } from '../../server/solver/advice/ranges.ts';
import { analyse } from '../../server/solver/analysis.ts';
import { Budget } from '../../server/solver/budget.ts';
import { decide } from '../../server/solver/decide.ts';
import { actingPlayers } from '../../server/solver/party.ts';
import { pruningFor } from '../../server/solver/search/pruning.ts';
import { solve, solveEndings } from '../../server/solver/solve.ts';
import { alone, sit, worldOf } from '../support/table.ts';
import { canWin, statesFrom } from './support/oracle.ts';
import { companyWorld, livingWorld, randomWorld } from './support/random-worlds.ts';

/** Set ORACLE_WORLDS to try more. */
const MOST_WORLDS = Number(process.env.ORACLE_WORLDS ?? 100);

/** A few commands into a game: of one player, of two, or of two with one asleep. */
function underWay(draw, seed) {
  const ana = alone(worldOf(draw(-seed)));
  const { game } = ana;
  const players = seed % 3 === 0 ? [ana] : [ana, sit(game, 'Bo')];
  const lines = ['get key', 'go yard', 'get bun', 'go loft', 'pray', 'get key', 'go crypt'];
  for (const line of lines.slice(0, seed % 8)) players.at(-1).play(line);
  if (seed % 3 === 1) fallAsleep(game, players[1].id);
  return { game, party: { actors: actingPlayers(game), mayRespawn: true } };
}

const SEED = 1;
/** With fewer, one answer or the other may hardly come up. */
const FEWEST_PARTIES = 20;

/** Nothing is proved by running out of positions where `WORDS` is compared with a roll, or names a place. */
function verdictsFor(truth, { rules }) {
  const isBeyondProof = rules.some(
    ({ triggers: [on], condition }) => on === "'send *'" || JSON.stringify(condition)?.includes('"code"'),
  );
  return truth ? ['winnable'] : ['unwinnable', isBeyondProof && 'unknown'];
}

test(
  'each named ending is said to be reachable exactly when some order of moves reaches it',
  () => {
    const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
    // Only some of these worlds have named endings.
    for (let seed = 1; seed <= 2 * MOST_WORLDS; seed++) {
      const definition = companyWorld(seed);
      if (!definition.endings) continue;
      const world = worldOf(definition);
      const states = statesFrom(alone(world, SEED).game);
      const reached = new Set();
      let next = states.next();
      for (; !next.done; next = states.next()) reached.add(finishOf(next.value)?.id);
      if (!next.value) continue;
      for (const { id, verdict } of solveEndings(world, { budgetMs: 60_000, seed: SEED })) {
        tally[verdict]++;
        expect.soft(verdictsFor(reached.has(id), world), `seed ${seed}: ${id}`).toContain(verdict);
      }
    }
    expect(Math.min(tally.winnable, tally.unwinnable)).toBeGreaterThan(MOST_WORLDS / 20);
  },
  MOST_WORLDS * 1000,
);

describe.each([
  ['version 1', randomWorld, MOST_WORLDS],
  // Each has several times as many states, and more lines to try in them.
  ['version 2', livingWorld, MOST_WORLDS / 5],
  ['version 3', companyWorld, MOST_WORLDS / 2],
])('on seeded random worlds of %s', (_, draw, WORLDS) => {
  test(
    'the verdict agrees with a search that prunes nothing, and each walkthrough wins',
    () => {
      const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
      for (let seed = 1; seed <= WORLDS; seed++) {
        const world = worldOf(draw(seed));
        const ana = alone(world, SEED);
        const truth = canWin(ana.game);
        if (truth === undefined) continue;
        const { verdict, walkthrough = [] } = solve(world, { budgetMs: 30_000, seed: SEED });
        tally[verdict]++;

        expect.soft(verdictsFor(truth, world), `seed ${seed}`).toContain(verdict);
        for (const line of walkthrough) ana.play(line);
        expect.soft(ana.state().status === 'won', `seed ${seed}`).toBe(truth);
      }
      // The comparison means little unless both answers are common.
      expect(Math.min(tally.winnable, tally.unwinnable)).toBeGreaterThan(WORLDS / 5);
    },
    MOST_WORLDS * 1000,
  );

  test(
    'a party is called hopeless exactly when no order of its moves wins, whether or not one of it sleeps',
    () => {
      const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
      for (let seed = 1; seed <= Math.max(WORLDS / 2, FEWEST_PARTIES); seed++) {
        const { game, party } = underWay(draw, seed);
        const truth = winnerOf(game) ? undefined : canWin(game, party);
        if (truth === undefined) continue;
        const budget = new Budget(30_000);
        const analysis = analyse(game.world, budget);
        const { verdict } = decide(analysis, game, party, { budget });
        tally[verdict]++;
        const allowed = truth
          ? ['winnable']
          : [...verdictsFor(truth, game.world), !pruningFor(analysis, game, party).isComplete && 'unknown'];
        expect.soft(allowed, `seed ${seed}`).toContain(verdict);
      }
      expect(Math.min(tally.winnable, tally.unwinnable)).toBeGreaterThan(WORLDS / 20);
    },
    MOST_WORLDS * 1000,
  );

  test(
    'no order of moves takes a player to a room that they are said never to reach',
    () => {
      let claims = 0;
      for (let seed = 1; seed <= WORLDS; seed++) {
        const { game, party } = underWay(draw, seed);
        if (winnerOf(game)) continue;
        const ranges = new Ranges(analyse(game.world, Budget.unlimited()), game, party, Budget.unlimited());
        const isBeyond = (actor, room) => !ranges.mayReach(roomOf(game, actor), room);
        const rooms = [...game.world.entities.keys()].filter((id) => game.kind(id) === 'room');
        if (!party.actors.some((actor) => rooms.some((room) => isBeyond(actor, room)))) continue;
        claims++;
        const isRefuted = (later) => !winnerOf(later) && party.actors.some((id) => isBeyond(id, roomOf(later, id)));
        expect.soft([...statesFrom(game, party)].some(isRefuted), `seed ${seed}`).toBe(false);
      }
      expect(claims).toBeGreaterThan(WORLDS / 20);
    },
    MOST_WORLDS * 1000,
  );
});
