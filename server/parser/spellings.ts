// A world's own ways of spelling: its extra `words`, and a `wordLength` past which letters do not count.

import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { exitsOf } from '../engine/surroundings.ts';
import type { Verb } from '../engine/verb.ts';
import { VERBS } from '../engine/verbs/index.ts';
import { COSTS } from '../engine/work.ts';
import { firstWord, fold } from '../world/text.ts';
import type { World } from '../world/world.ts';
import { DIRECTIONS, directionOf, exitMeant } from './directions.ts';
import { FUNCTION_WORDS } from './english.ts';
import type { ParseContext } from './meaning.ts';
import type { Token } from './patterns.ts';
import { textOf, tokenise } from './patterns.ts';
import { SERVER_COMMANDS } from './requests.ts';

export const hasOwnSpelling = ({ spellings, wordLength }: World): boolean =>
  spellings.size > 0 || wordLength !== undefined;

/** With only the letters of each word that count. A number always counts in full. */
export function clipped({ wordLength }: World, words: string): string {
  if (wordLength === undefined) return words;
  return words.replace(/\S+/g, (word) => (/^\d+$/.test(word) ? word : [...word].slice(0, wordLength).join('')));
}

/** The first letters of "invite" must not make it a world's "inventory". */
export const countsInFull = (word: string): boolean => word === 'undo' || SERVER_COMMANDS.includes(word);

/** A table's entries by their clipped keys. Of two that clip alike, the first is kept. */
export function byClippedKey<Value>(world: World, entries: Iterable<readonly [string, Value]>): Map<string, Value> {
  return new Map([...entries].reverse().map(([key, value]) => [clipped(world, key), value]));
}

interface Vocabulary {
  readonly spellings: ReadonlyMap<string, string>;
  readonly longestSpelling: number;
  /** The words that may begin a command, the world's own before the built-in ones. */
  readonly firstWords: ReadonlyMap<string, string>;
}

const vocabularies = new WeakMap<World, Vocabulary>();

function vocabularyOf(world: World): Vocabulary {
  const known = vocabularies.get(world);
  if (known) return known;
  const { verbs, openPhrases } = rulebookOf(world);
  const [own, builtIn] = [verbs.filter((verb) => !VERBS.includes(verb)), verbs.filter((verb) => VERBS.includes(verb))];
  const firstOf = ({ words }: Verb): string[] => words.map((each) => firstWord(each)[0]);
  const firstWords = [...openPhrases.keys(), ...own.flatMap(firstOf), ...DIRECTIONS, ...builtIn.flatMap(firstOf)];
  const vocabulary = {
    spellings: byClippedKey(world, world.spellings),
    longestSpelling: [...world.spellings.keys()].reduce((most, words) => Math.max(most, words.split(' ').length), 0),
    firstWords: byClippedKey(
      world,
      firstWords.map((word) => [word, word]),
    ),
  };
  vocabularies.set(world, vocabulary);
  return vocabulary;
}

/** A command in the words that the grammar knows. They are the same tokens if it has none of the world's spellings. */
export function respelt(context: ParseContext, tokens: readonly Token[]): readonly Token[] {
  const { world } = context.game;
  const { spellings, longestSpelling, firstWords } = vocabularyOf(world);
  const keyOf = (some: readonly Token[]): string => clipped(world, some.map(({ word }) => word).join(' '));

  let length = Math.min(longestSpelling, tokens.length);
  while (length > 0 && !spellings.has(keyOf(tokens.slice(0, length)))) length--;
  const start = tokens.slice(0, Math.max(1, length));
  const rest = tokens.slice(start.length);
  const first = start[0]?.word ?? '';
  const isVerb = rulebookOf(world).verbsByFirstWord.has(first) || countsInFull(first);
  const verb = spellings.get(keyOf(start)) ?? (isVerb ? undefined : firstWords.get(keyOf(start))) ?? textOf(start);

  const way = spellings.get(keyOf(rest));
  const isWay = way !== undefined && exitMeant(exitsOf(context.game, roomOf(context.game, context.actor)), way);
  const line = [verb, ...(isWay || directionOf(way ?? '') ? [way] : inFull(context, rest))].join(' ');
  return line === textOf(tokens) ? tokens : tokenise(line);
}

/** Each word as it is in the name of something here, or of a way out, that begins with the same letters. */
function inFull({ game, actor }: ParseContext, tokens: readonly Token[]): string[] {
  const { world } = game;
  if (world.wordLength === undefined || tokens.length === 0) return tokens.map(({ text }) => text);
  const { withinReach, heldBySleepers, exits } = perceive(game, actor);
  const names = [...withinReach, ...heldBySleepers].flatMap((id) => game.entity(id)?.labels ?? []);
  const words = [...names, ...exits.map(({ name }) => fold(name)), ...DIRECTIONS].flatMap((name) => name.split(' '));
  game.work.spend(words.length * COSTS.naming);
  const known = byClippedKey(
    world,
    words.map((word) => [word, word]),
  );
  return tokens.map(({ text, word }) =>
    FUNCTION_WORDS.has(word) || words.includes(word) ? text : (known.get(clipped(world, word)) ?? text),
  );
}
