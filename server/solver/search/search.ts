// Best-first search over the real engine. The relaxed game says how far off the win is and which commands bring it
// nearer. Those and the exits are tried first, and all other commands later, so nothing that matters is left out.
import type { Game } from '../../engine/game.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import { type Estimate, estimateOf } from './estimate.ts';
import { Explorer, movesTo, type Position } from './explorer.ts';
import { Frontier } from './frontier.ts';
import type { Move } from './moves.ts';
import type { Option } from './options.ts';
import { type Pruning, pruningFor } from './pruning.ts';

/** A position is estimated, and then its moves are tried in three instalments. */
type Stage = 'estimate' | 'helpful' | 'commands' | 'partings';

interface Task {
  readonly position: Position;
  /** The parent's, until this position's own is worked out. A mere walk keeps it. */
  readonly estimate: Estimate;
  readonly stage: Stage;
  /** The least distance on the way here, and the cost of the unhelpful commands that have been used since. */
  readonly best: number;
  readonly detours: number;
  /** Helpful and novel commands on the way here. Of equals, the position that has had more goes first. */
  readonly gains: number;
  /** How many positions with this outline came before. */
  readonly repeats: number;
}

const STAGE_COSTS: Record<Stage, number> = { estimate: 0, helpful: 0, commands: 1, partings: 5 };
/** Dying is a way to travel, but not one to recommend while there is another. */
const COST_OF_DYING = 5;
const MOST_GAINS = 1000;
/** One part in this many of the work goes to positions that look less promising. */
const SHARE_IN_TURN = 5;

function rankOf({ estimate, stage, detours, gains, repeats }: Task): number {
  const cost = estimate.distance + detours + STAGE_COSTS[stage] + Math.ceil(Math.log2(1 + repeats));
  return cost - Math.min(gains, MOST_GAINS - 1) / MOST_GAINS;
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
  readonly #frontier = new Frontier<Task>();
  readonly #outlines = new Map<bigint, number>();
  readonly #events = new Set<string>();
  #leastDistance = Number.POSITIVE_INFINITY;
  #work = 0;
  #workInTurn = 0;

  /** The search takes the game over, and leaves it in any state. */
  constructor(analysis: Analysis, game: Game, party: Party, budget: Budget) {
    this.analysis = analysis;
    this.game = game;
    this.party = party;
    this.#budget = budget;
    this.#pruning = pruningFor(analysis, game, party);
    this.explorer = new Explorer(analysis, game, party, budget);
    const estimate = { distance: Number.MAX_SAFE_INTEGER, helpful: new Map() };
    const position = this.explorer.root;
    this.#add({ position, estimate, stage: 'estimate', best: estimate.distance, detours: 0, gains: 0, repeats: 0 });
  }

  /** Whether running out of work without a plan proves that there is none. */
  get isProof(): boolean {
    const isLostOutright = this.nearMiss?.position === this.explorer.root;
    return this.analysis.isWhole && (isLostOutright || (this.#pruning.isComplete && this.explorer.sawAll));
  }

  /** Does one task, and says whether there is reason to go on. */
  advance(): boolean {
    this.#budget.spend();
    const isInTurn = this.#workInTurn * SHARE_IN_TURN < this.#work;
    const task = isInTurn ? this.#frontier.takeInTurn() : this.#frontier.takeBest();
    if (!task) return false;
    const workBefore = this.#work++;
    this.explorer.visit(task.position);
    if (task.stage === 'estimate') this.#estimate(task);
    else if (task.stage === 'helpful') this.#tryHelpful(task);
    else this.#tryRest(task, task.stage);
    if (isInTurn) this.#workInTurn += this.#work - workBefore;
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
    if (distance < this.#leastDistance) [this.#leastDistance, this.furthest] = [distance, task.position];
    this.#work += distance;
    this.#budget.spend(distance);
    const progress = distance < task.best ? { best: distance, detours: 0 } : {};
    this.#add({ ...task, ...progress, estimate, stage: 'helpful' });
  }

  #tryHelpful(task: Task): void {
    const { explorer } = this;
    for (const option of explorer.cued(this.#pruning.pickUps)) {
      // Whatever can be done without a keeper can be done with it, so no other move need be tried.
      const next = option.action?.phrases.length === 0 && explorer.attempt(task.position, option);
      if (next && !next.ending) {
        this.#consider(task, next, true);
        return;
      }
    }
    this.#try(task, [...explorer.cued(task.estimate.helpful), ...explorer.walks()]);
    this.#add({ ...task, stage: 'commands' });
  }

  #tryRest(task: Task, stage: 'commands' | 'partings'): void {
    this.#try(task, this.explorer.cued(this.#pruning[stage]));
    if (stage === 'commands' && this.#pruning.partings.size > 0) this.#add({ ...task, stage: 'partings' });
  }

  #try(task: Task, options: readonly Option[]): void {
    for (const option of options) {
      this.#work++;
      const next = this.explorer.attempt(task.position, option);
      if (next) this.#consider(task, next);
    }
  }

  #consider(task: Task, position: Position, isForced = false): void {
    const { ending, outline, event, move } = position;
    if (ending && ending === this.analysis.goal) this.plan ??= movesTo(position);
    if (!this.explorer.admit(position)) return;
    const repeats = this.#outlines.get(outline) ?? 0;
    this.#outlines.set(outline, repeats + 1);

    // Where the estimate is blind to an obstacle, doing what has not been done yet is the best way round it.
    const novelty = `${task.best} ${event}`;
    const isChosen = task.stage === 'commands' || (task.stage === 'helpful' && move?.to === undefined);
    const isNovel = isChosen && event !== 0n && !this.#events.has(novelty);
    if (isNovel) this.#events.add(novelty);
    const cost = isNovel ? 0 : Math.max(STAGE_COSTS[task.stage], Number(isChosen && event !== 0n && !isForced));
    this.#add({
      ...task,
      position,
      repeats,
      stage: event === 0n ? 'helpful' : 'estimate',
      detours: task.detours + cost + (ending ? COST_OF_DYING : 0),
      gains: task.gains + Number(isNovel || isForced),
    });
  }

  #add(task: Task): void {
    this.#frontier.add(rankOf(task), task);
  }
}
