import { The, the } from '../naming.ts';
import { holdsThings } from '../surroundings.ts';
import { fitsIn, release } from '../things.ts';
import { HELD, IN_REACH, type Verb, whereSomethingIs } from '../verb.ts';

export const put: Verb = {
  name: 'put',
  words: ['put', 'place'],
  help: 'put ITEM in THING, put ITEM on THING: store something in a container or on a surface.',
  x: HELD,
  y: { ...IN_REACH, prepositions: ['in', 'into', 'inside', 'on', 'onto'] },
  offered: whereSomethingIs('container', 'surface'),
  suits: (game, { y }) => holdsThings(game, y),
  check({ game }, { x, y }) {
    if (game.kind(y) !== 'item' || !holdsThings(game, y)) return `You can't put anything in or on ${the(game, y)}.`;
    if (game.get(y, 'locked')) return `${The(game, y)} is locked.`;
    if (game.get(y, 'closed')) return `${The(game, y)} is closed.`;
    return fitsIn(game, x, y) ? undefined : `${The(game, x)} won't go there.`;
  },
  effect(turn, { x, y }) {
    const { game } = turn;
    release(game, x, y);
    turn.did('put', `${the(game, x)} ${game.get(y, 'container') ? 'in' : 'on'} ${the(game, y)}`);
  },
};
