import { IN_SIGHT, type Verb } from '../verb.ts';

export const examine: Verb = {
  name: 'examine',
  words: ['examine', 'x', 'look at', 'look in', 'look', 'inspect'],
  help: 'examine THING: look closely at something or someone.',
  x: {
    scope: (seen) => [...IN_SIGHT.scope(seen), seen.players],
    all: (seen) => [...seen.floor, ...seen.characters, ...seen.carried],
  },
  passive: true,
  takesTime: true,
  effect: (turn, { x }) => turn.report({ type: 'examined', thing: x }),
};
