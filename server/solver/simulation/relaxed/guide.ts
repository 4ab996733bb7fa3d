// Says how far a simulated state is from the win, and what would bring it nearer.

import type { Budget } from '../../budget.ts';
import { HERE, PLAYER, type State, valueAt } from '../layout.ts';
import { type Program, UNCOUNTED } from '../program.ts';
import { Circuit, type Gate, OPEN } from './circuit.ts';
import { ELSEWHERE, type Fact, type Facts } from './facts.ts';
import { relaxedGameOf } from './grounding.ts';

export class Guide {
  readonly #facts: Facts;
  readonly #circuit: Circuit;

  constructor(program: Program, start: State, budget: Budget) {
    const facts = relaxedGameOf(program, start, budget);
    const rooms = program.layout.rooms.map((room) => facts.standing(room));
    this.#facts = facts;
    this.#circuit = new Circuit(facts.wiring, facts.goal, [facts.recall, ...rooms]);
  }

  /** The indexes of the clauses in a relaxed plan. Nothing, for a dead end. */
  planFrom(state: State): number[] | undefined {
    const facts = this.#facts;
    const { layout, bySlot, domains } = facts;
    const here = valueAt(state, HERE);
    const open: Gate[] = [OPEN, facts.standing(here)];
    const links: Gate[] = [];
    for (let slot = 0; slot < state.length; slot++) {
      const now = valueAt(state, slot);
      for (const { value, isWanted, gate } of bySlot[slot] as Fact[]) {
        if ((now === value) === isWanted) open.push(gate);
        else if (value === ELSEWHERE && !domains.homes[slot]?.has(now)) links.push(facts.standing(now), gate);
      }
      if (slot >= layout.places && layout.isRoom(now)) links.push(facts.recall, facts.is(HERE, now));
    }
    for (const slot of domains.bulky) {
      const room = state[slot] === PLAYER ? here : valueAt(state, slot);
      if (layout.isRoom(room)) open.push(facts.brought(slot, room));
    }
    return this.#circuit.plan({ open, links })?.filter((step) => step !== UNCOUNTED);
  }

  /** Whether the latest plan had still to bring about what a slot now holds. */
  isSought(state: State, slot: number): boolean {
    const now = valueAt(state, slot);
    for (const { value, isWanted, gate } of this.#facts.bySlot[slot] as Fact[]) {
      const holds = value === ELSEWHERE ? this.#facts.layout.isRoom(now) : (now === value) === isWanted;
      if (holds && this.#circuit.isSought(gate)) return true;
    }
    return false;
  }

  /** Whether the latest plan wants a thing in the very room where it now is. */
  isSoughtHere(state: State, slot: number): boolean {
    const facts = this.#facts.bySlot[slot] as Fact[];
    return facts.some(({ value, isWanted, gate }) => isWanted && value === state[slot] && this.#circuit.isSought(gate));
  }

  /** Whether the latest plan has the player hold a thing. */
  isNeeded(slot: number): boolean {
    const held = this.#facts.bySlot[slot]?.find(({ value, isWanted }) => value === PLAYER && isWanted);
    return held !== undefined && this.#circuit.isInPlan(held.gate);
  }
}
