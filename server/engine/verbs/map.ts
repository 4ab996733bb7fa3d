import type { Verb } from '../verb.ts';

export const map: Verb = {
  name: 'map',
  words: ['map'],
  help: 'map: draw the rooms that you have seen.',
  passive: true,
  effect: (turn) => turn.report({ type: 'viewed', view: 'map', of: turn.room }),
};
