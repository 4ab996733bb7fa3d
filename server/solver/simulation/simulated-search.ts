// The search over a simulated game, for a lone player. It tries many times the positions that the engine could.
//
// Real games are full of dead ends that no relaxed game can see: a lamp left burning, a match struck too soon. A search
// that has passed one cannot know where it went wrong, so it is begun again, often, and each time a little differently.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Game } from '../../engine/game.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from '../budget.ts';
import type { Move } from '../search/moves.ts';
import { Clocks } from './clocks.ts';
import { Dice } from './dice.ts';
import { type Attempt, Dive } from './dive.ts';
import { HERE, type State, valueAt } from './layout.ts';
import type { Command, Program } from './program.ts';
import { Guide } from './relaxed/guide.ts';
import { shortened, statesOf } from './shorten.ts';
import { Simulator, WON } from './simulator.ts';
import { commandsOn, type Stop, type Terrain, type Trail } from './tour.ts';
import { programOf } from './translate/world.ts';
import { Venues } from './venues.ts';

const SHARE_FOR_PREPARING = 2 / 3;
/** How many expansions the shortest dives may make in vain. */
const PATIENCE = 300;
/** A simulated command costs in proportion to the state that it copies. */
const SLOTS_IN_AN_ENGINE_COMMAND = 4000;
/** Dives take these in turn. Some games reward trying everything, and in others every turn counts. */
const WORTHS_OF_AN_EVENT = [0.5, 1, 0];
const COSTS_OF_A_TURN = [0.05, 0];
/** The part of a step's extra weight that it keeps from one dive to the next. */
const WEIGHT_KEPT = 0.8;

export class SimulatedSearch {
  /** Winning moves, which have yet to be played on the engine. */
  plan: Move[] | undefined;
  expansions = 0;
  readonly #terrain: Terrain;
  readonly #start: Stop;
  readonly #actor: Id;
  readonly #budget: Budget;
  #weights: ReadonlyMap<number, number>;
  #dives = 0;
  #dive: Dive;
  #divesFrom: Stop;
  #best: Attempt | undefined;

  /** Gives nothing for a world that cannot be simulated, or not in the time and the memory. The game is left as it is. */
  static begin(analysis: Analysis, game: Game, actor: Id, budget: Budget): SimulatedSearch | undefined {
    const preparing = budget.part(SHARE_FOR_PREPARING);
    const search = withinBudget(() => {
      const program = programOf(analysis, game, actor, preparing);
      if (!program) return undefined;
      const guide = new Guide(program, program.layout.read(game, actor), preparing);
      return new SimulatedSearch(program, guide, game, actor, budget);
    });
    return search instanceof OutOfBudget ? undefined : search;
  }

  private constructor(program: Program, guide: Guide, game: Game, actor: Id, budget: Budget) {
    const state = program.layout.read(game, actor);
    this.#terrain = {
      simulator: new Simulator(program, new Dice(game)),
      guide,
      venues: new Venues(program),
      clocks: new Clocks(program.layout),
      random: xoroshiro128plus(1),
    };
    [this.#actor, this.#budget, this.#weights] = [actor, budget, new Map()];
    this.#start = { state, trail: { turns: 0 } };
    this.#divesFrom = this.#start;
    this.#dive = this.#newDive();
  }

  /** Roughly how many commands the engine would have run in the same time. */
  get work(): number {
    const { acts, program } = this.#terrain.simulator;
    return (acts * program.layout.size) / SLOTS_IN_AN_ENGINE_COMMAND;
  }

