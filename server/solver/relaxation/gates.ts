// A network of AND and OR gates in which a gate, once open, stays open.
import type { Cue, Operator, Precondition } from '../model/operators.ts';

export class Gate {
  /** 'tally' opens like 'any', but a plan that passes through it wants every open input, as for a counter. */
  readonly mode: 'all' | 'any' | 'tally';
  readonly inputs: Gate[] = [];
  readonly outputs: Gate[] = [];
  /** What it stands for, where that can be put into words. */
  need: Precondition | undefined;
  operator: Operator | undefined;
  cue: Cue | undefined;
  /** The input that opened it, in the last flood that did. */
  opener: Gate | undefined;
  /** How many gates opened before it, in that flood. */
  order = 0;
  openedIn = 0;
  countedIn = 0;
  inputsOpen = 0;

  constructor(mode: Gate['mode'], inputs: readonly Gate[] = []) {
    this.mode = mode;
    for (const input of inputs) this.connect(input);
  }

  connect(input: Gate): void {
    this.inputs.push(input);
    input.outputs.push(this);
  }
}

let floods = 0;

/** One run of the network. Its marks are kept on the gates, so only the latest flood of a network can be asked. */
export class Flood {
  readonly #number = ++floods;
  #opened = 0;
  /** Connections that hold for this flood alone. */
  readonly #extraOutputs: ReadonlyMap<Gate, readonly Gate[]>;

  constructor(extraOutputs: ReadonlyMap<Gate, readonly Gate[]>) {
    this.#extraOutputs = extraOutputs;
  }

  isOpen(gate: Gate): boolean {
    return gate.openedIn === this.#number;
  }

  /** Opens these gates and all that follow from them, nearest first. */
  pour(sources: readonly Gate[]): void {
    const queue: Gate[] = [];
    const signal = (gate: Gate, opener: Gate | undefined): void => {
      if (this.isOpen(gate)) return;
      if (gate.mode === 'all' && opener) {
        gate.inputsOpen = gate.countedIn === this.#number ? gate.inputsOpen + 1 : 1;
        gate.countedIn = this.#number;
        if (gate.inputsOpen < gate.inputs.length) return;
      }
      gate.openedIn = this.#number;
      gate.opener = opener;
      gate.order = this.#opened++;
      queue.push(gate);
    };
    for (const source of sources) signal(source, undefined);
    for (const gate of queue) {
      for (const output of gate.outputs) signal(output, gate);
      const extras = this.#extraOutputs.get(gate);
      if (extras) for (const output of extras) signal(output, gate);
    }
  }

  /** The gates by which some open gates came to open. */
  supportOf(goals: readonly Gate[]): Set<Gate> {
    const support = new Set(goals);
    for (const gate of support) {
      if (!gate.opener) continue;
      if (gate.mode === 'any') support.add(gate.opener);
      else for (const input of gate.inputs) if (this.isOpen(input)) support.add(input);
    }
    return support;
  }
}
