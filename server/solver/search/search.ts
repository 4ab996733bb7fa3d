// Greedy best-first search over the real engine, guided by the relaxed plan. Its helpful actions and the exits are
// tried first, and all other commands later, so the search is complete.

import type { Game } from '../../engine/game.ts';
import { roomOf } from '../../engine/players.ts';
import { extinguish } from '../../engine/verbs/light.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import { mayChangeRole } from '../party.ts';
import { Explorer, movesTo, type Position } from './explorer.ts';
import { Frontier } from './frontier.ts';
import { type Estimate, estimateOf, NO_ESTIMATE } from './heuristic.ts';
import { isErrand, type Move } from './moves.ts';
import { indexPatterns, type Option, type PatternIndex } from './options.ts';
import { type Pruning, pruningFor } from './pruning.ts';

/** A position is estimated, and then its moves are tried in instalments. */
type Stage = 'estimate' | 'helpful' | 'commands' | 'reversals' | 'tricks';

interface Task {
  readonly position: Position;
  /** The heuristic is deferred: this is the parent's until the position's own is worked out, and a mere walk keeps it. */
  readonly estimate: Estimate;
  readonly stage: Stage;
  /** The least distance on the way here, and the cost of the unhelpful commands that have been used since. */
  readonly best: number;
  readonly detours: number;
  /** Helpful and novel commands on the way here. Of equals, the position that has had more goes first. */
  readonly gains: number;
  /** What it costs that positions like this have come before, or that it is off the relaxed plan's way. */
  readonly staleness: number;
  /** How many moves in a row have done what the relaxed plan calls for, be it to wait or to fight, to no effect yet. */
  readonly persisted: number;
}

/**
 * Lines that cheat the clock are wanted for a proof far more often than for a win, so they wait until the rest are
 * tried.
 */
const STAGE_COSTS: Record<Stage, number> = { estimate: 0, helpful: 0, commands: 1, reversals: 5, tricks: 0 };
/** Dying is a way to travel, but not one to recommend while there is another. */
const COST_OF_DYING = 5;
const COST_OF_STRAYING = 0.5;
const COST_OF_WASTE = 1.25;
/** Persisting costs as much as straying for this many moves, and then more each time that their number doubles. */
const PATIENT_MOVES = 32;
const MOST_GAINS = 1000;
/** One part in this many of the work goes to positions that look less promising. */
const SHARE_IN_TURN = 5;

function rankOf({ estimate, stage, detours, gains, staleness }: Task): number {
  const cost = estimate.distance + detours + STAGE_COSTS[stage] + staleness;
  return cost - Math.min(gains, MOST_GAINS - 1) / MOST_GAINS / 2;
}

export class Search {
  /** The winning moves, once they are found. */
  plan: Move[] | undefined;
  /** The dead end that had looked nearest to a win. */
  nearMiss: { readonly distance: number; readonly position: Position } | undefined;
  /** Of the positions that are not known to be lost, the one that looks nearest to a win. */
  furthest: Position | undefined;
  readonly explorer: Explorer;
  readonly analysis: Analysis;
  readonly game: Game;
  readonly party: Party;
  readonly #budget: Budget;
  readonly #pruning: Pruning;
  readonly #mayChangeRole: boolean;
  readonly #frontier = new Frontier<Task>();
  readonly #forTricks: Task[] = [];
  readonly #extinguishing: PatternIndex;
  readonly #progressMoves = new WeakSet<Move>();
  readonly #outlines = new Map<bigint, number>();
  readonly #events = new Set<string>();
  leastDistance = Number.POSITIVE_INFINITY;
  work = 0;
  #workInTurn = 0;

  /** The search takes the game over, and leaves it in any state. */
  constructor(analysis: Analysis, game: Game, party: Party, budget: Budget) {
    this.analysis = analysis;
    this.game = game;
    this.party = party;
    this.#budget = budget;
    this.#mayChangeRole = mayChangeRole(game, party);
    this.#pruning = pruningFor(analysis, game, party);
    this.explorer = new Explorer(analysis, game, party, budget);
    this.#extinguishing = indexPatterns([...game.world.fuelled].map((x) => ({ verb: extinguish, x, y: '' })));
    const [estimate, best] = [NO_ESTIMATE, NO_ESTIMATE.distance];
    const position = this.explorer.root;
    this.#add({ position, estimate, stage: 'estimate', best, detours: 0, gains: 0, staleness: 0, persisted: 0 });
  }

