// A dive is the simulated search between two restarts: a best-first search over outings. Three queues take turns, for
// outings that the relaxed plan calls for, that reach a novel state, and that make something new happen.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { Frontier } from '../search/frontier.ts';
import { HERE, type State } from './layout.ts';
import { NOTHING_NEW, Novelty } from './novelty.ts';
import { type Outing, type Stop, type Terrain, Tour, type Trail } from './tour.ts';

/** How one dive weighs what it sees. Dives that weigh differently get stuck in different places. */
export interface Temper {
  /** What some steps of a relaxed plan cost, over the 1 that all do. */
  readonly weights: ReadonlyMap<number, number>;
  readonly worthOfAnEvent: number;
  readonly costOfATurn: number;
}

export interface Attempt extends Stop {
  /** The steps of the relaxed plan from there. */
  readonly plan: readonly number[];
}

/** A node that has been expanded. */
interface Parent {
  readonly state: State;
  /** The events that have happened on the way to it, by their numbers. */
  readonly events: ReadonlySet<number>;
}

interface Node {
  readonly parent: Parent;
  /** Each slot in which its state differs from its parent's, and then the value. Most nodes are never expanded. */
  readonly changes: readonly number[];
  readonly trail: Trail;
  isExpanded: boolean;
}

const RECORDS_IN_A_NODE = 2;
const SLOTS_IN_A_RECORD = 12;
const LONGEST_PLAN = 3000;
const RANKS_IN_A_STEP = 8;
/** Sets the degrees of novelty further apart than any two costs. */
const RANKS_IN_A_DEGREE = 100_000;
/** What breaks a tie: being less novel, being unhelpful, and chance. */
const RANKS_IN_A_TIE = 2;
/** While the cost has fallen within this many expansions, the helpful outings have all the work. */
const HEAD_START = 10;
/** A state that has been met is worth meeting again if the way to it is this much shorter, as a clock may be running. */
const TURNS_WORTH_SAVING = 10;
/** Waiting costs as much as walking, so a long wait, or one in another room, is tried from only some nodes. */
const WAITS = { short: 10, middling: 30, long: 300 };

export class Dive {
  won: Stop | undefined;
  /** Where the relaxed plan was shortest. */
  furthest: Attempt | undefined;
  /** Roughly what it holds, in the budget's records. */
  records = 0;
  /** How many expansions there have been since the cost last fell. */
  stalledFor = 0;
  readonly #terrain: Terrain;
  readonly #temper: Temper;
  readonly #facts: Novelty;
  readonly #events: Novelty;
  readonly #queues = [new Frontier<Node>(), new Frontier<Node>(), new Frontier<Node>()] as const;
  /** The fewest turns in which each state has been reached, under its hash. */
  readonly #turns = new Map<number, number>();
  #leastCost = Number.POSITIVE_INFINITY;

