// The planning model: operators, each with its preconditions and its effects, as in STRIPS.
// A precondition may hold more often than the real condition does, but never less often. Every proof rests on that.
import type { Game } from '../../engine/game.ts';
import { timerRecord } from '../../engine/records.ts';
import type { Phrase } from '../../engine/rulebook.ts';
import type { Verb } from '../../engine/verb.ts';
import type { Ending, Expression } from '../../world/language/syntax.ts';
import type { Exit, Id, Rule, Value } from '../../world/world.ts';

/** Where a thing is, treated as one more property. */
export const PLACE = '$place';

/** What the name of each timer's record starts with. */
export const TIMER_RECORDS = timerRecord('');

/** A piece of a game's state. A copy counts as its original, and with no entity it may be anyone's. */
export interface Variable {
  readonly entity: Id | undefined;
  readonly property: string;
}

export type Test = (value: Value) => boolean;

export type Precondition =
  /** With `least`, so many of an 'all' are enough. */
  | { readonly type: 'all' | 'any'; readonly parts: readonly Precondition[]; readonly least?: number }
  | { readonly type: 'in'; readonly room: Id }
  /** 'seen': it is near, and not in the dark. 'lent': it is in the hands of a player who is not acting. */
  | { readonly type: 'near' | 'seen' | 'held' | 'lent'; readonly thing: Id }
  /** Any other test of where a thing is. `aim` is a place that would satisfy it. */
  | {
      readonly type: 'lies';
      readonly thing: Id;
      readonly aim?: Id;
      /** A thing beside which to put it down. */
      readonly beside?: Id;
      /** Where there is no aim: whether going to a place is likely to satisfy it. */
      readonly suits?: (to: Destination) => boolean;
      readonly holds: (game: Game, instance: Id, actor: Id) => boolean;
    }
  | {
      readonly type: 'property';
      readonly entity: Id;
      readonly property: string;
      readonly test: Test;
      /** No number outside these passes the test. */
      readonly bounds?: readonly [least: number, most: number];
      /** How the author wrote it. */
      readonly written?: Expression;
    }
  /** `absent`: how many of the acting players are known to be somewhere else. */
  | { readonly type: 'headcount'; readonly room: Id | undefined; readonly absent: number; readonly test: Test }
  | { readonly type: 'score'; readonly test: Test }
  | { readonly type: 'fallen' }
  /** A condition that nothing in the world can make true. */
  | { readonly type: 'never'; readonly written: Expression }
  /** Too intricate to follow, so it is taken to hold. */
  | { readonly type: 'maybe'; readonly reads: readonly Variable[] }
  /** Taken to hold, as `maybe` is, but the search is steered towards `lead`. */
  | { readonly type: 'ideally'; readonly lead: Precondition };

/** Where a thing goes. 'at hand' is any character or container within reach. */
export type Destination = { readonly id: Id } | 'here' | 'at hand' | 'some room' | 'nowhere' | 'anywhere';

/** One change that an operator makes. An absent entity, value or room is one that is only known in play. */
export type Write =
  | {
      readonly type: 'set';
      readonly entity: Id | undefined;
      readonly property: string;
      readonly value?: Value;
      /** What is added to the value that it had, if that is all that happens. */
      readonly step?: number;
    }
  | { readonly type: 'place'; readonly entity: Id | undefined; readonly to: Destination }
  | { readonly type: 'spill'; readonly entity: Id | undefined }
  | { readonly type: 'move'; readonly room: Id | undefined }
  | { readonly type: 'end'; readonly ending: Ending; readonly finish?: string }
  /** Keeps another rule, or a built-in verb, from acting. */
  | { readonly type: 'block' };

export interface Effect {
  readonly write: Write;
  /** The condition of a conditional effect: the `IF`s around it, and what its arguments read. */
  readonly guard: Precondition;
  /** For what may befall others than the actor: the guard, split into what the actor must meet and what they must. */
  readonly share?: { readonly actors: Precondition; readonly own: Precondition; readonly room?: Id };
}

