// A game's verbs and nouns, each with every spelling that its rules must hear.
import { appendTo } from '../../world/collections.ts';
import { fold } from '../../world/text.ts';
import type { Action } from './actions.ts';
import { type Database, DIRECTIONS, DROP, GET, GO, type Item } from './database.ts';
import { Speller, wordsIn } from './spelling.ts';

/** Each word's number, with its spellings and those of its synonyms. */
type Words = ReadonlyMap<number, readonly string[]>;

const isDirection = (noun: number): boolean => noun >= 1 && noun <= DIRECTIONS.length;
const merged = (...lists: (readonly string[] | undefined)[]): string[] => [
  ...new Set(lists.flatMap((list) => list ?? [])),
];

/**
 * An action may spell a word in its own way, for hints and taps to show. A line matches only one spelling, so all the
 * rules on that word hear them all.
 */
export class Vocabulary {
  readonly verbs: Words;
  readonly nouns: Words;
  readonly #speller: Speller;
  readonly #items: readonly Item[];
  readonly #itemsByNoun = new Map<number, number[]>();
  readonly #nounsByStem = new Map<string, number>();
  /** By the stem of a noun that is no mere synonym: its number, and its usual spellings. */
  readonly #heads = new Map<string, { readonly noun: number; readonly words: readonly string[] }>();
  readonly #ownSpellings = new Map<Action, { readonly verbs: string[]; readonly nouns: string[] }>();

  constructor(database: Database, actions: readonly Action[]) {
    const speller = new Speller(database);
    this.#speller = speller;
    this.#items = database.items;
    const commands = actions.filter(({ verb }) => verb > 0);
    const [byVerb, byNoun] = [new Map<number, Action[]>(), new Map<number, Action[]>()];
    for (const action of commands) {
      appendTo(byVerb, action.verb, action);
      appendTo(byNoun, action.noun, action);
    }

    const nouns = this.#group(database.nouns, (stem, noun) => speller.noun(stem, byNoun.get(noun) ?? []));
    for (const [noun, words] of nouns) {
      if (isDirection(noun)) continue;
      for (const word of words) this.#nounsByStem.set(speller.stemOf(word), noun);
      const head = speller.stemOf(database.nouns[noun] ?? '');
      this.#heads.set(head, {
        noun: this.#heads.get(head)?.noun ?? noun,
        words: merged(this.#heads.get(head)?.words, words),
      });
    }
    for (const [index, direction] of DIRECTIONS.entries()) nouns.set(index + 1, [direction]);
    for (const [index, item] of database.items.entries()) {
      const head = this.#headOf(item);
      if (head) appendTo(this.#itemsByNoun, head.noun, index);
    }

    const verbs = this.#group(database.verbs, (stem, verb) => speller.verb(stem, byVerb.get(verb) ?? []));
    const directions = DIRECTIONS.map((word) => speller.stemOf(word));
    for (const [verb, words] of verbs) {
      const unshadowed = words.filter((word) => word && !directions.includes(speller.stemOf(word)));
      if (unshadowed.length > 0) verbs.set(verb, unshadowed);
      else verbs.delete(verb);
    }
    this.verbs = verbs;
    this.nouns = nouns;
    this.#addUsualVerbs(verbs);

    for (const action of commands) {
      this.#ownSpellings.set(action, {
        verbs: speller.verbsIn(action, verbs.get(action.verb) ?? []),
        nouns: speller.nounsIn(action, nouns.get(action.noun) ?? []),
      });
    }
    for (const [{ verb, noun }, own] of this.#ownSpellings) {
      if (own.verbs.length > 0) verbs.set(verb, merged(verbs.get(verb), own.verbs));
      if (own.nouns.length > 0) nouns.set(noun, merged(nouns.get(noun), own.nouns));
    }
  }

  verbSpelt(word: string): number | undefined {
    const stem = this.#speller.stemOf(word);
    return [...this.verbs].find(([, words]) => words.some((each) => this.#speller.stemOf(each) === stem))?.[0];
  }

  /** The best to show comes first. */
  verbsFor(action: Action): string[] {
    return merged(this.#ownSpellings.get(action)?.verbs, this.verbs.get(action.verb));
  }

  /** The best to show comes first. With GO, a direction is never looked for among the actions. */
  nounsFor(action: Action): string[] {
    if (action.verb === GO && isDirection(action.noun)) return [];
    return merged(this.#ownSpellings.get(action)?.nouns, this.nouns.get(action.noun));
  }

  /** Every noun but the directions. */
  everyNoun(): string[] {
    return [...this.nouns].flatMap(([noun, words]) => (isDirection(noun) ? [] : words.filter(Boolean)));
  }

  /** The nouns by which GET and DROP move an item. ScottFree never finds one that is marked with a mere synonym. */
  nounsOf(item: Item): string[] {
    const head = this.#headOf(item);
    const words = merged(head?.words, head && this.nouns.get(head.noun));
    const inName = wordsIn([item.name]).filter((word) => this.#heads.get(this.#speller.stemOf(word)) === head);
    return merged(
      inName.filter((word) => words.includes(word)),
      words,
    );
  }

  itemsMovedBy(noun: number): readonly number[] {
    return this.#itemsByNoun.get(noun) ?? [];
  }

  /** What tells an item from others with its noun, if there are any. One word cannot, as that is a noun to ScottFree. */
  fullNamesOf(index: number): string[] {
    const item = this.#items[index];
    const isShared = item && this.itemsMovedBy(this.#headOf(item)?.noun ?? 0).length > 1;
    const name = isShared ? fold(item.name) : '';
    // A phrase that ends in a star by itself would be an open one.
    return name.includes(' ') && !name.endsWith(' *') ? [name] : [];
  }

  /** The nouns in an item's name, after the one that moves it. */
  aliasesOf(item: Item): string[] {
    const inName = wordsIn([item.name]).filter((word) => word && this.#nounsByStem.has(this.#speller.stemOf(word)));
    return merged(this.#headOf(item)?.words, inName);
  }

  /** Whether a word of an item's name is this noun. */
  names(noun: number, item: Item): boolean {
    return this.aliasesOf(item).some((word) => this.#nounsByStem.get(this.#speller.stemOf(word)) === noun);
  }

  #headOf({ word }: Item): { readonly noun: number; readonly words: readonly string[] } | undefined {
    return word === undefined ? undefined : this.#heads.get(this.#speller.stemOf(word));
  }

  /** A word that begins with a star is a synonym of the one above. Of words that begin alike, only the first is heard. */
  #group(list: readonly string[], spell: (stem: string, index: number) => string | undefined): Map<number, string[]> {
    const groups = new Map<number, string[]>();
    const heard = new Set<string>();
    let head = 1;
    for (const [index, entry] of list.entries()) {
      if (index > 0 && !entry.startsWith('*')) head = index;
      const word = fold(entry.replace(/^\*/, ''));
      const stem = this.#speller.stemOf(word);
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
