import { IN_REACH, type Verb } from '../verb.ts';

/** `use` has no effect of its own: a world's rules give it one. */
export const use: Verb = {
  name: 'use',
  words: ['use'],
  help: 'use THING [on THING]: try one thing, or try it on another.',
  x: IN_REACH,
  y: { ...IN_REACH, prepositions: ['on', 'with', 'in'], optional: () => true },
  offered: () => false,
  check: (_, { y }) => (y ? undefined : { key: 'use-on-what' }),
};
