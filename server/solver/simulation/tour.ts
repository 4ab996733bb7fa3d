// The outings from one simulated state: a walk to each room that can be reached, with one deed at its end.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { type Clocks, mixed } from './clocks.ts';
import { HERE, IN_ROOM, type State, valueAt } from './layout.ts';
import type { Command } from './program.ts';
import type { Guide } from './relaxed/guide.ts';
import { type Simulator, WON } from './simulator.ts';
import type { Surroundings, Venues } from './venues.ts';

/** The commands that led somewhere, from the last one back. */
export interface Trail {
  readonly previous?: Trail;
  readonly command?: Command;
  readonly turns: number;
}

export interface Stop {
  readonly state: State;
  readonly trail: Trail;
}

export interface Outing extends Stop {
  /** Whether it brings about something that the relaxed plan calls for. */
  readonly isHelpful: boolean;
}

/** What the tours of one search share. */
export interface Terrain {
  readonly simulator: Simulator;
  readonly guide: Guide;
  readonly venues: Venues;
  readonly clocks: Clocks;
  readonly random: RandomGenerator;
}

/** With full hands, how many things to try putting down for another: more, if the relaxed plan asks for that one. */
const MOST_SPARES = { helpful: 3, other: 1 };
/** A wait ends after this many events, and one more for each so many turns that it may last. */
const MOST_EVENTS_AWAITED = 3;
const TURNS_FOR_AN_EVENT = 50;
/** Each outing holds a whole state, so a tour that has found this many goes no further. */
const MOST_OUTINGS = 500;

/** Tags a deed as it stands before the rest of its turn. Other tags are a room, or 0 for any room. */
const BEFORE_TIME_PASSES = 1;

/** The guide's latest plan must be the one from `start`. */
export class Tour {
  readonly outings: Outing[] = [];
  readonly stops: Stop[];
  won: Stop | undefined;
  readonly #terrain: Terrain;
  readonly #reached: Set<number>;
  /** Commands that move the player and do more besides. The tour goes on from those only when it has run out. */
  readonly #leaps: Stop[] = [];
  readonly #deeds = new Set<number>();

  constructor(terrain: Terrain, start: Stop) {
    this.#terrain = terrain;
    this.stops = [start];
    this.#reached = new Set([valueAt(start.state, HERE)]);
    for (const stop of this.stops) {
      if (this.outings.length > MOST_OUTINGS) break;
      this.#walkFrom(stop);
      this.#actAt(stop);
      while (stop === this.stops.at(-1) && this.#leaps.length > 0) this.#arrive(this.#leaps.shift() as Stop);
    }
  }

  /** Adds the outings that stand still until something happens. */
  wait(start: Stop, mostTurns: number): void {
    const { simulator, clocks } = this.#terrain;
    const mostEvents = MOST_EVENTS_AWAITED + mostTurns / TURNS_FOR_AN_EVENT;
    let [stop, events]: [Stop | undefined, number] = [start, 0];
    for (let turns = 0; turns < mostTurns && events < mostEvents; turns++) {
      const { state } = stop;
      stop = this.#play(stop, simulator.program.idle);
      if (!stop) return;
      clocks.watch(state, stop.state);
      const changed = clocks.changed(state, stop.state);
      if (changed.length === 0 && state[HERE] === stop.state[HERE]) continue;
      this.#add(stop, changed);
      events++;
    }
  }

  #walkFrom(stop: Stop): void {
    const { simulator, clocks } = this.#terrain;
    for (const exit of simulator.program.exits.get(valueAt(stop.state, HERE)) ?? []) {
      const next = this.#reached.has(exit.to ?? 0) ? undefined : this.#play(stop, exit);
      if (!next) continue;
      clocks.watch(stop.state, next.state);
      this.#offer(stop, next);
      this.#arrive(next);
    }
  }

  #arrive(stop: Stop): void {
    const room = valueAt(stop.state, HERE);
    if (!this.#reached.has(room)) this.stops.push(stop);
    this.#reached.add(room);
  }

  #actAt(stop: Stop): void {
    const { simulator, venues, clocks } = this.#terrain;
    const { state } = stop;
    const around = venues.around(state);
    if (around.local.some(({ wantsEmptyHands }) => wantsEmptyHands)) this.#emptyHands(stop, around.held);
    for (const command of around.commands) {
      if (!simulator.mayAct(state, command)) continue;
      const acted = simulator.act(state, command);
      const changed = clocks.changed(state, acted);
      const hasMoved = acted[HERE] !== state[HERE];
      if (!hasMoved && changed.length === 0 && !clocks.hasChanged(state, acted)) {
        this.#makeRoom(stop, command, around.held);
        continue;
      }
      // Most deeds can be done in every room, and need be tried in only the nearest.
      const matters = hasMoved || this.#mattersHere(acted, changed, around);
      if (!this.#isNew(acted, changed, BEFORE_TIME_PASSES) && !matters) continue;
      const next = this.#after(stop, command, acted);
      if (!next) continue;
      const isDeed = this.#offer(stop, next, matters && !hasMoved);
      if (next.state[HERE] === state[HERE]) continue;
      if (isDeed) this.#leaps.push(next);
      else this.#arrive(next);
    }
  }

