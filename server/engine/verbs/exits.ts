import type { Verb } from '../verb.ts';

export const exits: Verb = {
  name: 'exits',
  words: ['exits'],
  help: 'exits: list the ways out, and where those that you know lead.',
  passive: true,
  effect: (turn) => turn.report({ type: 'viewed', view: 'exits', of: turn.room }),
};
