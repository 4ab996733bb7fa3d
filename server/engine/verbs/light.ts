import { allThatAre, IN_REACH, unlessHeld, type Verb, whereSomethingIs } from '../verb.ts';

export const light: Verb = {
  name: 'light',
  words: ['light'],
  help: 'light ITEM: light something that you are carrying.',
  x: allThatAre(IN_REACH, 'carried', 'lightable', 'lit'),
  offered: whereSomethingIs('lightable'),
  needsHeld: (game, x) => game.get(x, 'lightable') !== 0 && !game.get(x, 'lit'),
  check(turn, { x }) {
    const { game } = turn;
    if (!game.get(x, 'lightable')) return { key: 'cannot', word: 'light', x };
    if (game.get(x, 'lit')) return { key: 'already', word: 'lit', x };
    const isSpent = game.world.fuelled.has(game.original(x)) && game.number(x, 'fuel') < 1;
    return isSpent ? { key: 'burnt-out', x } : unlessHeld(turn, x);
  },
  effect(turn, { x }) {
    turn.game.set(x, 'lit', 1);
    turn.did({ key: 'act', word: 'light', x });
  },
};

export const extinguish: Verb = {
  name: 'extinguish',
  words: ['extinguish', 'put out', 'blow out', 'douse', 'snuff'],
  help: 'extinguish THING: put out a light, which saves its fuel.',
  x: allThatAre(IN_REACH, 'withinReach', 'lit'),
  offered: (world) => world.fuelled.size > 0 || (whereSomethingIs('lightable')(world) && !world.hasExactWording),
  check({ game }, { x }) {
    if (!game.get(x, 'lit')) return { key: 'is-not', word: 'lit', x };
    const isFlame = game.get(x, 'lightable') || game.world.fuelled.has(game.original(x));
    return isFlame ? undefined : { key: 'cannot', word: 'put out', x };
  },
  effect(turn, { x }) {
    turn.game.set(x, 'lit', 0);
    turn.did({ key: 'act', word: 'put out', x });
  },
};
