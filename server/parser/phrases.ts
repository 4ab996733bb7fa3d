// Matches a line against the world's own phrases.

import type { PhraseMatch } from '../engine/action.ts';
import { perceive } from '../engine/perception.ts';
import { type Phrase, type Rulebook, rulebookOf } from '../engine/rulebook.ts';
import { COSTS } from '../engine/work.ts';
import { appendTo } from '../world/collections.ts';
import { contains } from '../world/language/syntax.ts';
import { firstWord, fold, squeeze } from '../world/text.ts';
import type { Id, World } from '../world/world.ts';
import { directionOf } from './directions.ts';
import type { ParseContext } from './meaning.ts';
import { foldAnyScript, isInsideAWord, matchExactly, matchWholeWords, RUNS_ON, withoutArticle } from './nouns.ts';
import { isPronoun, referentsOf } from './pronouns.ts';
import { byClippedKey, clipped, countsInFull } from './spellings.ts';

const INNER_ARTICLES = / (?:the|an?)(?= )/g;
/** Quotation marks, but not the apostrophe inside a word. */
const QUOTES = /["“”]|(^|\s)['‘]|['’](?![\p{L}\p{N}])/gu;

/** Without its quotation marks and its closing punctuation, unless that is all there is. */
function unquoted(text: string): string {
  const words = text.replace(QUOTES, '$1');
  let end = words.length;
  while (end > 0 && '.!? '.includes(words.charAt(end - 1))) end--;
  return squeeze(words.slice(0, end)) || text;
}

const plainly = (line: string): string => foldAnyScript(unquoted(line));

const plainPhrases = new WeakMap<Rulebook, ReadonlyMap<string, Phrase>>();

function wholePhrase(rulebook: Rulebook, line: string): Phrase | undefined {
  const { wholePhrases } = rulebook;
  const asTyped = wholePhrases.get(line) ?? wholePhrases.get(line.replace(INNER_ARTICLES, ''));
  if (asTyped) return asTyped;
  const plain =
    plainPhrases.get(rulebook) ?? new Map([...wholePhrases].map(([words, phrase]) => [plainly(words), phrase]));
  plainPhrases.set(rulebook, plain);
  const bare = plainly(line);
  return wholePhrases.get(bare) ?? plain.get(bare) ?? plain.get(bare.replace(INNER_ARTICLES, ''));
}

type PhraseTables = Pick<Rulebook, 'wholePhrases' | 'openPhrases'> & Pick<World, 'thingByName'>;

const clippedTables = new WeakMap<World, PhraseTables>();

/** For a world with a `wordLength`: its phrases and its things, by the letters that count. */
function clippedTablesOf(world: World): PhraseTables {
  const known = clippedTables.get(world);
  if (known) return known;
  const rulebook = rulebookOf(world);
  const openPhrases = new Map<string, Phrase[]>();
  for (const [word, phrases] of rulebook.openPhrases)
    for (const phrase of phrases) appendTo(openPhrases, clipped(world, word), phrase);
  const wholePhrases = byClippedKey(world, rulebook.wholePhrases);
  const tables = { wholePhrases, openPhrases, thingByName: byClippedKey(world, world.thingByName) };
  clippedTables.set(world, tables);
  return tables;
}

/** How many of a line's words an open phrase takes up, if it begins so. "set the dial to" begins as "set dial to" does. */
function lengthOfOpening(words: readonly string[], opening: string): number | undefined {
  let at = 0;
  for (const word of opening.split(' ')) {
    if (at > 0 && words[at] !== word && /^(?:the|an?)$/.test(words[at] ?? '')) at++;
    if (words[at++] !== word) return undefined;
  }
  return at;
}

/** "dial 417 on the safe" dials 417, unless a rule is waiting for all of those words. */
function withoutPlace(context: ParseContext, phrase: Phrase, words: string): string {
  const { game, actor } = context;
  const [, head, place] = /^(.+) (?:on|in|into|at) (.+)$/.exec(words) ?? [];
  if (!head || !place || game.world.thingByName.has(fold(words)) || isAwaited(context, phrase, words)) return words;
  return matchExactly(game, [perceive(game, actor).withinReach], place).length > 0 ? head : words;
}

/** Whether a rule on an open phrase, here, has these very words written in it. */
export function isAwaited({ game, actor }: ParseContext, { key }: Phrase, words: string): boolean {
  const { room, withinReach } = perceive(game, actor);
  const rules = rulebookOf(game.world).rules.find(key, [room, ...withinReach]);
  game.work.spend(rules.length * COSTS.spelling);
  return rules.some(({ condition, effect }) =>
    contains(condition ? [condition, ...effect] : effect, (node) => node.type === 'literal' && node.value === words),
  );
}

export function matchPhrases(context: ParseContext, typed: string): PhraseMatch[] {
  const { game, mentions = {} } = context;
  const rulebook = rulebookOf(game.world);
  const { wholePhrases, openPhrases } = rulebook;
  if (wholePhrases.size === 0 && openPhrases.size === 0) return [];
  const line = fold(typed);
  const { world } = game;
  const tables = world.wordLength === undefined ? undefined : clippedTablesOf(world);
  const whole =
    wholePhrase(rulebook, line) ?? tables?.wholePhrases.get(clipped(world, plainly(line).replace(INNER_ARTICLES, '')));
  const matches: PhraseMatch[] = whole ? [{ phrase: whole }] : [];
  const thingNamed = (name: string): Id | undefined =>
    world.thingByName.get(name) ?? tables?.thingByName.get(clipped(world, name));
  const lineWords = line.split(' ');
  const wordsThatCount = tables ? clipped(world, line).split(' ') : lineWords;
  for (const phrase of (tables?.openPhrases ?? openPhrases).get(wordsThatCount[0] ?? '') ?? []) {
    game.work.spend(2 * COSTS.naming);
    const length = lengthOfOpening(wordsThatCount, clipped(world, phrase.words));
    if (length === undefined) continue;
    const rest = lineWords.slice(length).join(' ');
    const names = [rest, unquoted(rest)].flatMap((name) => [name, withoutArticle(name)]);
    const named = names.map(thingNamed).find((id) => id !== undefined);
    const words = unquoted(squeeze(typed).toLowerCase().split(' ').slice(length).join(' '));
    matches.push({
      phrase,
      rest: withoutPlace(context, phrase, words),
      x: named ?? (isPronoun(rest) ? referentsOf(mentions, rest)[0] : undefined),
    });
  }
  const [first = ''] = lineWords;
  return tables && countsInFull(first) ? matches.filter(({ phrase }) => firstWord(phrase.words)[0] === first) : matches;
}

/**
 * A world with a `wordLength` has commands of a verb and one noun. Where only the verb has matched, this looks for the
 * noun: among the aliases of the thing that is named, and then among the other words. "rub it" is then "rub lamp".
 */
export function withNounFound(context: ParseContext, matches: readonly PhraseMatch[]): readonly PhraseMatch[] {
  const { game, actor } = context;
  const { world } = game;
  const [{ phrase: verb, rest = '' } = {}] = matches;
  if (world.wordLength === undefined || !verb?.open || !rest || directionOf(rest)) return matches;
  const seen = perceive(game, actor);
  const words = rest.split(' ');
  const { ids, names } = matchWholeWords(context, [seen.withinReach, seen.heldBySleepers], rest);
  const [thing] = ids;
  const isForPlayer = !thing && words.some((word) => matchExactly(game, [seen.players], word).length > 0);
  if (isForPlayer || (!thing && RUNS_ON.test(rest))) return matches;
  const isNamed = thing && !names && !isInsideAWord(game, thing, rest);
  const [name = '', ...aliases] = (isNamed && game.entity(thing)?.labels) || [];
  const isAlias = aliases.some((alias) => clipped(world, alias) === clipped(world, withoutArticle(rest)));
  const { wholePhrases } = clippedTablesOf(world);
  const phrase = (aliases.length > 0 && !isAlias ? [name, ...aliases] : words)
    .map((noun) => wholePhrases.get(clipped(world, `${verb.words} ${noun}`)))
    .find(Boolean);
  return phrase ? [{ phrase }, ...matches] : matches;
}

/** Whether a phrase accounts for the whole line, rather than for its start alone. */
export function fitsWholeLine(matches: readonly PhraseMatch[]): boolean {
  return matches.some(({ phrase, x }) => !phrase.open || x !== undefined);
}
