// AND and OR gates in flat arrays, through which a relaxed plan is found in tens of microseconds.

import type { Budget } from '../../budget.ts';

export type Gate = number;

export const OPEN: Gate = 0;
export const SHUT: Gate = 1;

const NONE = -1;
const GATES_IN_A_RECORD = 2;

const at = (array: Int32Array, index: number): number => array[index] as number;

/** A circuit while it is being put together. */
export class Wiring {
  readonly inputs: Gate[][] = [[], []];
  readonly needsAll: boolean[] = [false, false];
  /** For a gate that stands for doing something, the number of that step. */
  readonly steps: (number | undefined)[] = [undefined, undefined];
  readonly #joins = new Map<string, Gate>();
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** An OR gate whose inputs are connected later. */
  add(): Gate {
    return this.#gate(false, []);
  }

  connect(input: Gate, gate: Gate): void {
    const inputs = this.inputs[gate] as Gate[];
    if (input !== SHUT && !inputs.includes(input)) inputs.push(input);
  }

  step(input: Gate, step: number): Gate {
    return this.#gate(true, [input], step);
  }

  all(gates: readonly Gate[]): Gate {
    return this.#join(true, gates, OPEN, SHUT);
  }

  any(gates: readonly Gate[]): Gate {
    return this.#join(false, gates, SHUT, OPEN);
  }

  /** The gates without which this one cannot open, going back through AND gates alone. */
  necessaryFor(gate: Gate): Gate[] {
    return this.needsAll[gate] ? (this.inputs[gate] ?? []).flatMap((input) => this.necessaryFor(input)) : [gate];
  }

  #join(needsAll: boolean, gates: readonly Gate[], neutral: Gate, decisive: Gate): Gate {
    if (gates.includes(decisive)) return decisive;
    const inputs = [...new Set(gates)].filter((gate) => gate !== neutral).sort((a, b) => a - b);
    if (inputs.length < 2) return inputs[0] ?? neutral;
    const key = `${needsAll} ${inputs}`;
    const gate = this.#joins.get(key) ?? this.#gate(needsAll, inputs);
    this.#joins.set(key, gate);
    return gate;
  }

  #gate(needsAll: boolean, inputs: Gate[], step?: number): Gate {
    this.#budget.spend(1 / GATES_IN_A_RECORD);
    this.needsAll.push(needsAll);
    this.steps.push(step);
    return this.inputs.push(inputs) - 1;
  }
}

/** What a state does to a circuit: it opens some gates, and makes others follow from one more input. */
export interface Signals {
  readonly open: readonly Gate[];
  /** Each input, and then the gate that follows from it. */
  readonly links: readonly Gate[];
}

export class Circuit {
  readonly #wiring: Wiring;
  readonly #goal: Gate;
  /** The outputs of all gates, end to end, and where those of each gate begin. */
  readonly #outputs: Int32Array;
  readonly #firstOutput: Int32Array;
  readonly #inputsNeeded: Int32Array;
  readonly #inputsMissing: Int32Array;
  /** The input that opened each gate, and whether that was the state's doing. */
  readonly #opener: Int32Array;
  readonly #isGiven: Int32Array;
  readonly #isInPlan: Int32Array;
  readonly #queue: Int32Array;
  /** The links from each gate, as a chain of indexes into the signals' links. */
  readonly #firstLink: Int32Array;
  readonly #nextLink: Int32Array;

  /** `linked` are the gates that a state may use as inputs. Those that lead to none of these nor the goal are cut off. */
  constructor(wiring: Wiring, goal: Gate, linked: readonly Gate[]) {
    const { inputs, needsAll } = wiring;
    const outputs = inputs.map((): Gate[] => []);
    const useful = new Set([goal, ...linked]);
    for (const gate of useful) {
      for (const input of inputs[gate] ?? []) {
        outputs[input]?.push(gate);
        useful.add(input);
      }
    }
    const column = (): Int32Array => new Int32Array(inputs.length + 1);
    [this.#wiring, this.#goal, this.#outputs] = [wiring, goal, Int32Array.from(outputs.flat())];
    this.#inputsNeeded = Int32Array.from(inputs, ({ length }, gate) => (needsAll[gate] ? length : 1));
    [this.#firstOutput, this.#inputsMissing, this.#opener, this.#isGiven] = [column(), column(), column(), column()];
    [this.#isInPlan, this.#queue, this.#firstLink, this.#nextLink] = [column(), column(), column(), column()];
    for (const [gate, { length }] of outputs.entries())
      this.#firstOutput[gate + 1] = at(this.#firstOutput, gate) + length;
  }

  /** The steps of a relaxed plan, unless not even the relaxed game can be won. */
  plan(signals: Signals): number[] | undefined {
    return this.#propagate(signals) ? this.#extract() : undefined;
  }

  /** Whether the latest plan relies on a gate. */
  isInPlan(gate: Gate): boolean {
    return this.#isInPlan[gate] === 1;
  }

  /** Whether the latest plan has still to bring a gate about. */
  isSought(gate: Gate): boolean {
    return this.isInPlan(gate) && this.#isGiven[gate] === 0;
  }

  /** Opens gates in layers, a step at a time, so that each is opened by its shortest chain of steps. */
  #propagate({ open, links }: Signals): boolean {
    const [missing, opener, isGiven, queue] = [this.#inputsMissing, this.#opener, this.#isGiven, this.#queue];
    const [outputs, firstOutput, firstLink, nextLink] = [
      this.#outputs,
      this.#firstOutput,
      this.#firstLink,
      this.#nextLink,
    ];
    const { steps } = this.#wiring;
    const nextLayer: Gate[] = [];
    let [head, tail] = [0, 0];
    const signal = (gate: Gate, input: Gate, given: number): void => {
      missing[gate] = at(missing, gate) - 1;
      if (missing[gate] !== 0) return;
      opener[gate] = input;
      isGiven[gate] = given;
      if (steps[gate] === undefined) queue[tail++] = gate;
      else nextLayer.push(gate);
    };
    missing.set(this.#inputsNeeded);
    firstLink.fill(NONE);
    for (const gate of open) signal(gate, NONE, 1);
    for (let link = 0; link < links.length; link += 2) {
      nextLink[link] = at(firstLink, links[link] as Gate);
      firstLink[links[link] as Gate] = link;
    }
    while (at(missing, this.#goal) > 0) {
      if (head === tail) for (const gate of nextLayer.splice(0)) queue[tail++] = gate;
      if (head === tail) return false;
      const gate = at(queue, head++);
      for (let index = at(firstOutput, gate), end = at(firstOutput, gate + 1); index < end; index++)
        signal(at(outputs, index), gate, 0);
      for (let link = at(firstLink, gate); link !== NONE; link = at(nextLink, link))
        signal(links[link + 1] as Gate, gate, 1);
    }
    return true;
  }

  #extract(): number[] {
    const { inputs, needsAll, steps } = this.#wiring;
    const isInPlan = this.#isInPlan.fill(0);
    const [pending, plan] = [[this.#goal], [] as number[]];
    for (let gate = pending.pop(); gate !== undefined; gate = pending.pop()) {
      if (gate === NONE || isInPlan[gate] === 1) continue;
      isInPlan[gate] = 1;
      const step = steps[gate];
      if (step !== undefined && !plan.includes(step)) plan.push(step);
      if (needsAll[gate]) pending.push(...(inputs[gate] as Gate[]));
      else pending.push(at(this.#opener, gate));
    }
    return plan;
  }
}
