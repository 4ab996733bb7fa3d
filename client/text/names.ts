// Finds the things, people and exits that a text names. A world's prose has no markup, so its words are all there is.

import type { Nameable } from '../../server/protocol/options.ts';
import type { Named } from '../../server/protocol/state.ts';

export interface Target {
  readonly name: string;
  readonly kind: Nameable['kind'] | 'exit';
}

export interface Mention {
  readonly text: string;
  readonly target: Target;
}

/** Only scripts with capitals put spaces between their words, so only these letters can make a name part of a word. */
const LETTER = String.raw`\p{Lu}\p{Ll}\p{M}\p{N}`;
/** "up", "in" and "out" are far more often just words. */
const SHORTEST_EXIT = 4;

/** Some formats can only write "cheese-dish" or "cheese_dish". The parser takes the name either way. */
export const shown = (name: string): string =>
  /^\p{Ll}+(?:[-_]\p{Ll}+)+$/u.test(name) ? name.replace(/[-_]/g, ' ') : name;

export class Names {
  readonly #byWords = new Map<string, Target>();
  readonly #pattern: RegExp | undefined;
  readonly #exits: ReadonlySet<string>;

  constructor(nameable: readonly Nameable[], exits: readonly Named[]) {
    this.#exits = new Set(exits.map(({ name }) => name));
    for (const thing of nameable) this.#add(thing.name, thing);
    for (const thing of nameable) for (const alias of thing.aliases ?? []) this.#add(alias, thing);
    for (const thing of nameable) this.#add(thing.name.split(' ').at(-1) ?? '', thing);
    for (const { name } of exits)
      if (name.length >= SHORTEST_EXIT && name.toLowerCase() !== 'down') this.#add(name, { name, kind: 'exit' });
    const longestFirst = [...this.#byWords.keys()].sort((a, b) => b.length - a.length);
    const choices = longestFirst.map((words) => words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
    // There is no lookbehind, which Safari before 16.4 cannot read.
    this.#pattern = choices ? new RegExp(`(^|[^${LETTER}])(${choices})(?![${LETTER}])`, 'giu') : undefined;
  }

  /** What an entry of a list names, if that is still at hand. */
  listed(name: string, of: 'things' | 'exits'): Target | undefined {
    if (of === 'exits') return this.#exits.has(name) ? { name, kind: 'exit' } : undefined;
    const target = this.#byWords.get(name.toLowerCase());
    return target?.name === name ? target : undefined;
  }

  /** The text in pieces. Only the first mention of each thing is picked out, to keep the page quiet. */
  within(text: string): (string | Mention)[] {
    const pieces: (string | Mention)[] = [];
    const found = new Set<Target>();
    let from = 0;
    for (const { 1: lead = '', 2: words = '', index } of this.#pattern ? text.matchAll(this.#pattern) : []) {
      const target = this.#byWords.get(words.toLowerCase());
      if (!target || found.has(target)) continue;
      found.add(target);
      pieces.push(text.slice(from, index + lead.length), { text: words, target });
      from = index + lead.length + words.length;
    }
    return [...pieces, text.slice(from)];
  }

  #add(words: string, target: Target): void {
    if (words && !this.#byWords.has(words.toLowerCase())) this.#byWords.set(words.toLowerCase(), target);
  }
}
