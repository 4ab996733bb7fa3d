import type { Verb } from '../verb.ts';

export const wait: Verb = {
  name: 'wait',
  since: 2,
  words: ['wait', 'z'],
  help: 'wait: let a little time pass.',
  passive: true,
  takesTime: true,
  effect: (turn) => turn.tell('Time passes.'),
};
