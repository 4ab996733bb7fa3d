// Guesses the whole words for which a game's word list has only the first letters.
import { appendTo } from '../../world/collections.ts';
import { fold, wordsOf } from '../../world/text.ts';
import { type Action, effectsOf, itemsChangedBy, itemsTestedBy, LAMP } from './actions.ts';
import { type Database, GO } from './database.ts';
import { ENGLISH_NOUNS, ENGLISH_VERBS } from './english.ts';

/** The engine has these verbs too, and meets a game's actions only if both spell them alike. */
const ENGINE_VERBS = ['go', 'get', 'take', 'look', 'examine', 'inventory', 'score', 'drop', 'save', 'help', 'quit'];
/** Words such as `barred` and `ghostly` begin as a noun does, but are none. */
const DESCRIBING = /..(?:[^e]ed|ly)$/;

export const wordsIn = (texts: readonly string[]): string[] => texts.flatMap((text) => wordsOf(text).split(' '));

const mayBeNoun = (word: string): boolean => !DESCRIBING.test(word);
/** In a sentence, though not in a thing's name, a word such as `awakens` is most likely a verb. */
const isVerbWithS = (word: string): boolean => word.endsWith('s') && ENGLISH_VERBS.includes(word.slice(0, -1));

type ByStem = ReadonlyMap<string, readonly string[]>;

export class Speller {
  readonly #database: Database;
  /** Each has the likeliest word first. */
  readonly #nouns: ByStem;
  readonly #verbs: ByStem;
  readonly #inText: ByStem;

  constructor(database: Database) {
    this.#database = database;
    const { items, rooms, messages, titles, wordLength } = database;
    const inNames = wordsIn(items.map(({ name }) => name));
    const inProse = wordsIn([...rooms.map(({ text }) => text.value), ...messages]);
    // A title is its author's note, whose words may be cut short too.
    const inTitles = wordsIn(titles).filter((word) => word.length > wordLength);
    const inSentences = [...inProse, ...inTitles].filter((word) => !isVerbWithS(word));
    const likely = [...inNames, ...inSentences].filter(mayBeNoun);
    this.#nouns = this.#byStem([...likely, ...ENGLISH_NOUNS, ...inNames, ...inProse]);
    this.#verbs = this.#byStem(ENGLISH_VERBS);
    this.#inText = this.#byStem([...inNames, ...inProse, ...inTitles]);
  }

  stemOf(word: string): string {
    return fold(word).slice(0, this.#database.wordLength);
  }

  /** `actions` are those that have the noun. */
  noun(stem: string, actions: readonly Action[]): string | undefined {
    const named = this.#database.items.flatMap(({ name, word }) => (word && this.stemOf(word) === stem ? name : []));
    const near = wordsIn([...named, ...actions.flatMap((action) => this.#namesOf(itemsTestedBy(action)))]);
    return this.#shortestNoun(stem, near) ?? this.#nouns.get(stem)?.[0];
  }

  /** `actions` are those that have the verb. */
  verb(stem: string, actions: readonly Action[]): string | undefined {
    const known = this.#verbs.get(stem) ?? [];
    const said = known.length > 1 ? wordsIn(actions.flatMap((action) => this.#saidBy(action))) : [];
    const meant = known.find((word) => ENGINE_VERBS.includes(word)) ?? known.find((word) => said.includes(word));
    return meant ?? known[0] ?? this.#inText.get(stem)?.[0];
  }

  /** Those of a noun's spellings that name what an action is about: STA may be stamps in one, and stairs in another. */
  nounsIn(action: Action, spellings: readonly string[]): string[] {
    const { items, rooms } = this.#database;
    const room = action.lines[0].tests.find(({ name, value }) => name === 'at' && value > 0)?.value;
    const fixtures = items.flatMap(({ name, word, start }) => (start === room && !word ? name : []));
    const beyond = effectsOf(action).flatMap(({ name, args: [to = 0] }) => (name === 'goto' && rooms[to]) || []);
    const things = wordsIn([...this.#namesOf(itemsTestedBy(action)), ...fixtures]);
    const places = action.verb === GO ? wordsIn(beyond.map(({ text }) => text.value)) : [];
    const among = (near: readonly string[]): string[] =>
      spellings.flatMap((word) =>
        !word ? [] : near.includes(word) ? word : (this.#shortestNoun(this.stemOf(word), near) ?? []),
      );
    return [...among(things), ...among(places)];
  }

  /** Likewise for a verb: UNL may unlock a door in one action, and unlight the lamp in another. */
  verbsIn(action: Action, spellings: readonly string[]): string[] {
    const title = this.#database.titles[action.lines[0].index] ?? '';
    const changed = itemsChangedBy(action);
    const near = wordsIn([title, ...this.#namesOf(changed), changed.includes(LAMP) ? 'unlight' : '']);
    return spellings.flatMap((word) =>
      ENGINE_VERBS.includes(word) || near.includes(word)
        ? []
        : (this.#verbs.get(this.stemOf(word))?.find((other) => near.includes(other)) ?? []),
    );
  }

  #namesOf(items: readonly number[]): string[] {
    return items.map((item) => this.#database.items[item]?.name ?? '');
  }

  #saidBy(action: Action): string[] {
    const { messages } = this.#database;
    return effectsOf(action).flatMap(({ name, args: [at = 0] }) => (name === 'say' && messages[at]) || []);
  }

  #shortestNoun(stem: string, words: readonly string[]): string | undefined {
    const fitting = words.filter((word) => this.stemOf(word) === stem && mayBeNoun(word));
    return fitting.sort((a, b) => a.length - b.length)[0];
  }

  #byStem(words: readonly string[]): ByStem {
    const index = new Map<string, string[]>();
    for (const word of new Set(words)) appendTo(index, this.stemOf(word), word);
    return index;
  }
}
