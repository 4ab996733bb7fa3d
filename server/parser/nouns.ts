// Finds the things that a noun may mean.
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { exitsOf, isInside } from '../engine/surroundings.ts';
import { COSTS } from '../engine/work.ts';
import { fold, wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { exitMeant } from './directions.ts';
import type { ParseContext } from './meaning.ts';
import { splitOrdinal } from './ordinals.ts';
import { isPerson, isPronoun, referentsOf } from './pronouns.ts';

/** What a noun may mean. A match in one group hides the partial matches in later ones. */
export type Scope = readonly (readonly Id[])[];

export interface Match {
  /** The likeliest first. */
  readonly ids: readonly Id[];
  /** If the player could be asked which they mean, what to call each choice. */
  readonly names?: readonly string[];
}

const NO_MATCH: Match = { ids: [] };
const ARTICLE = /^(?:(?:one|some|any) of )?(?:the|an?|some|my|our|your|that|this|these|those) /;
const SELF: ReadonlySet<string> = new Set(['me', 'myself', 'self', 'yourself']);
/** A longer noun is matched only as it stands, so that no line is costly to parse. */
const MOST_WORDS_DESCRIBING = 8;

/** Where a list or the next command begins. The full stop of "2.crate" is no such place. */
export const RUNS_ON = /[,;]|^(?!\d+\.[^.]*$).*\.|\b(?:and|then)\b/;

export const withoutArticle = (noun: string): string => noun.replace(ARTICLE, '');

/** Looser than `fold`, for scripts in which a change of case loses an accent, a dot or a letter's final form. */
export function foldAnyScript(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  const lower = text.toLowerCase().toUpperCase().toLowerCase().normalize('NFD');
  return fold(lower.replace(/(\p{Script=Greek})\p{M}+/gu, '$1').replaceAll('ς', 'σ'));
}

function labelsOf(game: Game, id: Id): readonly string[] {
  return game.entity(id)?.labels ?? [fold(nameOf(game, id))];
}

export function thoseWith(game: Game, group: readonly Id[], test: (label: string) => boolean): Id[] {
  return group.filter((id) => {
    const labels = labelsOf(game, id);
    game.work.spend(COSTS.naming + labels.length - 1);
    return labels.some(test);
  });
}

/** The things whose whole name or alias is the noun. Of "papá" and "papa", the one that was typed comes first. */
export function matchExactly(game: Game, scope: Scope, noun: string): Id[] {
  for (const typed of new Set([noun, withoutArticle(noun)])) {
    const folded = fold(typed);
    const ids = [...new Set(scope.flatMap((group) => thoseWith(game, group, (label) => label === folded)))];
    if (ids.length === 0) continue;
    const isSpeltSo = (id: Id): boolean => nameOf(game, id).toLowerCase().normalize() === typed.normalize();
    const isMisspelt = (id: Id): boolean => labelsOf(game, id)[0] === folded && !isSpeltSo(id);
    return ids.some(isSpeltSo) ? [...ids.filter((id) => !isMisspelt(id)), ...ids.filter(isMisspelt)] : ids;
  }
  return [];
}

/** An exact name wins, then a pronoun, then any part of a name, and then a description such as "second rusty key". */
export function matchNoun(context: ParseContext, scope: Scope, noun: string): Match {
  const match = matchName(context, scope, noun, (part) => (label) => label.includes(part));
  // The published formats ask whether "can" is the oil can or the cane.
  if (!match.names || context.game.world.hasExactWording) return match;
  const whole = match.ids.filter((id) => !isInsideAWord(context.game, id, noun));
  return whole.length > 0 && whole.length < match.ids.length ? among(context.game, whole) : match;
}

/** For a line that may well be about something else, so that "rain" is not taken for the drain. */
export function matchWholeWords(context: ParseContext, scope: Scope, noun: string): Match {
  return matchName(
    context,
    scope,
    noun,
    (part) => (label) => label.includes(part) && ` ${label} `.includes(` ${part} `),
  );
}

/** Whether a noun names a thing only by a piece of a word, as "mine" does the miner. */
export function isInsideAWord(game: Game, id: Id, noun: string): boolean {
  const piece = wordsOf(noun).split(' ').at(-1) ?? '';
  game.work.spend(COSTS.naming * labelsOf(game, id).length);
  const words = labelsOf(game, id).flatMap((label) => wordsOf(label).split(' '));
  const isWhole = (word: string): boolean => [piece, `${piece}s`, `${piece}es`].includes(word);
  return !isPronoun(noun) && words.some((word) => word.includes(piece)) && !words.some(isWhole);
}

function matchName(context: ParseContext, scope: Scope, noun: string, has: (part: string) => LabelTest): Match {
  const { game, actor } = context;
  const exact = matchExactly(game, scope, noun);
  if (exact.length > 0) return { ids: exact, names: tellPeopleApart(context, exact) };
  if (SELF.has(noun) && scope.some((group) => group.includes(actor))) return { ids: [actor] };
  if (isPronoun(noun)) return { ids: matchPronoun(context, scope, noun) };
  const bare = withoutArticle(noun);
  for (const part of new Set([fold(noun), fold(bare)])) {
    const match = matchLabels(game, scope, has(part));
    if (match.ids.length > 0) return match;
  }
  if (bare.split(' ').length > MOST_WORDS_DESCRIBING || RUNS_ON.test(bare)) return NO_MATCH;
  for (const describe of [byOrdinal, byKind, byExit, byWords, byHolder, byDescription]) {
    const match = describe(context, scope, bare);
    if (match.ids.length > 0) return match;
  }
  return NO_MATCH;
}

type LabelTest = (label: string) => boolean;

function matchLabels(game: Game, scope: Scope, test: LabelTest): Match {
  for (const group of scope) {
    const ids = [...new Set(thoseWith(game, group, test))];
    if (ids.length > 0) return among(game, ids);
  }
  return NO_MATCH;
}

/** Things with one name count as one choice. */
export function among(game: Game, ids: readonly Id[]): Match {
  const names = new Map<string | undefined, string>();
  for (const id of ids) {
    const [label] = labelsOf(game, id);
    if (!names.has(label)) names.set(label, nameOf(game, id));
  }
  return { ids, names: names.size > 1 ? [...names.values()] : undefined };
}

function tellPeopleApart({ game, actor }: ParseContext, ids: readonly Id[]): string[] | undefined {
  const player = ids.find((id) => id !== actor && game.isPlayer(id));
  const character = player && ids.find((id) => game.kind(id) === 'character');
  return character ? [`character ${nameOf(game, character)}`, `player ${nameOf(game, player)}`] : undefined;
}

function matchPronoun({ game, actor, mentions = {} }: ParseContext, scope: Scope, pronoun: string): Id[] {
  const things = scope.flat();
  game.work.spend(things.length);
  const meant = referentsOf(mentions, pronoun).filter((id) => things.includes(id));
  if ((pronoun !== 'him' && pronoun !== 'her') || meant.includes(mentions.person ?? '')) return meant;
  const people = things.filter((id) => id !== actor && isPerson(game, id));
  return people.length === 1 ? [...new Set([...people, ...meant])] : meant;
}

function byOrdinal(context: ParseContext, scope: Scope, noun: string): Match {
  const ordinal = splitOrdinal(noun);
  const id = ordinal && matchNoun(context, scope, ordinal.name).ids.at(ordinal.index);
  return id === undefined ? NO_MATCH : { ids: [id] };
}

/** "player Pim". */
function byKind(context: ParseContext, scope: Scope, noun: string): Match {
  const [, kind, name] = /^(player|character) (.+)$/.exec(noun) ?? [];
  if (!name) return NO_MATCH;
  const ofKind = scope.map((group) => group.filter((id) => context.game.kind(id) === kind));
  return matchNoun(context, ofKind, name);
}

/** "north door", "door to the north", or only "north". Whatever a door is called, it is also a "door". */
function byExit(context: ParseContext, scope: Scope, noun: string): Match {
  const { game, actor } = context;
  const exits = exitsOf(game, roomOf(game, actor)).filter(({ door }) => door !== undefined);
  const doors = exits.flatMap(({ door = '' }) => (scope.some((group) => group.includes(door)) ? door : []));
  if (doors.length === 0) return NO_MATCH;
  if (noun === 'door') return among(game, doors);
  const [, first = '', rest = ''] = /^(\S+?)(?:ern)? (.+)$/.exec(noun) ?? [];
  const [, start = '', last = ''] = /^(.+?) (?:to )?(?:the )?(\S+)$/.exec(noun) ?? [];
  for (const [way, name] of [
    [noun, 'door'],
    [first, rest],
    [last, start],
  ] as const) {
    const door = exitMeant(exits, way)?.door;
    if (door === undefined || !doors.includes(door)) continue;
    if (name === 'door' || thoseWith(game, [door], (label) => label.includes(fold(name))).length > 0)
      return { ids: [door] };
  }
  return NO_MATCH;
}

/** "rusty key" for the rusty iron key: each word is a different one of the name's, its start or its plural. */
function byWords({ game }: ParseContext, scope: Scope, noun: string): Match {
  const words = wordsOf(foldAnyScript(noun)).split(' ');
  if (!words[0]) return NO_MATCH;
  const hasEvery = (label: string): boolean => {
    const unused = wordsOf(foldAnyScript(label)).split(' ');
    return words.every((word) => {
      const at = unused.findIndex((own) => own.startsWith(word) || `${own}s` === word);
      return at >= 0 && unused.splice(at, 1);
    });
  };
  // Most labels lack the letters of some word, and are not worth cutting into words.
  const singulars = words.map((word) => word.replace(/s$/, ''));
  const mayFit = (label: string): boolean => singulars.every((word) => label.includes(word)) || /[^ -~]/.test(label);
  return matchLabels(game, scope, (label) => mayFit(label) && hasEvery(label));
}

/** "coin on the table". */
function byHolder(context: ParseContext, scope: Scope, noun: string): Match {
  const { game, actor } = context;
  const [, name, place] = /^(.+) (?:in|on|inside) (\S+(?: \S+){0,2})$/.exec(noun) ?? [];
  if (!name || !place) return NO_MATCH;
  const holders = matchNoun(context, [perceive(game, actor).withinReach], place).ids;
  return holders.length > 0 ? matchNoun(context, heldIn(game, scope, holders), name) : NO_MATCH;
}

/** "fishing pole", for a pole whose own text calls it that. */
function byDescription({ game }: ParseContext, scope: Scope, noun: string): Match {
  const phrase = wordsOf(noun);
  const [, name] = /^\S+ (?:\S+ )?(\S+)$/.exec(phrase) ?? [];
  if (!name) return NO_MATCH;
  const lastWord = ` ${name}`;
  const ids = matchLabels(game, scope, (label) => label === name || label.endsWith(lastWord)).ids.filter((id) => {
    const text = game.text(id, 'text');
    game.work.spend(text.length * COSTS.reading);
    return ` ${wordsOf(text)} `.includes(` ${phrase} `);
  });
  return among(game, ids);
}

export function heldIn(game: Game, scope: Scope, holders: readonly Id[]): Scope {
  return scope.map((group) => group.filter((id) => holders.some((holder) => isInside(game, id, holder))));
}

/** The noun as a reply should repeat it. */
export function spelledOut({ game, mentions = {} }: ParseContext, noun: string): string {
  if (!isPronoun(noun)) return withoutArticle(noun);
  const [meant] = referentsOf(mentions, noun);
  // No world says who is a "him" and who a "her", so one who has gone is never guessed at.
  if (noun === 'him' || noun === 'her') return noun;
  return meant === undefined ? (mentions.scenery ?? noun) : nameOf(game, meant);
}
