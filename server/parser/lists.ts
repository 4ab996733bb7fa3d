// Reads "all", "them" and "lamp, key and rope" as several things.

import { nameOf } from '../engine/naming.ts';
import type { Id } from '../world/world.ts';
import { matchExactly, matchNoun, RUNS_ON, type Scope } from './nouns.ts';
import type { Speaker } from './reading.ts';

const EVERYTHING =
  /^(?:all|everything)(?:(?: of)?[ .](?! |but |except |apart )(.{3,}?))??(?:,? (?:but|except(?: for)?|apart from) (.+))?$/;
const JOINER = /(,? and |, ?)/i;
const MOST_JOINERS_IN_A_NAME = 4;
/** A longer list is read as one noun, so that no line is costly to parse. */
const MOST_NOUNS = 20;

export interface List {
  /** The things that it is already known to mean. */
  readonly things: readonly Id[];
  /** The nouns to be found when their turn comes, as the entries before them may change what they mean. */
  readonly nouns: readonly string[];
  /** Exceptions that name nothing here, and so may be further commands. */
  readonly strays: readonly string[];
}

/** Nothing, if `text` is one noun. `all` gives what that word means, where it means anything. */
export function readList(speaker: Speaker, scope: Scope, text: string, all?: () => readonly Id[]): List | undefined {
  const { game, mentions } = speaker;
  const everything = EVERYTHING.exec(text);
  const group = text === 'them' ? mentions?.group : undefined;
  if ((!everything && !group && !JOINER.test(text)) || matchExactly(game, scope, text).length > 0) return undefined;
  if (group) {
    const inScope = new Set(scope.flat());
    return { things: group.filter((id) => inScope.has(id)), nouns: [], strays: [] };
  }
  const [, kind, exceptions] = everything ?? [];
  // "all spice" may be most of one name.
  if (everything && !kind) return all && allBut(speaker, scope, all(), exceptions);
  if (matchNoun(speaker, scope, text).ids.length > 0) return undefined;
  const ofKind = kind && all && matchNoun(speaker, [all()], kind === 'them' ? '' : kind).ids;
  if (ofKind && ofKind.length > 0) return allBut(speaker, scope, ofKind, exceptions);
  const nouns = splitNouns(speaker, scope, text);
  // "salt and pepper", with neither here, is one missing thing.
  const isList = nouns.length > 1 && nouns.some((noun) => matchNoun(speaker, scope, noun).ids.length > 0);
  return isList ? { things: [], nouns, strays: [] } : undefined;
}

function allBut(
  speaker: Speaker,
  scope: Scope,
  things: readonly Id[],
  exceptions: string | undefined,
): List | undefined {
  const nouns = exceptions ? splitNouns(speaker, scope, exceptions) : [];
  const matches = nouns.map((noun) => matchNoun(speaker, scope, noun).ids);
  // "all but key. north" goes on past its exception.
  if (nouns.some((noun, index) => matches[index]?.length === 0 && RUNS_ON.test(noun))) return undefined;
  const excepted = new Set(matches.flat());
  return {
    things: things.filter((id) => !excepted.has(id)),
    nouns: [],
    strays: nouns.filter((_, index) => index > 0 && matches[index]?.length === 0),
  };
}

/** Splits at each "and" and comma that is not part of a name. */
function splitNouns(speaker: Speaker, scope: Scope, text: string): string[] {
  // Nouns are at the even indexes, and what joins them at the odd ones.
  const pieces = text.split(JOINER);
  if (pieces.length === 1 || pieces.length > 2 * MOST_NOUNS) return [text];
  const joined = scope.map((group) => group.filter((id) => JOINER.test(nameOf(speaker.game, id))));
  const mostPieces = joined.some((group) => group.length > 0) ? 1 + 2 * MOST_JOINERS_IN_A_NAME : 1;
  const isName = (noun: string): boolean => matchNoun(speaker, joined, noun).ids.length > 0;
  const nouns: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    let end = Math.min(pieces.length, start + mostPieces);
    while (end > start + 1 && !isName(pieces.slice(start, end).join(''))) end -= 2;
    nouns.push(pieces.slice(start, end).join('').trim());
    start = end + 1;
  }
  return nouns.filter(Boolean);
}
