// A world ready to play: immutable, with its references checked, its rules parsed and its indexes built.

import type { Expression, Statement } from './language/syntax.ts';

export type Id = string;

/** A 32-bit integer or a string. An entity is the string that is its id. */
export type Value = number | string;

export type Kind = 'room' | 'door' | 'item' | 'character' | 'player';

export interface Exit {
  readonly name: string;
  readonly to: Id;
  readonly text?: string;
  readonly door?: Id;
  /** Ids or names. */
  readonly keys: readonly string[];
  readonly condition?: Expression;
  readonly refusal?: string;
}

export interface Entity {
  readonly id: Id;
  readonly kind: Kind;
  readonly name: string;
  /** The name and then the aliases, folded. */
  readonly labels: readonly string[];
  /** Its position among all the world's entities, from 1. */
  readonly ordinal: number;
  readonly place?: Id;
  /** Includes `text`, so that rules can change it. */
  readonly props: ReadonlyMap<string, Value>;
  readonly exits: readonly Exit[];
}

export interface Rule {
  /** Its position in the world's list, which is the order of firing. */
  readonly index: number;
  readonly triggers: readonly string[];
  readonly at?: Id;
  readonly condition?: Expression;
  readonly effect: readonly Statement[];
  readonly refusal?: string;
  readonly once?: 'game' | 'player';
  /** The author's own nudge. */
  readonly hint?: string;
  /** The thing that tells a player what to type. */
  readonly clue?: Id;
}

/** A part of a text that depends on the game. */
export interface Passage {
  readonly condition?: Expression;
  readonly text: string;
  readonly otherwise: string;
}

export interface Darkness {
  readonly condition: Expression;
  readonly text: readonly Passage[];
}

export interface Route {
  readonly rooms: readonly Id[];
  /** The index of the room where its thing begins, or -1 for one that has yet to join. */
  readonly firstLeg: number;
}

export interface Topic {
  /** What players are told to ask about. */
  readonly name: string;
  /** Its phrases, as `wordsOf` gives them. */
  readonly about: readonly string[];
  readonly text: readonly Passage[];
  readonly isSecret: boolean;
  /** When it is open, and what it does. It has no triggers, and is not among the world's rules. */
  readonly rule: Rule;
}

export interface Goal {
  readonly text: string;
  readonly done: Expression;
  readonly condition?: Expression;
}

/** The parts of a world that change with time, or with who is looking. */
export interface Living {
  readonly paceSeconds?: number;
  readonly fewestPlayers: number;
  /** The descriptions that depend on the game. */
  readonly prose: ReadonlyMap<Id, readonly Passage[]>;
  readonly darkness: ReadonlyMap<Id, Darkness>;
  readonly routes: ReadonlyMap<Id, Route>;
  readonly topics: ReadonlyMap<Id, readonly Topic[]>;
  /** The things whose definitions have `fuel`, even if it is 0, and those of them that begin lit. */
  readonly fuelled: ReadonlySet<Id>;
  readonly burningAtStart: readonly Id[];
  readonly goals: readonly Goal[];
}

export interface World extends Living {
  readonly title?: string;
  readonly blurb?: string;
  readonly featured: boolean;
  readonly voice: 'classic' | 'terse';
  /** Whether `go`, `get`, `drop` and `attack` are refused only in the words of a published format. */
  readonly hasExactWording: boolean;
  readonly start: Id;
  readonly roomCount: number;
  readonly entities: ReadonlyMap<Id, Entity>;
  readonly playerProps: ReadonlyMap<string, Value>;
  /** The things of which each player gets a copy. */
  readonly carried: readonly Id[];
  readonly seenAtStart: ReadonlySet<Id>;
  readonly rules: readonly Rule[];
  readonly redirects: ReadonlyMap<string, string>;
  /** What each place holds at the start, in order. */
  readonly contents: ReadonlyMap<Id, readonly Id[]>;
  /** For a room, the things that stand in another room but are seen from this one too. */
  readonly alsoSeen: ReadonlyMap<Id, readonly Id[]>;
  /** For each thing in `alsoSeen`, the rooms that it is seen from. */
  readonly seenFrom: ReadonlyMap<Id, readonly Id[]>;
  /** For a door, the exits that pass through it. */
  readonly sides: ReadonlyMap<Id, readonly { readonly room: Id; readonly exit: Exit }[]>;
  /** For a room, the rooms with an exit to it that takes keys. A key held in the one opens the way from the others. */
  readonly lockedApproaches: ReadonlyMap<Id, readonly Id[]>;
  /** The keys that exits ask for, both as written and folded. */
  readonly keys: ReadonlySet<string>;
  /** The first thing with each folded name. */
  readonly thingByName: ReadonlyMap<string, Id>;
  /** Whether what a player is shown of an exit or a character may depend on something out of their sight. */
  readonly hasConditions: boolean;
  readonly characters: readonly Id[];
  /** The kinds of entity that it has. */
  readonly kinds: ReadonlySet<Kind>;
  /** Every property that something has at the start, or that a rule sets. */
  readonly propertyNames: ReadonlySet<string>;
}

/** The entity that holds a game's own properties. */
export const GAME: Id = '@game';

/** Who acts when no player does. It is no entity's id. */
export const NOBODY: Id = '';

const PLAYER_ID = /^@\d+$/;

export function playerId(number: number): Id {
  return `@${number}`;
}

export function isPlayerId(id: Id): boolean {
  return id[0] === '@' && PLAYER_ID.test(id);
}

export function playerNumber(player: Id): number {
  return Number(player.slice(1));
}

/** Whether an id belongs to the engine, or could not be a key in JSON as JavaScript reads it. */
export function isReservedId(id: string): boolean {
  return isPlayerId(id) || id === GAME || id === '__proto__';
}

/** The engine's own properties start with `$`, and are out of a world's reach. */
export function isReservedProperty(name: string): boolean {
  return name === '' || name.startsWith('$');
}
