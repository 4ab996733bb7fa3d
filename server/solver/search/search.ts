// Best-first search over the real engine. The relaxed game says how far off the win is and which commands bring it
// nearer. Those and the exits are tried first, and all other commands later, so nothing that matters is left out.
import type { Game } from '../../engine/game.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import { Explorer, movesTo, type Position } from './explorer.ts';
import { Frontier } from './frontier.ts';
import type { Move } from './moves.ts';
import { type CueIndex, indexCues, type Option } from './options.ts';
import { type Pruning, pruningFor } from './pruning.ts';

interface Estimate {
  /** How many deeds, other than walking, win the relaxed game. */
  readonly distance: number;
  readonly helpful: CueIndex;
}

interface Task {
  readonly position: Position;
  /** The parent's, until this position's own is worked out. A mere walk keeps it. */
  readonly estimate: Estimate;
  readonly stage: 'estimate' | 'helpful' | 'rest';
  /** The least distance on the way here, and how many unhelpful commands have been used since. */
  readonly best: number;
  readonly detours: number;
  /** Helpful commands on the way here. Of equals, the position that has had more goes first. */
  readonly gains: number;
  /** How many positions with this outline came before. */
  readonly repeats: number;
}

const DETOUR_COST = 2;
const MOST_GAINS = 1000;
/** One part in this many of the work goes to positions that look less promising. */
const SHARE_IN_TURN = 5;

function rankOf({ estimate, stage, detours, gains, repeats }: Task): number {
  const cost =
    estimate.distance + DETOUR_COST * (detours + Number(stage === 'rest')) + Math.ceil(Math.log2(1 + repeats));
  return cost - Math.min(gains, MOST_GAINS - 1) / MOST_GAINS;
}

export class Search {
  /** The winning moves, once they are found. */
  plan: Move[] | undefined;
  /** The moves to the dead end that had looked nearest to a win. */
  nearMiss: { readonly distance: number; readonly position: Position } | undefined;
  readonly explorer: Explorer;
  readonly #analysis: Analysis;
  readonly #game: Game;
  readonly #party: Party;
  readonly #budget: Budget;
  readonly #pruning: Pruning;
  readonly #frontier = new Frontier<Task>();
  readonly #outlines = new Map<bigint, number>();
  #work = 0;
  #workInTurn = 0;

  /** The search takes the game over, and leaves it in any state. */
  constructor(analysis: Analysis, game: Game, party: Party, budget: Budget) {
    this.#analysis = analysis;
    this.#game = game;
    this.#party = party;
    this.#budget = budget;
    this.#pruning = pruningFor(analysis, game, party);
    this.explorer = new Explorer(analysis, game, party, budget);
    const estimate = { distance: Number.MAX_SAFE_INTEGER, helpful: new Map() };
    const position = this.explorer.root;
    this.#add({ position, estimate, stage: 'estimate', best: estimate.distance, detours: 0, gains: 0, repeats: 0 });
  }

  /** Whether running out of work without a plan proves that there is none. */
  get isProof(): boolean {
    return this.#pruning.isComplete && this.explorer.sawAll;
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
    else this.#try({ ...task, detours: task.detours + 1 }, this.explorer.cued(this.#pruning.commands));
    if (isInTurn) this.#workInTurn += this.#work - workBefore;
    return !this.plan;
  }

  #estimate(task: Task): void {
    const { relaxation } = this.#analysis;
    const flood = relaxation.flood(this.#game, this.#party);
    if (!flood.isOpen(relaxation.goal)) {
      const { distance } = task.estimate;
      if (!this.nearMiss || distance < this.nearMiss.distance) this.nearMiss = { distance, position: task.position };
      return;
    }
    const steps = [...flood.supportOf(relaxation.goal)].filter(({ deed }) => deed && !deed.exit);
    const distance = new Set(steps.map(({ deed }) => deed)).size;
    const estimate = { distance, helpful: indexCues(new Set(steps.flatMap(({ cue }) => cue ?? []))) };
    this.#work += distance;
    this.#budget.spend(distance);
    const progress = distance < task.best ? { best: distance, detours: 0 } : {};
    this.#add({ ...task, ...progress, estimate, stage: 'helpful' });
  }

  #tryHelpful(task: Task): void {
    const { explorer } = this;
    const gained = { ...task, gains: task.gains + 1 };
    for (const option of explorer.cued(this.#pruning.pickUps)) {
      // Whatever can be done without a keeper can be done with it, so no other move need be tried.
      const next = option.action?.phrases.length === 0 && explorer.attempt(task.position, option);
      if (next && !next.ending) {
        this.#consider(gained, next);
        return;
      }
    }
    this.#try(gained, explorer.cued(task.estimate.helpful));
    this.#try(task, explorer.walks());
    if (this.#pruning.commands.size > 0) this.#add({ ...task, stage: 'rest' });
  }

  #try(task: Task, options: readonly Option[]): void {
    for (const option of options) {
      this.#work++;
      const next = this.explorer.attempt(task.position, option);
      if (next) this.#consider(task, next);
    }
  }

  #consider(task: Task, position: Position): void {
    if (position.ending && position.ending === this.#analysis.goal) this.plan ??= movesTo(position);
    if (!this.explorer.admit(position)) return;
    const repeats = this.#outlines.get(position.outline) ?? 0;
    this.#outlines.set(position.outline, repeats + 1);
    // Dying is a way to travel, but not one to recommend while there is another.
    const detours = task.detours + (position.ending ? DETOUR_COST : 0);
    this.#add({ ...task, position, repeats, detours, stage: position.isEventful ? 'estimate' : 'helpful' });
  }

  #add(task: Task): void {
    this.#frontier.add(rankOf(task), task);
  }
}
