import type { Verb } from '../verb.ts';

export const help: Verb = {
  name: 'help',
  words: ['help', '?'],
  abbreviable: true,
  help: 'help [WORD]: list the commands, or explain one.',
  takesWord: 'topic',
  passive: true,
  effect: (turn, { word }) => turn.report({ type: 'help', topic: word }),
};