  /** The moves to where the relaxed plan was shortest, with as much left out as there is time to find needless. */
  bestAttempt(budget: Budget): Move[] {
    const [best] = [this.#best, this.#dive.furthest]
      .filter((attempt) => attempt !== undefined)
      .sort((a, b) => a.plan.length - b.plan.length);
    return best ? this.#movesOf(commandsOn(this.#shortened(best, budget).trail)) : [];
  }

  /** Does a little work, and says whether there is reason to go on. */
  advance(): boolean {
    const dive = this.#dive;
    this.#budget.spend();
    this.expansions++;
    const isDry = !dive.advance();
    if (dive.won) this.plan = this.#winningMoves(dive.won);
    if (this.plan || (isDry && this.#divesFrom === this.#start)) return false;
    const isFull = dive.records > this.#budget.recordsLeft;
    if (isDry || isFull || dive.stalledFor >= PATIENCE * luby(this.#dives)) {
      this.#divesFrom = this.#learnFrom(dive.furthest);
      this.#dive = this.#newDive();
    }
    return true;
  }

  /** Gives the place for the next dive: the end of a new best attempt, or else somewhere on its way, or the start. */
  #learnFrom(attempt: Attempt | undefined): Stop {
    if (!attempt) return this.#start;
    const { random } = this.#terrain;
    // What a dive left undone weighs more in the next, which therefore does it sooner.
    const weights = new Map([...this.#weights].map(([step, weight]) => [step, weight * WEIGHT_KEPT]));
    for (const step of attempt.plan) weights.set(step, (weights.get(step) ?? 0) + 1);
    this.#weights = weights;
    if (!this.#best || attempt.plan.length < this.#best.plan.length) {
      // The turns that are saved may be all that it lacked.
      this.#best = this.#shortened(attempt, this.#budget);
      return this.#best;
    }
    if (attempt.plan.length === this.#best.plan.length) this.#best = attempt;
    const commands = commandsOn(this.#best.trail);
    const kept = uniformInt(random, -commands.length, commands.length);
    return kept > 0 ? this.#stopAfter(commands.slice(0, kept)) : this.#start;
  }

  #newDive(): Dive {
    const inTurn = (choices: readonly number[]): number => choices[this.#dives % choices.length] as number;
    const temper = {
      weights: this.#weights,
      worthOfAnEvent: inTurn(WORTHS_OF_AN_EVENT),
      costOfATurn: inTurn(COSTS_OF_A_TURN),
    };
    this.#dives++;
    return new Dive(this.#terrain, temper, this.#divesFrom);
  }

  #winningMoves({ trail }: Stop): Move[] {
    const { simulator } = this.#terrain;
    const isWon = (state: State): boolean => state[simulator.program.layout.ending] === WON;
    return this.#movesOf(shortened(simulator, this.#start.state, commandsOn(trail), isWon, this.#budget));
  }

  #shortened({ trail, plan }: Attempt, budget: Budget): Attempt {
    const { simulator, guide } = this.#terrain;
    const isAsNear = (state: State): boolean =>
      state[simulator.program.layout.ending] === 0 &&
      (guide.planFrom(state)?.length ?? Number.POSITIVE_INFINITY) <= plan.length;
    const stop = this.#stopAfter(shortened(simulator, this.#start.state, commandsOn(trail), isAsNear, budget));
    return { ...stop, plan: guide.planFrom(stop.state) ?? plan };
  }

  #stopAfter(commands: readonly Command[]): Stop {
    const extended = (previous: Trail, command: Command): Trail => ({ previous, command, turns: previous.turns + 1 });
    const state = statesOf(this.#terrain.simulator, this.#start.state, commands).at(-1) as State;
    return { state, trail: commands.reduce(extended, this.#start.trail) };
  }

  #movesOf(commands: readonly Command[]): Move[] {
    const { simulator } = this.#terrain;
    const { layout, idle } = simulator.program;
    const rooms = statesOf(simulator, this.#start.state, commands).map((state) => layout.textOf(valueAt(state, HERE)));
    return commands.map((command, index) => ({
      actor: this.#actor,
      room: rooms[index] as Id,
      line: command.line,
      to: command.to === undefined ? undefined : rooms[index + 1],
      isIdle: command === idle,
    }));
  }
}

/** The Luby sequence, 1 1 2 1 1 2 4 1 ..., which is within a small factor of the best lengths between restarts. */
function luby(index: number): number {
  const half = 2 ** Math.floor(Math.log2(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}