/** What an operator is applied to, and where. '' is nothing, and an absent one is not pinned down. */
export interface Scope {
  readonly x?: Id;
  readonly y?: Id;
  readonly here?: Id;
}

/** A command to try, in which an absent object stands for any. */
export interface CommandPattern extends Scope {
  readonly verb?: Verb;
  readonly phrase?: Phrase;
  /** A thing without which it is not worth trying. */
  readonly beside?: Id;
  /** A condition that must hold as the game stands, or its rule will not fire. Testing it costs less than typing. */
  readonly onlyIf?: Expression;
  /** For a choice in a conversation, the index of its rule. */
  readonly choice?: number;
  /** What to try as the topic, or after an open phrase. Each is worked out as the game stands. */
  readonly words?: Words;
}

export interface Words {
  readonly tries: readonly Expression[];
  /** Whether any other words would do just as one of these does, or as a word that means nothing. */
  readonly areAll: boolean;
  /** Whether they are wordings of one thing, so that the first nearly always does what the rest would. */
  readonly areAlike?: boolean;
  /** Whether the pattern is for these words alone, as another covers the rest. */
  readonly isOnly?: boolean;
}

export interface Operator {
  readonly rule?: Rule;
  readonly exit?: Exit;
  /** Among the ways to set off one rule, a plan prefers the lowest: the author's first, with no needless second object. */
  readonly penalty?: number;
  /** Whether it differs from an earlier operator only in its wording, so that the relaxed game can do without it. */
  readonly isRewording?: boolean;
  /** What sets it off, if no particular command does: a move, any command that takes time, or the clock. */
  readonly automatic?: 'walk' | 'turn' | 'tick' | 'timer';
  /** What to type. It has neither verb nor phrase if walking or waiting sets the operator off. */
  readonly pattern: CommandPattern;
  /** What it takes to give the command at all, such as having its things in reach. */
  readonly access: Precondition;
  readonly condition: Precondition;
  readonly effects: readonly Effect[];
}

export const ALWAYS: Precondition = { type: 'all', parts: [] };
export const NEVER: Precondition = { type: 'any', parts: [] };
/** Taken to hold, but the search is steered to any other way first. */
export const AS_A_LAST_RESORT: Precondition = { type: 'ideally', lead: NEVER };

function join(
  type: 'all' | 'any',
  preconditions: readonly Precondition[],
  neutral: Precondition,
  decisive: Precondition,
): Precondition {
  if (preconditions.includes(decisive)) return decisive;
  const parts = preconditions.filter((precondition) => precondition !== neutral);
  return parts.length > 1 ? { type, parts } : (parts[0] ?? neutral);
}

export const all = (preconditions: readonly Precondition[]): Precondition => join('all', preconditions, ALWAYS, NEVER);

export const any = (preconditions: readonly Precondition[]): Precondition => join('any', preconditions, NEVER, ALWAYS);

export const maybe = (reads: readonly Variable[]): Precondition => ({ type: 'maybe', reads });

export const placeOf = (entity: Id | undefined): Variable => ({ entity, property: PLACE });

export const set = (entity: Id, property: string, value?: Value): Effect =>
  surely({ type: 'set', entity, property, value });

export const place = (entity: Id, to: Destination): Effect => surely({ type: 'place', entity, to });

export const changesSomething = (effects: readonly Effect[]): boolean =>
  effects.some(({ write }) => write.type !== 'block');

export const surely = (write: Write): Effect => ({ write, guard: ALWAYS });

/** The simple preconditions inside a compound one. Parts that several share are visited once. */
export function leavesOf(precondition: Precondition, visited = new Set<Precondition>()): Precondition[] {
  const leaves: Precondition[] = [];
  for (let pending = [precondition], next = pending.pop(); next; next = pending.pop()) {
    if (visited.has(next)) continue;
    visited.add(next);
    if ('parts' in next) for (const part of next.parts) pending.push(part);
    else leaves.push(next);
  }
  return leaves;
}
