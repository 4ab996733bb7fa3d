import { allThatAre, IN_REACH, unlessHeld, type Verb, whereSomethingIs } from '../verb.ts';

export const wear: Verb = {
  name: 'wear',
  words: ['wear', 'put on'],
  help: 'wear ITEM: put on something that you are carrying.',
  x: allThatAre(IN_REACH, 'carried', 'wearable', 'worn'),
  offered: whereSomethingIs('wearable'),
  needsHeld: (game, x) => game.get(x, 'wearable') !== 0,
  check(turn, { x }) {
    const { game } = turn;
    if (!game.get(x, 'wearable')) return { key: 'cannot', word: 'wear', x };
    return unlessHeld(turn, x) ?? (game.get(x, 'worn') ? { key: 'already-worn', x } : undefined);
  },
  effect(turn, { x }) {
    turn.game.set(x, 'worn', 1);
    turn.did({ key: 'act', word: 'put on', x });
  },
};

export const remove: Verb = {
  name: 'remove',
  words: ['remove', 'take off'],
  help: 'remove ITEM: take off something that you are wearing.',
  x: allThatAre(IN_REACH, 'carried', 'worn'),
  offered: whereSomethingIs('wearable'),
  suits: (game, { x }) => Boolean(game.get(x, 'wearable') || game.get(x, 'worn')),
  check: (turn, { x }) => (turn.game.get(x, 'worn') ? unlessHeld(turn, x) : { key: 'not-worn', x }),
  effect(turn, { x }) {
    turn.game.set(x, 'worn', 0);
    turn.did({ key: 'act', word: 'take off', x });
  },
};
