// What a verb is: its words and grammar, its help, what may refuse it, and what it does.

import type { Id, World } from '../world/world.ts';
import type { Event } from './events.ts';
import type { Game } from './game.ts';
import type { Perception } from './perception.ts';
import type { Sentence, Text } from './sentence.ts';
import type { Turn } from './turn.ts';

/** What a verb is applied to. The parser fills in all that the verb's grammar requires, and the rest is ''. */
export interface Objects {
  readonly x: Id;
  readonly y: Id;
  /** An exit's name, or a topic. */
  readonly word: string;
}

export interface Slot {
  /** The things that a noun may mean, in groups. A match in one group hides those in later ones. */
  readonly scope: (seen: Perception) => (readonly Id[])[];
  /** What `all` means, where the slot takes several things. */
  readonly all?: (seen: Perception) => readonly Id[];
  /** Whether only what the actor carries is in scope, which changes how a miss is worded. */
  readonly heldOnly?: boolean;
}

export interface SecondSlot extends Slot {
  readonly prepositions: readonly [string, ...string[]];
  readonly optional?: (game: Game, x: Id) => boolean;
  /** Whether it says where the first thing is, as in "get key from Bo". */
  readonly holdsX?: boolean;
}

export interface Verb {
  /** What rules and `help` call it. */
  readonly name: string;
  /** What players type, the usual word first. */
  readonly words: readonly [string, ...string[]];
  /** Whether any prefix of its name will do. */
  readonly abbreviable?: boolean;
  readonly help: string;
  /** Where this is false and no rule is on the verb, the world lacks it, and its words keep their other meanings. */
  readonly existsIn?: (world: World) => boolean;
  readonly takesWord?: 'exit' | 'topic';
  readonly x?: Slot;
  readonly y?: SecondSlot;
  /** A word that must follow its thing, and after which the rest of the line is its `word`. */
  readonly topicAfter?: string;
  /** Whether it only shows things, so that even a fallen player may use it. */
  readonly passive?: boolean;
  /** A passive verb takes no time unless it says so. Any other does. */
  readonly takesTime?: true;
  /** Another verb that acts in its place on these objects, once its own rules have had their chance. */
  readonly yieldsTo?: (game: Game, objects: Objects) => Verb | undefined;
  /** Another verb that is done first, with its rules. If that is refused, so is this. */
  readonly needsFirst?: (game: Game, objects: Objects) => Verb | undefined;
  /**
   * Whether `help` lists it in this world. A verb is understood either way. A world with exact wording has a published
   * list, which a verb must not lengthen unless the world needs it.
   */
  readonly offered?: (world: World) => boolean;
  /** Whether these are the kind of thing that it is for. If not, another meaning of the line may be the better. */
  readonly suits?: (game: Game, objects: Objects) => boolean;
  /** Whether it would act on this thing if only it were held, so that one which is at hand is taken first. */
  readonly needsHeld?: (game: Game, x: Id) => boolean;
  /** Why it cannot be done, if it cannot. */
  readonly check?: (turn: Turn, objects: Objects) => Text | Event | undefined;
  /** Absent from a verb that does only what rules make it do. */
  readonly effect?: (turn: Turn, objects: Objects) => void;
}

export const HELD: Slot = { scope: (seen) => [seen.carried], all: (seen) => seen.carried, heldOnly: true };

export const IN_REACH: Slot = { scope: (seen) => [seen.withinReach] };

export const IN_SIGHT: Slot = { scope: (seen) => [seen.withinReach, seen.heldBySleepers] };

/** A slot whose `all` is those of some things that have one property and, if a second is named, lack that. */
export function allThatAre(slot: Slot, among: 'carried' | 'withinReach', property: string, unless = ''): Slot {
  return {
    ...slot,
    all: (seen) => seen[among].filter((id) => seen.game.get(id, property) && !seen.game.get(id, unless)),
  };
}

export function unlessHeld({ game, actor }: Turn, item: Id): Sentence | undefined {
  return game.place(item) === actor ? undefined : { key: 'not-held', x: item };
}

/** For `offered`: the world has one of these properties somewhere. */
export function whereSomethingIs(...properties: string[]): (world: World) => boolean {
  return (world) => properties.some((property) => world.propertyNames.has(property));
}
