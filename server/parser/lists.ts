// Reads "all" and "lamp, key and rope" as several nouns.

import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import type { Slot } from '../engine/verb.ts';
import type { Id } from '../world/world.ts';
import { matchExactly, matchNoun } from './nouns.ts';
import type { Speaker } from './reading.ts';

const EVERYTHING = /^(?:all|everything)(?: (?:but|except) (.+))?$/;
const JOINER = /(,? and |, ?)/i;
const MOST_JOINERS_IN_A_NAME = 4;
/** A longer list is read as one noun, so that no line is costly to parse. */
const MOST_NOUNS = 20;

/** The nouns that `text` lists, or nothing if it is one noun. */
export function readList(
  speaker: Speaker,
  slot: Slot,
  groups: readonly (readonly Id[])[],
  text: string,
  all?: readonly Id[],
): string[] | undefined {
  const { game, actor } = speaker;
  const everything = EVERYTHING.exec(text);
  if ((!everything && !JOINER.test(text)) || matchExactly(game, groups, text) !== undefined) return undefined;
  if (everything && slot.all) {
    const excepted = splitNouns(speaker, groups, everything[1] ?? '').flatMap((noun) =>
      matchNoun(speaker, groups, noun),
    );
    return (all ?? slot.all(perceive(game, actor)))
      .filter((id) => !excepted.includes(id))
      .map((id) => nameOf(game, id));
  }
  if (everything || matchNoun(speaker, groups, text).length > 0) return undefined;
  const nouns = splitNouns(speaker, groups, text);
  // "salt and pepper", with neither here, is one missing thing.
  return nouns.length > 1 && nouns.some((noun) => matchNoun(speaker, groups, noun).length > 0) ? nouns : undefined;
}

/** Splits at each "and" and comma that is not part of a name. */
function splitNouns(speaker: Speaker, groups: readonly (readonly Id[])[], text: string): string[] {
  // Nouns are at the even indexes, and what joins them at the odd ones.
  const pieces = text.split(JOINER);
  if (pieces.length > 2 * MOST_NOUNS) return [text];
  const hasJoinedName = groups.some((group) => group.some((id) => JOINER.test(nameOf(speaker.game, id))));
  const mostPieces = hasJoinedName ? 1 + 2 * MOST_JOINERS_IN_A_NAME : 1;
  const nouns: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    let end = Math.min(pieces.length, start + mostPieces);
    while (end > start + 1 && matchNoun(speaker, groups, pieces.slice(start, end).join('')).length === 0) end -= 2;
    nouns.push(pieces.slice(start, end).join('').trim());
    start = end + 1;
  }
  return nouns.filter(Boolean);
}
