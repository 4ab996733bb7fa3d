// A world ready to play: immutable, with its references checked, its rules parsed and its indexes built.

import type { Ending, Expression, Statement } from './language/syntax.ts';

export type Id = string;

/** A 32-bit integer or a string. An entity is the string that is its id. */
export type Value = number | string;

export type Kind = 'room' | 'door' | 'item' | 'character' | 'player';

/** A text as the world wrote it: plain, or the expression that builds it from its braces. */
export type Template = string | Expression;

export interface Exit {
  readonly name: string;
  readonly to: Id;
  readonly text?: Template;
  readonly door?: Id;
  /** The vehicle that it must be taken in. */
  readonly by?: Id;
  /** The id of a thing, or else a word, that is climbed or entered to take it. */
  readonly via?: string;
  /** Ids or names. */
  readonly keys: readonly string[];
  readonly condition?: Expression;
  readonly refusal?: Template;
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
  readonly refusal?: Template;
  readonly once?: 'game' | 'player';
  /** Set by its own `private`, or by that of the thing, topic or choice that it belongs to. */
  readonly isPrivate?: boolean;
  /** The author's own nudge. */
  readonly hint?: Template;
  /** The thing that tells a player what to type. */
  readonly clue?: Id;
}

/** A part of a text that depends on the game. */
export interface Passage {
  readonly condition?: Expression;
  readonly text: Template;
  readonly otherwise: Template;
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

/** One thing that a player may say in a conversation. */
export interface Choice {
  readonly say: Template;
  readonly text: readonly Passage[];
  /** When it is offered, and what it does. Like a topic's, it is `at` whoever is being talked to. */
  readonly rule: Rule;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly briefing: readonly Passage[];
  readonly start: Id;
  /** How many may hold it at once, if there is a limit. */
  readonly most?: number;
  /** Laid over the properties that every player starts with. */
  readonly props: ReadonlyMap<string, Value>;
  /** The things of which each holder gets a copy. */
  readonly carried: readonly Id[];
}

export interface NamedEnding {
  readonly id: string;
  readonly title: string;
  readonly text: readonly Passage[];
  readonly outcome: Ending;
}

/** The parts of a world that are written for a party. */
export interface PartyParts {
  readonly roles: ReadonlyMap<string, Role>;
  readonly endings: ReadonlyMap<string, NamedEnding>;
  readonly hasSharedScore: boolean;
  readonly privateThings: ReadonlySet<Id>;
}

export interface Goal {
  readonly text: Template;
  /** The author's own nudges, from the gentlest up. */
  readonly hints: readonly Template[];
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
  /** By the index of a topic's or a choice's rule, the choices that follow it. */
  readonly menus: ReadonlyMap<number, readonly Choice[]>;
  readonly shrugs: ReadonlyMap<Id, readonly Passage[]>;
  /** The things whose definitions have `fuel`, even if it is 0, and those of them that begin lit. */
  readonly fuelled: ReadonlySet<Id>;
  readonly burningAtStart: readonly Id[];
  readonly goals: readonly Goal[];
}

export interface World extends Living, PartyParts {
  /** What `about` tells. Absent if the world gives none of it. */
  readonly about?: {
    readonly author?: string;
    readonly version?: string;
    readonly licence?: string;
    readonly minutes?: number;
  };
  /** For each of the world's extra spellings, the words that it stands for. Both are folded. */
  readonly spellings: ReadonlyMap<string, string>;
  /** How many letters of a word count, if not all do. */
  readonly wordLength?: number;
  /** By entity and then property, the `text`, `writing` and `speech` that have expressions or variants in them. */
  readonly templates: ReadonlyMap<Id, ReadonlyMap<string, Expression>>;
  readonly hasVariants: boolean;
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
  /** The things that are only patterns for the copies that players start with, whether all do or only a role's holders. */
  readonly carried: readonly Id[];
  readonly carriedByAll: readonly Id[];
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
