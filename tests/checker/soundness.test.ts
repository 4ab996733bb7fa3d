import { expect, test } from 'vitest';
import { mistakesIn } from '../../server/checker/mistakes/index.ts';
import { GAME } from '../../server/world/world.ts';
import { load } from '../formats/support.ts';
import { statesFrom } from '../solver/support/oracle.ts';
import { livingWorld, randomWorld } from '../solver/support/random-worlds.ts';
import { alone, worldOf } from '../support/table.ts';

const WORLDS = Number(process.env.ORACLE_WORLDS ?? 60);

test.each([randomWorld, livingWorld])('in seeded worlds, no rule that is said never to fire does %#', (draw) => {
  let accused = 0;
  for (let seed = 1; seed <= WORLDS; seed++) {
    const drawn = draw(seed);
    const definition = structuredClone({ rushlight: 1, start: Object.keys(drawn.rooms)[0], ...drawn });
    const loaded = load(definition);
    const dead = loaded.world
      ? mistakesIn(loaded, 'winnable').filter(({ message }) => message.includes('can never fire'))
      : [];
    if (dead.length === 0) continue;
    accused += dead.length;
    for (const { path } of dead) definition.rules[path[1]].do = "SET(GAME, 'fired', TRUE)";
    const { game } = alone(worldOf(definition));
    for (const state of statesFrom(game, { mostStates: 60 })) expect(state.get(GAME, 'fired'), `seed ${seed}`).toBe(0);
  }
  expect(accused).toBeGreaterThan(0);
});
