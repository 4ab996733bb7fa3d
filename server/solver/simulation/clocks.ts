// Learns which properties merely count turns. States that differ only in those are alike, or no two would ever be.

import { FIRST_CODE, type Layout, type State, valueAt } from './layout.ts';

/** A property that goes from 0 to 1, or from 1 to 2, is more likely a flag or a stage than a clock. */
const LEAST_READING = 12;

export class Clocks {
  readonly #layout: Layout;
  readonly #isClock: boolean[];

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#isClock = Array.from({ length: layout.size }, (_, slot) => slot === layout.rolls);
  }

  /** Takes note of a turn in which the player only walked or waited. */
  watch(before: State, after: State): void {
    for (let slot = this.#layout.places; slot < before.length; slot++) {
      const [was, is] = [valueAt(before, slot), valueAt(after, slot)];
      if (Math.abs(was - is) === 1 && was < FIRST_CODE && Math.max(was, is) >= LEAST_READING)
        this.#isClock[slot] = true;
    }
  }

  /** What a slot holds, or for a clock only whether it has run out. */
  outline(state: State, slot: number): number {
    const value = valueAt(state, slot);
    return this.#isClock[slot] ? Number(value > 0 && slot !== this.#layout.rolls) : value;
  }

  /** The slots whose outlines differ, apart from the player's place. */
  changed(before: State, after: State): number[] {
    const slots: number[] = [];
    for (let slot = 1; slot < before.length; slot++)
      if (
        before[slot] !== after[slot] &&
        slot !== this.#layout.hasMoved &&
        this.outline(before, slot) !== this.outline(after, slot)
      )
        slots.push(slot);
    return slots;
  }

  /** Whether any property differs, be it a clock or not. */
  hasChanged(before: State, after: State): boolean {
    return before.some((value, slot) => value !== after[slot] && slot !== this.#layout.rolls);
  }

  /** A 52-bit hash of a state's outline. */
  hash(state: State): number {
    let [high, low] = [0, 0];
    for (let slot = 0; slot < state.length; slot++) {
      const value = this.outline(state, slot);
      high = mixed(high, value);
      low = (Math.imul(low, 31_337) + value) | 0;
    }
    return (high >>> 0) * 2 ** 20 + ((low ^ (low >>> 20)) & (2 ** 20 - 1));
  }
}

export function mixed(hash: number, value: number): number {
  const product = Math.imul(Math.imul(hash, 0x85ebca6b) + value + 1, 0x9e3779b1);
  return product ^ (product >>> 15);
}