  constructor(terrain: Terrain, temper: Temper, { state, trail }: Stop) {
    const { clocks, simulator } = terrain;
    const { drops } = simulator.program;
    this.#terrain = terrain;
    this.#temper = temper;
    this.#facts = new Novelty((state, slot) => (slot === HERE ? 0 : clocks.outline(state, slot)));
    // An event is anything but walking, and carrying things about.
    this.#events = new Novelty((state, slot) => {
      if (slot === HERE) return 0;
      return drops.has(slot) ? Number(state[slot] !== 0) : clocks.outline(state, slot);
    });
    this.#queues[0].add(0, { parent: { state, events: new Set() }, changes: [], trail, isExpanded: false });
  }

  /** Expands one node, and says whether there was one. */
  advance(): boolean {
    const node = this.#next();
    if (!node) return false;
    const { guide } = this.#terrain;
    const { parent, changes, trail } = node;
    const state = parent.state.slice();
    for (let index = 0; index < changes.length; index += 2)
      state[changes[index] as number] = changes[index + 1] as number;
    const plan = guide.planFrom(state);
    if (!plan) return true;

    const eventFacts = this.#events.factsOf(state);
    const events = new Set([...parent.events, ...eventFacts]);
    const cost = this.#costOf(plan, events.size);
    this.records += state.length / SLOTS_IN_A_RECORD;
    this.stalledFor = cost < this.#leastCost ? 0 : this.stalledFor + 1;
    this.#leastCost = Math.min(this.#leastCost, cost);
    if (!this.furthest || plan.length < this.furthest.plan.length) this.furthest = { state, trail, plan };

    const tour = this.#tourFrom({ state, trail });
    this.won = tour.won;
    const from = { parent: { state, events }, plan, eventFacts, facts: this.#facts.factsOf(state) };
    for (const outing of tour.outings) this.#consider(outing, from);
    return true;
  }

  #tourFrom(start: Stop): Tour {
    const { random } = this.#terrain;
    const oneIn = (count: number): boolean => uniformInt(random, 1, count) === 1;
    const tour = new Tour(this.#terrain, start);
    const elsewhere = tour.stops[uniformInt(random, 0, tour.stops.length - 1)] as Stop;
    tour.wait(start, this.stalledFor === 0 || oneIn(16) ? WAITS.long : WAITS.short);
    if (oneIn(8)) tour.wait(elsewhere, oneIn(4) ? WAITS.long : WAITS.middling);
    return tour;
  }

  #next(): Node | undefined {
    const first = this.stalledFor < HEAD_START ? 0 : this.stalledFor % this.#queues.length;
    for (const queue of [...this.#queues.slice(first), ...this.#queues]) {
      for (let node = queue.takeBest(); node; node = queue.takeBest()) {
        if (node.isExpanded) continue;
        node.isExpanded = true;
        return node;
      }
    }
    return undefined;
  }

  #costOf(plan: readonly number[], events: number): number {
    const { weights, worthOfAnEvent } = this.#temper;
    return plan.reduce((cost, step) => cost + 1 + (weights.get(step) ?? 0), -events * worthOfAnEvent);
  }

  #consider(
    { state, trail, isHelpful }: Outing,
    from: { parent: Parent; plan: readonly number[]; facts: readonly number[]; eventFacts: readonly number[] },
  ): void {
    const { clocks, guide, random } = this.#terrain;
    const { parent } = from;
    if (trail.turns > LONGEST_PLAN) return;
    const hash = clocks.hash(state);
    if ((this.#turns.get(hash) ?? Number.POSITIVE_INFINITY) <= trail.turns + TURNS_WORTH_SAVING) return;
    this.#turns.set(hash, trail.turns);
    const changed = clocks.changed(parent.state, state);
    const newEvents = changed.filter((slot) => !parent.events.has(this.#events.factOf(state, slot))).length;
    // Any other outing keeps its parent's plan until its turn comes.
    const plan = isHelpful || newEvents > 0 ? guide.planFrom(state) : from.plan;
    if (!plan) return;

    const changes: number[] = [];
    for (let slot = 0; slot < state.length; slot++)
      if (state[slot] !== parent.state[slot]) changes.push(slot, state[slot] as number);
    const node = { parent, changes, trail, isExpanded: false };
    const cost = this.#costOf(plan, parent.events.size + newEvents) + trail.turns * this.#temper.costOfATurn;
    const rank = Math.round(cost * RANKS_IN_A_STEP) + uniformInt(random, 0, RANKS_IN_A_TIE - 1);
    const novelty = this.#facts.measure(plan.length, state, from.facts, changed);
    const eventNovelty = this.#events.measure(plan.length, state, from.eventFacts, changed);
    const [helpful, novel, eventful] = this.#queues;
    this.records += RECORDS_IN_A_NODE;
    if (isHelpful) helpful.add(rank + novelty * RANKS_IN_A_TIE, node);
    novel.add(rank + novelty * RANKS_IN_A_DEGREE + (isHelpful ? 0 : RANKS_IN_A_TIE), node);
    if (eventNovelty < NOTHING_NEW) eventful.add(rank + eventNovelty * RANKS_IN_A_DEGREE, node);
  }
}
