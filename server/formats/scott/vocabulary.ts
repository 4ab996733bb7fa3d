// A game's verbs and nouns. The file has only their first letters, so they are spelt out from its text.
import { appendTo } from '../../world/collections.ts';
import { fold, wordsOf } from '../../world/text.ts';
import { type Action, effectsOf, itemsTestedBy } from './actions.ts';
import { type Database, DIRECTIONS, type Item } from './database.ts';
import { ENGLISH_VERBS } from './english-verbs.ts';

/** The format fixes these three. */
export const GO = 1;
export const GET = 10;
export const DROP = 18;

/** Each word's number, with its spelling and those of its synonyms. */
type Words = ReadonlyMap<number, readonly string[]>;

/** Most games know these, and few mention them. */
const NOUNS_OF_PLAY = ['game', 'inventory', 'around'];
/** The engine has these verbs too, and meets a game's actions only if both spell them alike. */
const ENGINE_VERBS = ['look', 'examine', 'inventory', 'score', 'drop', 'save', 'help', 'quit'];
/** Such as `barred` and `ghostly`, which begin as a noun does. */
const DESCRIBING = /(?:ed|ly)$/;

const wordsIn = (texts: readonly string[]): string[] => texts.flatMap((text) => wordsOf(text).split(' '));

export const isDirection = (noun: number): boolean => noun >= 1 && noun <= DIRECTIONS.length;

export class Vocabulary {
  readonly verbs: Words;
  readonly nouns: Words;
  readonly #database: Database;
  readonly #nounsByStem = new Map<string, number>();
  readonly #nounsByHead = new Map<string, string[]>();

