import type { Verb } from '../verb.ts';

export const inventory: Verb = {
  name: 'inventory',
  words: ['inventory'],
  abbreviable: true,
  help: 'inventory: list what you are carrying.',
  passive: true,
  effect: (turn) => turn.report({ type: 'viewed', view: 'inventory', of: turn.room }),
};
