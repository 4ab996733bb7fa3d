import type { Id } from '../../world/world.ts';
import type { Game } from '../game.ts';
import { isAsleep } from '../players.ts';
import { ridersOf } from '../riding.ts';
import { hasHostile, holdsThings, isFull } from '../surroundings.ts';
import { take } from '../things.ts';
import type { Verb } from '../verb.ts';

export const get: Verb = {
  name: 'get',
  words: ['get', 'take', 'pick up', 'pickup', 'grab'],
  abbreviable: true,
  help: 'get ITEM: pick something up, from the floor, a container or a sleeping player. Try "get all".',
  x: {
    // Characters come last, and only so that the refusal does not deny that they are there.
    scope: (seen) => [seen.lyingNear, seen.heldBySleepers, seen.characters],
    // Where the world's own rules do the picking up, only they know what can be carried.
    all: ({ game, floor }) =>
      game.world.redirects.has('get') ? floor : floor.filter((item) => game.get(item, 'portable')),
  },
  y: {
    prepositions: ['from', 'out of', 'off'],
    scope: (seen) => [seen.withinReach.filter((thing) => holdsThings(seen.game, thing)), seen.players],
    optional: () => true,
    holdsX: true,
  },
  suits: (game, { x }) => !game.get(x, 'scenery') || game.get(x, 'portable') !== 0 || game.world.redirects.has('get'),
  check({ game, actor, room }, { x }) {
    if (hasHostile(game, room)) return { key: 'foes-about' };
    if (!game.get(x, 'portable') && !isWithPlayer(game, x)) return { key: 'cannot', word: 'take', x };
    if (ridersOf(game, x).some((rider) => !isAsleep(game, rider))) return { key: 'occupied', x };
    return isFull(game, actor) ? { key: 'hands-full' } : undefined;
  },
  effect: (turn, { x }) => take(turn, x),
};

export function isWithPlayer(game: Game, item: Id): boolean {
  return game.isPlayer(game.place(item) ?? '');
}
