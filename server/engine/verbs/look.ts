import type { Verb } from '../verb.ts';

export const look: Verb = {
  name: 'look',
  words: ['look', 'look around'],
  abbreviable: true,
  help: 'look: describe the room again.',
  passive: true,
  effect: (turn) => turn.report({ type: 'viewed', view: 'room', of: turn.room }),
};
