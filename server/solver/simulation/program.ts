// The small language that rules are translated into. Both the simulator and its relaxed game are made from it.

import { HERE, IN_ROOM, type Layout, type State } from './layout.ts';

export type Read = (state: State) => number;

export const reader = (value: number | Read): Read => (typeof value === 'number' ? () => value : value);

/** Each simple test is met if its outcome is `isWanted`. */
export type Test =
  | { readonly type: 'all' | 'any'; readonly parts: readonly Test[] }
  | { readonly type: 'is'; readonly slot: number; readonly value: number; readonly isWanted: boolean }
  /** A thing is held, or lies in the player's room. */
  | { readonly type: 'present'; readonly slot: number; readonly isWanted: boolean }
  | { readonly type: 'empty-handed'; readonly isWanted: boolean }
  | { readonly type: 'computed'; readonly read: Read; readonly isWanted: boolean }
  /** A test of a single roll of the dice. `nth` is how many rolls come before it in the same guard. */
  | {
      readonly type: 'chance';
      readonly nth: number;
      readonly bounds: readonly [number, number];
      readonly passes: (roll: number) => boolean;
      readonly isWanted: boolean;
    };

/** The engine rolls all the dice in a condition, however it comes out, so each use of a guard takes `rolls` of them. */
export interface Guard {
  readonly test: Test;
  readonly rolls: number;
}

export type Effect =
  | { readonly type: 'set'; readonly slot: number; readonly value: number | Read }
  /** Puts a thing where another is. */
  | { readonly type: 'join'; readonly slot: number; readonly other: number }
  | { readonly type: 'swap'; readonly slot: number; readonly other: number }
  | { readonly type: 'go'; readonly room: number | Read }
  | { readonly type: 'end'; readonly isWin: boolean }
  | { readonly type: 'stop' }
  | (Guard & { readonly type: 'if'; readonly whenTrue: readonly Effect[]; readonly whenFalse: readonly Effect[] });

/** Stands for the index of a step that adds nothing to a plan's length: a passage from room to room, or what time alone does. */
export const UNCOUNTED = -1;

/** A rule, without what it only says. */
export interface Clause extends Guard {
  /** The index of its rule. What the engine does without one has a higher number, or `UNCOUNTED`. */
  readonly index: number;
  /** The room that it is `at`, or 0. */
  readonly room: number;
  readonly effects: readonly Effect[];
}

export interface Command {
  readonly line: string;
  readonly clauses: readonly Clause[];
  /** For an exit, the room that it leads to if no clause fires. */
  readonly to?: number;
}

export interface Program {
  readonly layout: Layout;
  readonly commands: readonly Command[];
  readonly exits: ReadonlyMap<number, readonly Command[]>;
  /** The command that puts each thing down, under the slot of its place. */
  readonly drops: ReadonlyMap<number, Command>;
  /** The command that only lets time pass. */
  readonly idle: Command;
  /** The passes of rules that follow every command. */
  readonly afterwards: readonly (readonly Clause[])[];
}

/** Thrown for a part of a world that has no translation. What needs that part is left to the searches over the engine. */
export class NotSimulated extends Error {}

export function ifSimulated<Result>(translate: () => Result): Result | undefined {
  try {
    return translate();
  } catch (error) {
    if (error instanceof NotSimulated) return undefined;
    throw error;
  }
}

export const TRUE_TEST: Test = { type: 'all', parts: [] };
export const FALSE_TEST: Test = { type: 'any', parts: [] };

export function joined(type: 'all' | 'any', tests: readonly Test[]): Test {
  const parts = tests.flatMap((test) => (test.type === type ? test.parts : test));
  const decisive = parts.find((part) => 'parts' in part && part.parts.length === 0);
  return decisive ?? (parts.length === 1 ? (parts[0] as Test) : { type, parts });
}

export function not(test: Test): Test {
  if ('parts' in test) return { type: test.type === 'all' ? 'any' : 'all', parts: test.parts.map(not) };
  return { ...test, isWanted: !test.isWanted };
}

export const isNever = (test: Test): boolean => test.type === 'any' && test.parts.length === 0;

export const conjunctsOf = (test: Test): readonly Test[] => (test.type === 'all' ? test.parts : [test]);

const leavesOf = (test: Test): Test[] => ('parts' in test ? test.parts.flatMap(leavesOf) : [test]);

/** The effects and all that their branches hold. */
export function allEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) =>
    effect.type === 'if' ? [effect, ...allEffects(effect.whenTrue), ...allEffects(effect.whenFalse)] : effect,
  );
}

/** The slots that an effect itself may change, leaving its branches aside. */
export function slotsChangedBy(effect: Effect): number[] {
  if (effect.type === 'swap') return [effect.slot, effect.other];
  return effect.type === 'go' ? [HERE] : 'slot' in effect ? [effect.slot] : [];
}

/** Every simple test that a clause makes. */
export function testsIn({ test, effects }: Clause): Test[] {
  return [test, ...allEffects(effects).flatMap((effect) => (effect.type === 'if' ? effect.test : []))].flatMap(
    leavesOf,
  );
}

export const changesSomething = ({ effects }: Clause): boolean =>
  allEffects(effects).some(({ type }) => type !== 'if' && type !== 'stop');

export const alwaysStops = (effects: readonly Effect[]): boolean => effects.some(({ type }) => type === 'stop');

/** Where a clause can fire: in one room, or beside the things in these slots. */
export interface Anchors {
  readonly room: number | undefined;
  readonly things: readonly { readonly slot: number; readonly mayBeHeld: boolean }[];
}

export function anchorsOf({ room, test }: Clause): Anchors {
  const wanted = conjunctsOf(test).flatMap((part) => ('slot' in part && part.isWanted ? part : []));
  const [named] = wanted.flatMap((part) => (part.type === 'is' && part.slot === HERE ? part.value : []));
  const things = wanted.filter((part) => part.type === 'present' || part.value === IN_ROOM);
  return { room: room || named, things: things.map(({ type, slot }) => ({ slot, mayBeHeld: type === 'present' })) };
}

/** A clause as one more effect of the clause that sets it off, or that it follows. */
export function asEffect({ room, test, rolls, effects }: Clause): Effect {
  const there: Test[] = room === 0 ? [] : [{ type: 'is', slot: HERE, value: room, isWanted: true }];
  return { type: 'if', test: joined('all', [...there, test]), rolls, whenTrue: effects, whenFalse: [] };
}
