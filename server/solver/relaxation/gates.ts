// The relaxed planning graph, as AND and OR gates. A gate, once open, stays open.
import type { Id } from '../../world/world.ts';
import type { CommandPattern, Operator, Precondition } from '../model/operators.ts';

export class Gate {
  /** 'tally' opens like 'any', but a plan that passes through it wants every open input, as for a counter. */
  readonly mode: 'all' | 'any' | 'tally';
  /** How many inputs open an 'all', if not every one is needed. */
  least: number | undefined;
  readonly inputs: Gate[] = [];
  readonly outputs: Gate[] = [];
  /** What it stands for, where that can be put into words. */
  precondition: Precondition | undefined;
  operator: Operator | undefined;
  pattern: CommandPattern | undefined;
  /** Where players are told apart: the index in the party of the one who does this. */
  doer: number | undefined;
  /** A step that only a party needs: being handed a thing by a companion, or standing in a room for one. */
  favour: { readonly thing: Id; readonly giver: number } | { readonly station: Id } | undefined;
  /** The best supporter: the input that opened the gate, in the last propagation that did. */
  opener: Gate | undefined;
  /** How many gates opened before this one, in that propagation. */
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

let propagations = 0;

/** Which gates open from one state. The marks are kept on the gates, so only a network's latest result can be asked. */
export class Reachability {
  readonly #number = ++propagations;
  #opened = 0;
  /** Connections that hold for this state alone. */
  readonly #extraOutputs: ReadonlyMap<Gate, readonly Gate[]>;

  readonly #goal: Gate;

  constructor(goal: Gate, extraOutputs: ReadonlyMap<Gate, readonly Gate[]>) {
    this.#goal = goal;
    this.#extraOutputs = extraOutputs;
  }

  /** False is a proof that the real game cannot be won. */
  get mayWin(): boolean {
    return this.isOpen(this.#goal);
  }

  isOpen(gate: Gate): boolean {
    return gate.openedIn === this.#number;
  }

  /** Opens these gates and all that follow from them, nearest first. */
  openFrom(sources: readonly Gate[]): void {
    const queue: Gate[] = [];
    const signal = (gate: Gate, opener: Gate | undefined): void => {
      if (this.isOpen(gate)) return;
      if (gate.mode === 'all' && opener) {
        gate.inputsOpen = gate.countedIn === this.#number ? gate.inputsOpen + 1 : 1;
        gate.countedIn = this.#number;
        if (gate.inputsOpen < (gate.least ?? gate.inputs.length)) return;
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

  /** Extracts the relaxed plan: the gates by which these open gates came to open. */
  relaxedPlanFor(goals: readonly Gate[]): Set<Gate> {
    const support = new Set(goals);
    for (const gate of support) {
      if (!gate.opener) continue;
      if (gate.mode === 'any') support.add(gate.opener);
      else {
        const last = gate.least === undefined ? Number.POSITIVE_INFINITY : gate.opener.order;
        for (const input of gate.inputs) if (this.isOpen(input) && input.order <= last) support.add(input);
      }
    }
    return support;
  }
}