  /** Whether running out of work without a plan proves that there is none. */
  get isProof(): boolean {
    const isLostOutright = this.nearMiss?.position === this.explorer.root;
    return (
      this.analysis.isWhole &&
      !this.#mayChangeRole &&
      (isLostOutright || (this.#pruning.isComplete && this.explorer.sawAll))
    );
  }

  /** Does one task, and says whether there is reason to go on. */
  advance(): boolean {
    this.#budget.spend();
    const isInTurn = this.#workInTurn * SHARE_IN_TURN < this.work;
    const task = (isInTurn ? this.#frontier.takeInTurn() : this.#frontier.takeBest()) ?? this.#forTricks.pop();
    if (!task) return false;
    const { explorer } = this;
    const [workBefore, attemptsBefore] = [this.work++, explorer.attempts];
    explorer.visit(task.position);
    if (task.stage === 'estimate') this.#estimate(task);
    else if (task.stage === 'helpful') this.#tryHelpful(task);
    else if (task.stage === 'tricks') this.#tryTricks(task);
    else this.#tryRest(task, task.stage);
    this.work += explorer.attempts - attemptsBefore;
    if (isInTurn) this.#workInTurn += this.work - workBefore;
    return !this.plan;
  }

  #estimate(task: Task): void {
    const estimate = estimateOf(this.analysis, this.game, this.party, this.#budget);
    if (!estimate) {
      const { distance } = task.estimate;
      if (!this.nearMiss || distance < this.nearMiss.distance) this.nearMiss = { distance, position: task.position };
      return;
    }
    const { distance } = estimate;
    if (distance < this.leastDistance) [this.leastDistance, this.furthest] = [distance, task.position];
    this.work += distance;
    this.#budget.spend(distance);
    if (distance < task.best && task.position.move) this.#progressMoves.add(task.position.move);
    const progress = distance < task.best ? { best: distance, detours: 0 } : {};
    this.#add({ ...task, ...progress, estimate, stage: 'helpful' });
  }

  #tryHelpful(task: Task): void {
    const { explorer } = this;
    for (const option of explorer.matching(this.#pruning.pickUps)) {
      // Whatever can be done without a safe item can be done with it, so no other move need be tried.
      const next = option.action?.phrases.length === 0 && explorer.attempt(task.position, option);
      if (next && !next.ending) {
        this.#consider(task, next, true);
        return;
      }
    }
    // Waiting is tried first, so that a command which does no more than pass the time is not taken for a step.
    this.#try(task, [...explorer.walks(), ...this.#savingFuel(), ...explorer.matching(task.estimate.helpful)]);
    this.#add({ ...task, stage: 'commands' });
  }

  /** Putting out a light that is not needed here, to save its fuel. */
  #savingFuel(): Option[] {
    const isBurning = (thing: Id): boolean => Boolean(this.game.get(thing, 'lit'));
    const wastes = (actor: Id): boolean =>
      !this.game.world.darkness.has(roomOf(this.game, actor)) && this.game.contents(actor).some(isBurning);
    const isAnyBurning = this.#extinguishing.size > 0 && this.party.actors.some(wastes);
    return isAnyBurning
      ? this.explorer.matching(this.#extinguishing).filter(({ action }) => isBurning(action?.command?.x ?? ''))
      : [];
  }

  #tryRest(task: Task, stage: 'commands' | 'reversals'): void {
    const { isTimed, watchesCommands } = this.analysis.timing;
    this.#try(task, this.explorer.matching(this.#pruning[stage], task.position));
    if (stage === 'commands' && this.#pruning.reversals.size > 0) this.#add({ ...task, stage: 'reversals' });
    if (stage === 'commands' && (isTimed || watchesCommands)) this.#forTricks.push({ ...task, stage: 'tricks' });
  }

  #tryTricks(task: Task): void {
    const { commands, reversals, everything } = this.#pruning;
    this.#try(task, this.explorer.matching(everything));
    this.#try(task, this.explorer.tricks(everything.size > 0 ? [everything] : [commands, reversals]));
  }

  #try(task: Task, options: readonly Option[]): void {
    for (const option of options) {
      const next = this.explorer.attempt(task.position, option);
      if (next) this.#consider(task, next);
    }
  }

  #consider(task: Task, position: Position, isForced = false): void {
    const { ending, event } = position;
    const move = position.move as Move;
    if (ending && ending === this.analysis.goal) this.plan ??= movesTo(position, this.#progressMoves);
    if (!this.explorer.admit(position)) return;

    // Where the estimate is blind to an obstacle, doing what has not been done yet is the best way round it.
    // A helpful command, such as lighting a lamp, may be in vain in one room and not in the next.
    const novelty = `${task.best} ${event} ${task.stage === 'helpful' ? move.room : ''}`;
    const isChosen = task.stage === 'commands' || (task.stage === 'helpful' && isErrand(move));
    const isNovel = isChosen && event !== 0n && !this.#events.has(novelty);
    if (isNovel) this.#events.add(novelty);
    const cost = isNovel ? 0 : Math.max(STAGE_COSTS[task.stage], Number(isChosen && event !== 0n && !isForced));
    const isCalledFor = move.isIdle ? task.estimate.waits : task.stage === 'helpful' && isChosen && position.isDone;
    const persisted = isCalledFor && event === 0n ? task.persisted + 1 : 0;
    this.#add({
      ...task,
      position,
      persisted,
      staleness: this.#stalenessOf(task, position, persisted) + (position.isWasteful ? COST_OF_WASTE : 0),
      stage: event === 0n ? 'helpful' : 'estimate',
      detours: task.detours + cost + (ending ? COST_OF_DYING : 0),
      gains: task.gains + Number(isNovel || isForced),
    });
  }

  #stalenessOf({ estimate }: Task, { outline, company, move }: Position, persisted: number): number {
    const repeats = this.#outlines.get(outline + company) ?? 0;
    this.#outlines.set(outline + company, repeats + 1);
    if (persisted > 0) return COST_OF_STRAYING + Math.floor(Math.log2(1 + persisted / PATIENT_MOVES));
    const isAstray = move?.to !== undefined && !estimate.rooms.has(move.to);
    // Where things keep moving, to come back later is not to come back to the same.
    const perDoubling = this.analysis.timing.background.size > 0 ? 0.5 : 1;
    return Math.ceil(Math.log2(1 + repeats)) * perDoubling + (isAstray ? COST_OF_STRAYING : 0);
  }

  #add(task: Task): void {
    this.#frontier.add(rankOf(task), task);
  }
}
