// Novelty, as in best-first width search: whether a state makes some fact true for the first time, or some pair of facts.

import type { State } from './layout.ts';

/** Past this many, facts share their numbers, which only makes some states seem less novel than they are. */
const MOST_FACTS = 1024;
/** Numbers above this are told apart only by their size, or counting up would be novel for ever. */
const LARGEST_EXACT = 7;

export const NEW_FACT = 0;
export const NEW_PAIR = 1;
export const NOTHING_NEW = 2;

export class Novelty {
  readonly #view: (state: State, slot: number) => number;
  readonly #numbers: Map<number, number>[] = [];
  #count = 0;
  /** For each group of states and each fact, a bit for every fact that has held along with it. */
  readonly #groups = new Map<number, Int32Array[]>();

  /** `view` gives what counts of a slot. */
  constructor(view: (state: State, slot: number) => number) {
    this.#view = view;
  }

  /** The number of the fact that each slot holds. */
  factsOf(state: State): number[] {
    return state.map((_, slot) => this.factOf(state, slot));
  }

  factOf(state: State, slot: number): number {
    const seen = this.#view(state, slot);
    const value = seen > LARGEST_EXACT && seen < 2 ** 16 ? -Math.clz32(seen) : seen;
    const numbers = this.#numbers[slot] ?? new Map<number, number>();
    this.#numbers[slot] = numbers;
    if (!numbers.has(value)) numbers.set(value, this.#count++ % MOST_FACTS);
    return numbers.get(value) as number;
  }

  /** Records a state among those of its group. Only what it does not share with its parent can be new. */
  measure(group: number, state: State, parentFacts: readonly number[], changed: readonly number[]): number {
    const rows = this.#groups.get(group) ?? [];
    this.#groups.set(group, rows);
    const facts = parentFacts.slice();
    for (const slot of changed) facts[slot] = this.factOf(state, slot);
    let novelty = NOTHING_NEW;
    for (const slot of changed) {
      const fact = facts[slot] as number;
      if (fact === parentFacts[slot]) continue;
      if (!rows[fact]) novelty = NEW_FACT;
      const row = rows[fact] ?? new Int32Array(MOST_FACTS / 32);
      rows[fact] = row;
      for (const other of facts) {
        if (has(row, other)) continue;
        row[other >> 5] = (row[other >> 5] as number) | (1 << other);
        if (!has(rows[other], fact)) novelty = Math.min(novelty, NEW_PAIR);
      }
    }
    return novelty;
  }
}

const has = (row: Int32Array | undefined, bit: number): boolean => ((row?.[bit >> 5] ?? 0) & (1 << bit)) !== 0;
