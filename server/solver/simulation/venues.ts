// Files a program's clauses under the rooms and things that they are about, so that a room is asked only about its own.

import { HERE, PLAYER, type State, valueAt } from './layout.ts';
import {
  anchorsOf,
  type Clause,
  type Command,
  changesSomething,
  conjunctsOf,
  type Program,
  testsIn,
} from './program.ts';

interface Venue {
  readonly commands: Command[];
  /** The slots that its clauses test. */
  readonly watched: Set<number>;
  wantsEmptyHands: boolean;
}

const newVenue = (): Venue => ({ commands: [], watched: new Set(), wantsEmptyHands: false });

/** What can be done where the player stands. */
export interface Surroundings {
  readonly held: readonly number[];
  readonly commands: ReadonlySet<Command>;
  /** The venues of the room, and of the things that lie in it. */
  readonly local: readonly Readonly<Venue>[];
}

export class Venues {
  readonly #byRoom: ReadonlyMap<number, Venue>;
  readonly #byThing: readonly Venue[];
  readonly #anywhere = newVenue();

  constructor({ layout, commands, afterwards }: Program) {
    this.#byRoom = new Map(layout.rooms.map((room) => [room, newVenue()]));
    this.#byThing = Array.from({ length: layout.places }, newVenue);
    for (const clause of afterwards.flat()) this.#file(clause);
    for (const command of commands) {
      for (const clause of command.clauses) {
        const venue = this.#file(clause);
        if (changesSomething(clause) && !venue.commands.includes(command)) venue.commands.push(command);
      }
    }
  }

  #file(clause: Clause): Venue {
    const { room, things } = anchorsOf(clause);
    const held = conjunctsOf(clause.test).flatMap((test) =>
      test.type === 'is' && test.value === PLAYER && test.isWanted ? test : [],
    );
    const slots = [...things, ...held].map(({ slot }) => slot);
    const venues = room === undefined ? slots.map((slot) => this.#byThing[slot]) : [this.#byRoom.get(room)];
    for (const venue of venues.filter((each) => each !== undefined)) {
      for (const test of testsIn(clause)) {
        if ('slot' in test) venue.watched.add(test.slot);
        venue.wantsEmptyHands ||= test.type === 'empty-handed';
      }
    }
    return venues[0] ?? this.#anywhere;
  }

  around(state: State): Surroundings {
    const here = valueAt(state, HERE);
    const [held, local] = [[] as number[], [this.#byRoom.get(here) ?? this.#anywhere]];
    for (let slot = 1; slot < this.#byThing.length; slot++) {
      if (state[slot] === here) local.push(this.#byThing[slot] as Venue);
      else if (state[slot] === PLAYER) held.push(slot);
    }
    const commands = new Set<Command>();
    for (const venue of [...local, ...held.map((slot) => this.#byThing[slot] as Venue), this.#anywhere])
      for (const command of venue.commands) commands.add(command);
    return { held, commands, local };
  }
}
