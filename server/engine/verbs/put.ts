import { holdsThings, isFull } from '../surroundings.ts';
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
    if (game.kind(y) !== 'item' || !holdsThings(game, y)) return { key: 'no-holder', x: y };
    if (game.get(y, 'locked')) return { key: 'is', word: 'locked', x: y };
    if (game.get(y, 'closed')) return { key: 'is', word: 'closed', x: y };
    if (isFull(game, y)) return { key: 'no-room-in', x: y };
    return fitsIn(game, x, y) ? undefined : { key: 'will-not-go', x };
  },
  effect(turn, { x, y }) {
    const { game } = turn;
    release(game, x, y);
    turn.did({ key: game.get(y, 'container') ? 'put-in' : 'put-on', x, y });
  },
};
