// The lines that no world ever hears, as its author could read a player's password from them.
import { perceive } from '../engine/perception.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { IN_SIGHT } from '../engine/verb.ts';
import { firstWord, squeeze } from '../world/text.ts';
import type { ParseContext } from './meaning.ts';
import { matchWholeWords } from './nouns.ts';

/** `password`, and `register` unless all that follows it names what is here, as in "register the parcel". */
export function mayHoldPassword(context: ParseContext, command: string): boolean {
  if (!/^(?:register|password)(?:\s|$)/i.test(command)) return false;
  const [word, rest] = firstWord(squeeze(command).toLowerCase());
  if (word === 'password' || !rest) return true;
  const { game, actor } = context;
  const isHere = (noun: string): boolean =>
    matchWholeWords(context, IN_SIGHT.scope(perceive(game, actor)), noun).ids.length > 0;
  // A world's own verb may take two things, as in "register parcel with clerk".
  const links = rulebookOf(game.world)
    .verbsByFirstWord.get(word)
    ?.flatMap(({ verb }) => verb.y?.prepositions ?? []);
  return !isHere(rest) && !links?.some((link) => rest.split(` ${link} `).every(isHere));
}
