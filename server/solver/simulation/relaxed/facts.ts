// The facts of a program's relaxed game, and the changes that bring each about.

import type { Budget } from '../../budget.ts';
import { HERE, IN_ROOM, type Layout, PLAYER } from '../layout.ts';
import { type Gate, OPEN, SHUT, Wiring } from './circuit.ts';

/** As a room: one that is not known. As a thing's place: any room but its homes, which is where a player has left it. */
export const ELSEWHERE = IN_ROOM;

export interface Fact {
  readonly value: number;
  readonly isWanted: boolean;
  readonly gate: Gate;
}

export interface Change {
  readonly gate: Gate;
  /** Where the player is when it is made. */
  readonly room: number;
  /** The new value, or the slot of the thing whose place is taken. With neither, the value is computed. */
  readonly value?: number;
  readonly other?: number;
  /** Whether the thing that is moved was at hand already. */
  readonly isByHand?: boolean;
}

/** What is assumed while facts are gathered. Gathering is repeated until it bears these out. */
export interface Domains {
  /** For each thing, the places where it may be. */
  readonly homes: readonly Set<number>[];
  /** The properties that take computed values, of which nothing is followed. */
  readonly computed: Set<number>;
  /** The things that cannot be carried along every way, so that it matters how far each can be brought. */
  readonly bulky: Set<number>;
}

export class Facts {
  readonly wiring: Wiring;
  readonly layout: Layout;
  readonly domains: Domains;
  readonly bySlot: readonly Fact[][];
  readonly changes: readonly Change[][];
  readonly goal: Gate;
  /** Opens once the player can be sent to a room that some property names. */
  readonly recall: Gate;
  /** For each room, what it takes not to be killed or thrown out on arriving. */
  readonly #barriers = new Map<number, Gate[]>();
  readonly #standing = new Map<number, Gate>();
  readonly #brought = new Map<string, Gate>();

  constructor(layout: Layout, domains: Domains, budget: Budget) {
    this.wiring = new Wiring(budget);
    [this.goal, this.recall] = [this.wiring.add(), this.wiring.add()];
    this.layout = layout;
    this.domains = domains;
    this.bySlot = Array.from({ length: layout.size }, () => []);
    this.changes = Array.from({ length: layout.size }, () => []);
    for (const room of layout.rooms) this.#standing.set(room, this.wiring.add());
  }

  is(slot: number, value: number, isWanted = true): Gate {
    const facts = this.bySlot[slot] as Fact[];
    const known = facts.find((fact) => fact.value === value && fact.isWanted === isWanted);
    const fact = known ?? { value, isWanted, gate: this.wiring.add() };
    if (!known) facts.push(fact);
    return fact.gate;
  }

  /** Opens when the player can be in a room, and stay there. */
  standing(room: number): Gate {
    return this.#standing.get(room) ?? SHUT;
  }

  /** Opens when a thing can be brought to a room. Unless it is bulky, it goes wherever the player does. */
  brought(slot: number, room: number): Gate {
    if (!this.domains.bulky.has(slot)) return this.standing(room);
    const gate = this.#brought.get(`${slot} ${room}`) ?? this.wiring.add();
    this.#brought.set(`${slot} ${room}`, gate);
    return gate;
  }

  bar(room: number, safety: Gate): void {
    this.#barriers.set(room, [...(this.#barriers.get(room) ?? []), safety]);
  }

  /** The things that must be left behind to make a move. */
  barredFrom({ gate, value }: Change): number[] {
    const gates = [gate, ...(this.#barriers.get(value ?? 0) ?? [])].flatMap((each) => this.wiring.necessaryFor(each));
    const isUnheld = (fact: Fact): boolean => fact.value === PLAYER && !fact.isWanted && gates.includes(fact.gate);
    return this.bySlot.flatMap((facts, slot) => (facts.some(isUnheld) ? slot : []));
  }

  /** Connects each fact to the changes that bring it about. */
  connect(): void {
    const { wiring, layout } = this;
    for (const room of layout.rooms)
      wiring.connect(wiring.all([this.is(HERE, room), ...(this.#barriers.get(room) ?? [])]), this.standing(room));
    for (const move of this.changes[HERE] ?? []) if (move.value === undefined) wiring.connect(move.gate, this.recall);
    this.#connectCarrying();
    // A thing that takes another's place asks about that one's, which adds facts.
    const connected = new Set<Fact>();
    while (this.bySlot.some((facts) => facts.some((fact) => !connected.has(fact)))) {
      for (const [slot, facts] of this.bySlot.entries()) {
        for (const fact of facts.filter((each) => !connected.has(each))) {
          connected.add(fact);
          for (const change of this.changes[slot] ?? [])
            wiring.connect(wiring.all([change.gate, this.#alsoNeeded(slot, fact, change)]), fact.gate);
        }
      }
    }
  }

  #alsoNeeded(slot: number, fact: Fact, { value, other }: Change): Gate {
    if (other !== undefined) return this.is(other, fact.value, fact.isWanted);
    if (value === undefined) return slot === HERE ? SHUT : OPEN;
    if (value !== ELSEWHERE) return (value === fact.value) === fact.isWanted ? OPEN : SHUT;
    return fact.value === ELSEWHERE || !fact.isWanted ? OPEN : this.brought(slot, fact.value);
  }

  #connectCarrying(): void {
    const { wiring, layout, domains } = this;
    const moves = (this.changes[HERE] ?? []).map((move) => ({ ...move, barred: this.barredFrom(move) }));
    for (const slot of domains.bulky) {
      const held = this.is(slot, PLAYER);
      const bring = (room: number, ...needs: Gate[]): void =>
        wiring.connect(wiring.all([...needs, this.standing(room)]), this.brought(slot, room));
      for (const { gate, room, value, barred } of moves) {
        if (value !== undefined && !barred.includes(slot))
          bring(value, gate, held, room === ELSEWHERE ? OPEN : this.brought(slot, room));
      }
      const anywhere = [wiring.all([held, this.recall])];
      for (const { gate, room, value, isByHand } of this.changes[slot] ?? []) {
        const to = value === PLAYER ? room : (value ?? ELSEWHERE);
        if (layout.isRoom(to)) bring(to, gate);
        else if (to === ELSEWHERE && !isByHand) anywhere.push(gate);
      }
      for (const room of layout.rooms) bring(room, wiring.any(anywhere));
    }
  }
}