  #mattersHere(state: State, changed: readonly number[], { local }: Surroundings): boolean {
    const { simulator, guide } = this.#terrain;
    // A rule may send the player to a room that a property names, to see what lies there.
    const isNamed = state.includes(valueAt(state, HERE), simulator.program.layout.places);
    return changed.some(
      (slot) =>
        local.some(({ watched }) => watched.has(slot)) ||
        (state[slot] === state[HERE] && (isNamed || guide.isSoughtHere(state, slot))),
    );
  }

  /** For a command that changed nothing, as hands may be full: putting one thing down first. */
  #makeRoom(stop: Stop, command: Command, held: readonly number[]): void {
    const { simulator, guide, clocks, random } = this.#terrain;
    const { drops } = simulator.program;
    const droppable = held.filter((slot) => drops.has(slot));
    const spare = droppable.filter((slot) => !guide.isNeeded(slot));
    const choices = spare.length > 0 ? spare : droppable;
    const first = uniformInt(random, 0, choices.length);
    for (let tries = 0; tries < choices.length; tries++) {
      const drop = drops.get(choices[(first + tries) % choices.length] as number) as Command;
      const lighter = this.#play(stop, drop);
      const next = lighter && this.#play(lighter, command);
      if (!lighter || !next) continue;
      const changed = clocks.changed(lighter.state, next.state);
      if (changed.length === 0) return;
      const isHelpful = this.#add(next, changed);
      if (tries + 1 >= MOST_SPARES[isHelpful ? 'helpful' : 'other']) return;
    }
  }

  #emptyHands(start: Stop, held: readonly number[]): void {
    const { simulator, clocks } = this.#terrain;
    let stop: Stop | undefined = start;
    for (const slot of held) {
      const drop = simulator.program.drops.get(slot);
      if (stop && drop) stop = this.#play(stop, drop);
    }
    if (stop && stop !== start) this.#add(stop, clocks.changed(start.state, stop.state));
  }

  /** Adds an outing if its turn did something new, and says whether it did more than move the player. */
  #offer(from: Stop, stop: Stop, isOwnToRoom = false): boolean {
    const changed = this.#terrain.clocks.changed(from.state, stop.state);
    const room = isOwnToRoom || stop.state[HERE] !== from.state[HERE] ? valueAt(stop.state, HERE) : 0;
    if (changed.length > 0 && this.#isNew(stop.state, changed, room)) this.#add(stop, changed);
    return changed.length > 0;
  }

  /** Whether this tour has yet to meet these changes under this tag. To put a thing down is the same in any room. */
  #isNew(state: State, changed: readonly number[], tag: number): boolean {
    let deed = tag;
    for (const slot of changed)
      deed = mixed(
        mixed(deed, slot),
        state[slot] === state[HERE] ? IN_ROOM : this.#terrain.clocks.outline(state, slot),
      );
    return this.#deeds.size < this.#deeds.add(deed >> 1).size;
  }

  #add({ state, trail }: Stop, changed: readonly number[]): boolean {
    const isHelpful = changed.some((slot) => this.#terrain.guide.isSought(state, slot));
    this.outings.push({ state, trail, isHelpful });
    return isHelpful;
  }

  #play(stop: Stop, command: Command): Stop | undefined {
    return this.#after(stop, command, this.#terrain.simulator.act(stop.state, command));
  }

  /** Lets a command's time pass. Gives nothing if the game is then over. */
  #after({ trail: previous }: Stop, command: Command, acted: State): Stop | undefined {
    const { simulator } = this.#terrain;
    const stop = { state: simulator.passTime(acted), trail: { previous, command, turns: previous.turns + 1 } };
    const ending = acted[simulator.program.layout.ending];
    if (ending === WON) this.won ??= stop;
    return ending === 0 ? stop : undefined;
  }
}

export function commandsOn(last: Trail): Command[] {
  const commands: Command[] = [];
  for (let trail: Trail | undefined = last; trail?.command; trail = trail.previous) commands.push(trail.command);
  return commands.reverse();
}
