// Reads "all", "them" and "lamp, key and rope" as several things.

import { nameOf } from '../engine/naming.ts';
import type { Id } from '../world/world.ts';
import type { ParseContext } from './meaning.ts';
import { matchExactly, matchNoun, RUNS_ON, type Scope } from './nouns.ts';

const EVERYTHING =
  /^(?:all|everything|anything)(?: (?:useful|here|else|i can(?: carry)?))?(?:(?: of)?[ .](?! |but |except |apart )(.{3,}?))??(?:,? (?:but|except(?: for)?|apart from) (.+))?$/;
const JOINER = /(,? and |, ?)/i;
const MOST_JOINERS_IN_A_NAME = 4;
/** A longer list is read as one noun, so that no line is costly to parse. */
const MOST_NOUNS = 20;

export interface List {
  /** The things that it is already known to mean. */
  readonly things: readonly Id[];
  /** The nouns to be found when their turn comes, as the entries before them may change what they mean. */
  readonly nouns: readonly string[];
}

/** Reads several nouns, and returns undefined for a single one. `all` gives what that word means, where it means anything. */
export function readList(
  context: ParseContext,
  scope: Scope,
  text: string,
  all?: () => readonly Id[],
): List | undefined {
  const { game, mentions } = context;
  const everything = EVERYTHING.exec(text.replace(/^both (?:of )?(?:the )?(?!them$)/, 'all '));
  const group = /^(?:them|them both|both|both of them)$/.test(text) ? mentions?.group : undefined;
  if ((!everything && !group && !JOINER.test(text)) || matchExactly(game, scope, text).length > 0) return undefined;
  if (group) {
    const inScope = new Set(scope.flat());
    return { things: group.filter((id) => inScope.has(id)), nouns: [] };
  }
  const [, kind, exceptions] = everything ?? [];
  // "all spice" may be most of one name.
  if (everything && !kind) return all && allBut(context, scope, all(), exceptions);
  if (matchNoun(context, scope, text).ids.length > 0) return undefined;
  const ofKind = kind && all && matchNoun(context, [all()], kind === 'them' ? '' : kind).ids;
  if (ofKind && ofKind.length > 0) return allBut(context, scope, ofKind, exceptions);
  const nouns = splitNouns(context, scope, text);
  // "salt and pepper", with neither here, is one missing thing.
  const isList = nouns.length > 1 && nouns.some((noun) => matchNoun(context, scope, noun).ids.length > 0);
  return isList ? { things: [], nouns } : undefined;
}

function allBut(
  context: ParseContext,
  scope: Scope,
  things: readonly Id[],
  exceptions: string | undefined,
): List | undefined {
  const nouns = exceptions ? splitNouns(context, scope, exceptions) : [];
  const matches = nouns.map((noun) => matchNoun(context, scope, noun).ids);
  // "all but key. north" goes on past its exception.
  if (nouns.some((noun, index) => matches[index]?.length === 0 && (index > 0 || RUNS_ON.test(noun)))) return undefined;
  const excepted = new Set(matches.flat());
  return {
    things: things.filter((id) => !excepted.has(id)),
    nouns: [],
  };
}

/** Splits at each "and" and comma that is not part of a name. */
function splitNouns(context: ParseContext, scope: Scope, text: string): string[] {
  // Nouns are at the even indexes, and what joins them at the odd ones.
  const pieces = text.split(JOINER);
  if (pieces.length === 1 || pieces.length > 2 * MOST_NOUNS) return [text];
  const joined = scope.map((group) => group.filter((id) => JOINER.test(nameOf(context.game, id))));
  const mostPieces = joined.some((group) => group.length > 0) ? 1 + 2 * MOST_JOINERS_IN_A_NAME : 1;
  const isName = (noun: string): boolean => matchNoun(context, joined, noun).ids.length > 0;
  const nouns: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    let end = Math.min(pieces.length, start + mostPieces);
    while (end > start + 1 && !isName(pieces.slice(start, end).join(''))) end -= 2;
    nouns.push(pieces.slice(start, end).join('').trim());
    start = end + 1;
  }
  return nouns.filter(Boolean);
}
