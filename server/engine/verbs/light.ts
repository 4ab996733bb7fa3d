import { The, the } from '../naming.ts';
import { IN_REACH, unlessHeld, type Verb, whereSomethingIs } from '../verb.ts';

export const light: Verb = {
  name: 'light',
  words: ['light'],
  help: 'light ITEM: light something that you are carrying.',
  x: IN_REACH,
  offered: whereSomethingIs('lightable'),
  check(turn, { x }) {
    const { game } = turn;
    if (!game.get(x, 'lightable')) return `You can't light ${the(game, x)}.`;
    return game.get(x, 'lit') ? `${The(game, x)} is already lit.` : unlessHeld(turn, x);
  },
  effect(turn, { x }) {
    turn.game.set(x, 'lit', 1);
    turn.did('light', the(turn.game, x));
  },
};
