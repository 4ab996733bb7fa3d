import type { Verb } from '../verb.ts';

export const wait: Verb = {
  name: 'wait',
  words: ['wait', 'z'],
  help: 'wait: let a little time pass.',
  offered: (world) => !world.hasExactWording,
  passive: true,
  takesTime: true,
  effect: (turn) => turn.tell({ key: 'time-passes' }),
};
