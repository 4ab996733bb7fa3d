// Runs a program. Its clauses are compiled to closures, and a turn takes about a hundredth of the engine's time.

import type { Dice } from './dice.ts';
import { HERE, IN_ROOM, type Layout, PLAYER, type State, valueAt } from './layout.ts';
import {
  type Clause,
  type Command,
  changesSomething,
  type Effect,
  type Program,
  reader,
  type Test,
} from './program.ts';

type Holds = (state: State) => boolean;
/** Changes a state, and says whether the pass of rules is to stop. */
type Run = (state: State) => boolean;

interface Compiled {
  readonly room: number;
  readonly rolls: number;
  readonly holds: Holds;
  readonly run: Run;
  readonly changes: boolean;
}

export const WON = 1;
const LOST = 2;

export class Simulator {
  readonly program: Program;
  /** How many commands have been run. */
  acts = 0;
  readonly #layout: Layout;
  readonly #dice: Dice;
  readonly #afterwards: readonly (readonly Compiled[])[];
  readonly #compiled = new Map<Command, readonly Compiled[]>();

  constructor(program: Program, dice: Dice) {
    this.program = program;
    this.#layout = program.layout;
    this.#dice = dice;
    this.#afterwards = program.afterwards.map((clauses) => clauses.map((clause) => this.#clause(clause)));
  }

  /** Whether the first rule to answer a command could change anything. Asking costs less than acting. */
  mayAct(state: State, command: Command): boolean {
    for (const { room, holds, changes } of this.#clausesOf(command))
      if ((room === 0 || room === state[HERE]) && holds(state)) return changes;
    return false;
  }

  /** The state after a command itself, and before the time that it takes. */
  act(before: State, command: Command): State {
    const state = before.slice();
    this.acts++;
    if (command.to === undefined) this.#pass(state, this.#clausesOf(command));
    else state[HERE] = command.to;
    state[this.#layout.hasMoved] = Number(state[HERE] !== before[HERE]);
    return state;
  }

  /** Changes the state that it is given. */
  passTime(state: State): State {
    for (const clauses of this.#afterwards) this.#pass(state, clauses);
    state[this.#layout.hasMoved] = 0;
    return state;
  }

  play(state: State, command: Command): State {
    return this.passTime(this.act(state, command));
  }

  #pass(state: State, clauses: readonly Compiled[]): void {
    const here = state[HERE];
    const { ending, rolls: rolled } = this.#layout;
    for (const { room, rolls, holds, run } of clauses) {
      if (room !== 0 && room !== here) continue;
      if (state[ending] !== 0) return;
      const fires = holds(state);
      state[rolled] = valueAt(state, rolled) + rolls;
      if (fires && run(state)) return;
    }
  }

  #clausesOf(command: Command): readonly Compiled[] {
    const known = this.#compiled.get(command);
    if (known) return known;
    const compiled = command.clauses.map((clause) => this.#clause(clause));
    this.#compiled.set(command, compiled);
    return compiled;
  }

  #clause(clause: Clause): Compiled {
    const { room, rolls, test, effects } = clause;
    return { room, rolls, holds: this.#test(test), run: this.#effects(effects), changes: changesSomething(clause) };
  }

  #test(test: Test): Holds {
    const { places, rolls } = this.#layout;
    if ('parts' in test) {
      const parts = test.parts.map((part) => this.#test(part));
      if (parts.length === 0) return () => test.type === 'all';
      return parts.reduceRight((rest, first) =>
        test.type === 'all' ? (state) => first(state) && rest(state) : (state) => first(state) || rest(state),
      );
    }
    const { isWanted } = test;
    switch (test.type) {
      case 'is': {
        const { slot, value } = test;
        if (value === IN_ROOM) return (state) => (state[slot] === state[HERE]) === isWanted;
        return (state) => (state[slot] === value) === isWanted;
      }
      case 'present': {
        const { slot } = test;
        return (state) => (state[slot] === PLAYER || state[slot] === state[HERE]) === isWanted;
      }
      case 'empty-handed':
        return (state) => (state.lastIndexOf(PLAYER, places - 1) === -1) === isWanted;
      case 'computed':
        return (state) => (test.read(state) !== 0) === isWanted;
      case 'chance': {
        const resultOf = this.#dice.between(...test.bounds);
        return (state) => test.passes(resultOf(valueAt(state, rolls) + test.nth)) === isWanted;
      }
    }
  }

  #effects(effects: readonly Effect[]): Run {
    const runs = effects.map((effect) => this.#effect(effect));
    return runs.length === 0 ? () => false : runs.reduceRight((rest, first) => (state) => first(state) || rest(state));
  }

  #effect(effect: Effect): Run {
    const layout = this.#layout;
    const setting = (state: State, slot: number, value: number): false => {
      state[slot] = value;
      return false;
    };
    switch (effect.type) {
      case 'set': {
        const { slot, value } = effect;
        if (value === IN_ROOM) return (state) => setting(state, slot, valueAt(state, HERE));
        if (typeof value === 'number') return (state) => setting(state, slot, value);
        return (state) => setting(state, slot, value(state));
      }
      case 'join':
        return (state) => setting(state, effect.slot, valueAt(state, effect.other));
      case 'swap':
        return (state) => {
          const place = valueAt(state, effect.slot);
          return setting(state, effect.slot, valueAt(state, effect.other)) || setting(state, effect.other, place);
        };
      case 'go': {
        const room = reader(effect.room);
        return (state) => layout.isRoom(room(state)) && setting(state, HERE, room(state));
      }
      case 'end':
        return (state) => state[layout.ending] === 0 && setting(state, layout.ending, effect.isWin ? WON : LOST);
      case 'stop':
        return () => true;
      case 'if': {
        const holds = this.#test(effect.test);
        const [whenTrue, whenFalse] = [this.#effects(effect.whenTrue), this.#effects(effect.whenFalse)];
        return (state) => {
          const branch = holds(state) ? whenTrue : whenFalse;
          return setting(state, layout.rolls, valueAt(state, layout.rolls) + effect.rolls) || branch(state);
        };
      }
    }
  }
}