  constructor(database: Database, actions: readonly Action[]) {
    this.#database = database;
    const { items, rooms, messages } = database;
    const prose = [...items.map(({ name }) => name), ...rooms.map(({ text }) => text.value), ...messages];
    const inProse = this.#byStem([...wordsIn(prose), ...NOUNS_OF_PLAY]);
    const english = this.#byStem(ENGLISH_VERBS);
    const nearVerb = new Map<number, string[]>();
    const nearNoun = new Map<number, string[]>();
    for (const action of actions.filter(({ verb }) => verb > 0)) {
      const said = effectsOf(action).flatMap(({ name, args: [at = 0] }) => (name === 'say' && messages[at]) || []);
      for (const text of said) appendTo(nearVerb, action.verb, text);
      for (const name of this.#namesIn(action)) appendTo(nearNoun, action.noun, name);
    }

    const nouns = this.#group(database.nouns, (stem, noun) => {
      const named = items.flatMap(({ name, word }) => (word && this.#stem(word) === stem ? name : []));
      const near = wordsIn([...named, ...(nearNoun.get(noun) ?? [])]);
      return this.#shortestFor(stem, near) ?? inProse.get(stem)?.[0] ?? english.get(stem)?.[0];
    });
    this.nouns = new Map([...nouns].filter(([noun]) => !isDirection(noun)));
    for (const [noun, words] of this.nouns) {
      for (const word of words) {
        this.#nounsByStem.set(this.#stem(word), noun);
        appendTo(this.#nounsByHead, this.#stem(database.nouns[noun] ?? ''), word);
      }
    }

    const verbs = this.#group(database.verbs, (stem, verb) => {
      const [known = [], used = []] = [english.get(stem), inProse.get(stem)];
      const said = known.length > 1 ? wordsIn(nearVerb.get(verb) ?? []) : [];
      const meant = known.find((word) => ENGINE_VERBS.includes(word)) ?? known.find((word) => said.includes(word));
      return meant ?? known[0] ?? used[0];
    });
    const directions = DIRECTIONS.map((word) => this.#stem(word));
    for (const [verb, words] of verbs) {
      const unshadowed = words.filter((word) => word && !directions.includes(this.#stem(word)));
      if (unshadowed.length > 0) verbs.set(verb, unshadowed);
      else verbs.delete(verb);
    }
    this.verbs = verbs;
    this.#addUsualVerbs(verbs);
  }

  verbSpelt(word: string): number | undefined {
    return [...this.verbs].find(([, words]) => words.some((each) => this.#stem(each) === this.#stem(word)))?.[0];
  }

  /** The nouns by which GET and DROP move an item. ScottFree never finds one that is marked with a mere synonym. */
  nounsOf({ word }: Item): readonly string[] {
    return (word && this.#nounsByHead.get(this.#stem(word))) || [];
  }

  /** The nouns in an item's name, after the one that moves it. */
  aliasesOf(item: Item): string[] {
    const inName = wordsIn([item.name]).filter((word) => word && this.#nounsByStem.has(this.#stem(word)));
    return [...new Set([...this.nounsOf(item), ...inName])];
  }

  /** Whether a word of an item's name is this noun. */
  names(noun: number, item: Item): boolean {
    return this.aliasesOf(item).some((word) => this.#nounsByStem.get(this.#stem(word)) === noun);
  }

  /**
   * A noun's spellings, led by any that name the things which an action is about. One noun may stand for several
   * things, as STA does for stamps and stairs, so each action spells it for itself.
   */
  nounsFor(action: Action): string[] {
    const near = wordsIn([...this.#namesIn(action), ...this.#fixturesAt(action)]);
    const nouns = near.filter((word) => !DESCRIBING.test(word));
    const words = (this.nouns.get(action.noun) ?? []).map((word) =>
      !word || near.includes(word) ? word : (this.#shortestFor(this.#stem(word), nouns) ?? word),
    );
    return words.toSorted((a, b) => Number(near.includes(b)) - Number(near.includes(a)));
  }

  #namesIn(action: Action): string[] {
    return itemsTestedBy(action).map((item) => this.#database.items[item]?.name ?? '');
  }

  /** The names of what cannot be carried out of the room where an action happens. */
  #fixturesAt({ lines: [{ tests }] }: Action): string[] {
    const room = tests.find(({ name, value }) => name === 'at' && value > 0)?.value;
    return this.#database.items.flatMap(({ name, word, start }) => (start === room && !word ? name : []));
  }

  #shortestFor(stem: string, words: readonly string[]): string | undefined {
    return words.filter((word) => this.#stem(word) === stem).sort((a, b) => a.length - b.length)[0];
  }

  #stem(word: string): string {
    return fold(word).slice(0, this.#database.wordLength);
  }

  #byStem(words: readonly string[]): Map<string, string[]> {
    const index = new Map<string, string[]>();
    for (const word of new Set(words)) appendTo(index, this.#stem(word), word);
    return index;
  }

  /** A word that begins with a star is a synonym of the one above. Of words that begin alike, only the first is heard. */
  #group(list: readonly string[], spell: (stem: string, index: number) => string | undefined): Map<number, string[]> {
    const groups = new Map<number, string[]>();
    const heard = new Set<string>();
    let head = 1;
    for (const [index, entry] of list.entries()) {
      if (index > 0 && !entry.startsWith('*')) head = index;
      const word = fold(entry.replace(/^\*/, ''));
      const stem = this.#stem(word);
      // An empty noun is what a verb alone has. Punctuation only fills a gap in the list.
      if (index === 0 || heard.has(stem) || (entry !== '' && !/^\S*[\p{L}\p{N}][^\s*]*$/u.test(word))) continue;
      heard.add(stem);
      appendTo(groups, head, word.length > stem.length || !word ? word : (spell(stem, head) ?? word));
    }
    return groups;
  }

  /** Lets the words that work in any other world reach the game's own actions. */
  #addUsualVerbs(verbs: Map<number, string[]>): void {
    const add = (verb: number | undefined, word: string): void => {
      if (verb !== undefined && this.verbSpelt(word) === undefined) appendTo(verbs, verb, word);
    };
    add(GO, 'go');
    for (const word of ['get', 'take', 'pick', 'grab']) add(GET, word);
    add(DROP, 'drop');
    add(this.verbSpelt('look'), 'examine');
    add(this.verbSpelt('examine'), 'x');
  }
}
