// The lines that no world ever hears, as its author could read a player's password from them.

import { perceive } from '../engine/perception.ts';
import { IN_SIGHT } from '../engine/verb.ts';
import { firstWord, squeeze } from '../world/text.ts';
import type { ParseContext } from './meaning.ts';
import { isInsideAWord, matchWholeWords } from './nouns.ts';

/** `password`, and `register` unless all that follows it names what is here, as in "register the parcel". */
export function mayHoldPassword(context: ParseContext, command: string): boolean {
  if (!/^(?:register|password)(?:\s|$)/i.test(command)) return false;
  const [word, rest] = firstWord(squeeze(command).toLowerCase());
  if (word === 'password' || !rest) return true;
  const { game, actor } = context;
  const scope = IN_SIGHT.scope(perceive(game, actor));
  // The start of a name will not do, and nor will one with marks in it: either is likelier to be a password.
  const isHere = (noun: string): boolean =>
    /^[\p{L}\p{M}\p{N} '’-]+$/u.test(noun) &&
    matchWholeWords(context, scope, noun).ids.some((id) => !isInsideAWord(game, id, noun));
  const named = rest.replace(/,? please\W?$/, '');
  return !isHere(named) && !named.split(/,? (?:and|with|to|at|for|in|on) |, /).every(isHere);
}
