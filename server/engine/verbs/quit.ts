import type { Verb } from '../verb.ts';

export const quit: Verb = {
  name: 'quit',
  words: ['quit'],
  abbreviable: true,
  help: 'quit: stop playing.',
  passive: true,
  effect: (turn) => turn.report({ type: 'quit' }),
};
