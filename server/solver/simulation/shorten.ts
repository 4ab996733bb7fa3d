// Takes out of a simulated plan whatever its outcome does not need.
// To leave a turn out shifts the dice of every later one, so what is needless becomes a wait first, and as much of each
// wait is then cut as luck allows.

import type { Budget } from '../budget.ts';
import { HERE, type State, valueAt } from './layout.ts';
import type { Command } from './program.ts';
import type { Simulator } from './simulator.ts';

/** Of the returns to one room, only the first few are tried as the end of a needless trip. */
const MOST_RETURNS = 4;
/** A plan in which more commands than this do nothing is not worth playing to its end. */
const MOST_MISSES = 2;

/** The state before each command, and after the last. It ends early if the game does, or if the plan has gone astray. */
export function statesOf(simulator: Simulator, start: State, commands: readonly Command[]): State[] {
  const { exits, layout, idle } = simulator.program;
  const states = [start];
  let [state, misses] = [start, 0];
  for (const command of commands) {
    const isExit = command.to !== undefined;
    if (isExit && !exits.get(valueAt(state, HERE))?.includes(command)) break;
    if (!isExit && command !== idle && !simulator.mayAct(state, command) && ++misses > MOST_MISSES) break;
    state = simulator.play(state, command);
    states.push(state);
    if (state[layout.ending] !== 0) break;
  }
  return states;
}

/** `isGood` says whether a state is as good to end in as the one that the commands reach. */
export function shortened(
  simulator: Simulator,
  start: State,
  commands: readonly Command[],
  isGood: (state: State) => boolean,
  budget: Budget,
): readonly Command[] {
  const { idle } = simulator.program;
  let [best, states] = [commands, statesOf(simulator, start, commands)];
  const replace = (from: number, to: number, waits: number): boolean => {
    const rest = [...Array.from({ length: waits }, () => idle), ...best.slice(to)];
    const after = statesOf(simulator, states[from] as State, rest);
    if (!isGood(after.at(-1) as State)) return false;
    best = [...best.slice(0, from), ...rest.slice(0, after.length - 1)];
    states = [...states.slice(0, from), ...after];
    return true;
  };
  const dropTrip = (from: number): void => {
    const room = states[from]?.[HERE];
    const returns = states.flatMap((state, at) => (at > from && state[HERE] === room ? at : [])).slice(0, MOST_RETURNS);
    returns.reverse().some((to) => replace(from, to, 0) || replace(from, to, to - from));
  };
  const cutWait = (from: number): void => {
    let to = from;
    while (best[to] === idle) to++;
    for (let waits = 0; waits < to - from && !replace(from, to, waits); ) waits++;
  };
  for (let before: readonly Command[] = []; before !== best; ) {
    before = best;
    for (let index = best.length - 1; index >= 0 && budget.leftMs > 0; index = Math.min(index, best.length) - 1) {
      if (best[index] !== idle) dropTrip(index);
      if (best[index] === idle && best[index - 1] !== idle) cutWait(index);
    }
  }
  return best;
}
