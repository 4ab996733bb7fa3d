// Wires the relaxed planning graph lazily, and propagates a game's state through it.
import type { Game } from '../../engine/game.ts';
import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { Precondition } from '../model/operators.ts';
import type { Party } from '../party.ts';
import { Gate, Reachability } from './gates.ts';
import { instancesOf, type StateTest } from './state-tests.ts';

type Inputs = (gate: Gate) => Gate[];
export type InputByPlace = (place: Id, game: Game, party: Party) => Gate;

const CONNECTIONS_IN_A_RECORD = 4;

export class Network {
  readonly always = new Gate('any');
  readonly never = new Gate('any');
  /** Opens when nothing else will, so that a plan leans on it only if it must. */
  readonly lastResort = new Gate('any');
  /** Gates whose inputs are yet to be made. Making them at once would recurse as deep as the world is long. */
  readonly #unwired: [Gate, Inputs][] = [];
  readonly #tests: [Gate, StateTest][] = [];
  readonly #followers: [Gate, Id, InputByPlace][] = [];

  /** A gate whose inputs are made before the next propagation. With a `test`, it is open from the outset in some states. */
  gate(precondition: Precondition | undefined, inputs: Inputs, test?: StateTest): Gate {
    const gate = new Gate(precondition?.type === 'all' ? 'all' : 'any');
    gate.precondition = precondition;
    if (precondition?.type === 'all') gate.least = precondition.least;
    if (test) this.#tests.push([gate, test]);
    this.#unwired.push([gate, inputs]);
    return gate;
  }

  /** Gives a gate one more input, which depends on where a thing is. */
  follow(gate: Gate, thing: Id, input: InputByPlace): void {
    this.#followers.push([gate, thing, input]);
  }

  propagate(goal: Gate, open: readonly Gate[], game: Game, party: Party, budget: Budget): Reachability {
    const sources = [this.always, ...open];
    const extraOutputs = new Map<Gate, Gate[]>();
    this.#wire(budget);
    for (const [gate, thing, follow] of this.#followers) {
      for (const instance of instancesOf(game, thing)) {
        const place = game.place(instance);
        if (place !== undefined) appendTo(extraOutputs, follow(place, game, party), gate);
      }
      this.#wire(budget);
    }
    for (const [gate, holds] of this.#tests) if (holds(game, party)) sources.push(gate);
    const reachable = new Reachability(goal, extraOutputs);
    reachable.openFrom(sources);
    reachable.openFrom([this.lastResort]);
    return reachable;
  }

  #wire(budget: Budget): void {
    for (let next = this.#unwired.pop(); next; next = this.#unwired.pop()) {
      const [gate, inputs] = next;
      for (const input of inputs(gate)) gate.connect(input);
      budget.spend(gate.inputs.length / CONNECTIONS_IN_A_RECORD);
    }
  }
}
