import { roomOf } from '../players.ts';
import { visibleIn } from '../surroundings.ts';
import { IN_SIGHT, type Verb } from '../verb.ts';

export const examine: Verb = {
  name: 'examine',
  words: ['examine', 'x', 'look at', 'look in', 'look', 'inspect'],
  help: 'examine THING: look closely at something or someone.',
  x: { scope: (game, actor) => [...IN_SIGHT.scope(game, actor), visibleIn(game, roomOf(game, actor), 'player')] },
  passive: true,
  effect: (turn, { x }) => turn.report({ type: 'examined', thing: x }),
};
