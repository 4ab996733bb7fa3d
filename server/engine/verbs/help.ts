import type { Verb } from '../verb.ts';

export const help: Verb = {
  name: 'help',
  words: ['help', '?'],
  abbreviable: true,
  help: 'help [VERB]: list the verbs, or explain one. Join commands with "then", and repeat one with "again".',
  takesWord: 'topic',
  passive: true,
  effect: (turn, { word }) => turn.report({ type: 'help', topic: word }),
};
