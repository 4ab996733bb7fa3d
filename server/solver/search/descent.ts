// One best-first search over outings, with several queues and a preference for what is novel.

import type { Game } from '../../engine/game.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import type { Position } from './explorer.ts';
import { movesTo } from './explorer.ts';
import { Frontier } from './frontier.ts';
import type { Estimate } from './heuristic.ts';
import { estimateOf, NO_ESTIMATE } from './heuristic.ts';
import type { Move } from './moves.ts';
import type { Outings } from './outings.ts';
import { replayPlan } from './trim.ts';

interface Node {
  readonly position: Position;
  /** The parent's, until this position's turn first comes. */
  estimate: Estimate;
  stage: 'estimate' | 'helpful' | 'all' | 'done';
  outings?: Iterator<Position>;
  /** The least distance on the way here, and the cost of the outings that have been made since. */
  best: number;
  detours: number;
  /** How many novel outings led here. */
  readonly gains: number;
}

const STAGE_COSTS = { estimate: 0, helpful: 0, all: 1.5, done: 0 };
const COST_OF_A_DETOUR = 1;
/** For doing again what has been tried at this distance from the win. */
const COST_OF_REPEATING = 3;
/** For each time that the same position has been met, but for the dice and the clock. */
const COST_OF_RETURNING = 2;
const COST_OF_DYING = 8;
const MOST_GAINS = 1000;
const HEAD_START = 300;
const MARKS_FOR_A_NODE = 20;

interface Queue {
  readonly frontier: Frontier<Node>;
  readonly rankOf: (node: Node) => number;
  /** Whether it takes from every rank in turn, so that a blind alley cannot hold the search. */
  readonly isInTurn?: boolean;
  /** Its part of the work. */
  readonly share: number;
  work: number;
}

/** What the descents of one search share. */
export interface Ground {
  readonly analysis: Analysis;
  readonly game: Game;
  readonly party: Party;
  readonly budget: Budget;
  readonly outings: Outings;
  readonly mostNodes: number;
  readonly progressMoves: WeakSet<Move>;
}

export class Descent {
  plan: Move[] | undefined;
  /** The position that looks nearest to a win. */
  furthest: Position | undefined;
  size = 0;
  work = 0;
  /** The work that had been done when the win last came nearer. */
  workAtHeadway = 0;
  readonly #ground: Ground;
  readonly #postponed: bigint | undefined;
  /** The positions, outlines and events that have been met. */
  readonly #marks = new Map<bigint | string, number>();
  readonly #queues: readonly [steady: Queue, bold: Queue, inTurn: Queue] = [
    {
      frontier: new Frontier(),
      rankOf: ({ estimate, detours, stage }) => estimate.distance + detours + STAGE_COSTS[stage],
      share: 2,
      work: 0,
    },
    // Where the estimate is blind to an obstacle, piling up things that have not been done is the best way round it.
    {
      frontier: new Frontier(),
      rankOf: ({ estimate, gains }) => estimate.distance - Math.min(gains, MOST_GAINS - 1) / MOST_GAINS,
      share: 1,
      work: 0,
    },
    { frontier: new Frontier(), rankOf: ({ estimate }) => estimate.distance, isInTurn: true, share: 1, work: 0 },
  ];
  leastDistance = Number.POSITIVE_INFINITY;

  /** `postponed` is a deed that is not to be done. */
  constructor(ground: Ground, position: Position, postponed?: bigint) {
    this.#ground = ground;
    this.#postponed = postponed;
    this.#marks.set(position.exact, 1);
    this.#add({ position, estimate: NO_ESTIMATE, stage: 'estimate', best: NO_ESTIMATE.distance, detours: 0, gains: 0 });
  }

  /** Does a little work, and says whether there is reason to go on. */
  advance(): boolean {
    this.#ground.budget.spend();
    const [queue] = this.#queues
      .filter(({ frontier }) => frontier.size > 0)
      .sort((a, b) => a.work / a.share - b.work / b.share);
    const node = queue?.isInTurn ? queue.frontier.takeInTurn() : queue?.frontier.takeBest();
    if (!queue || !node) return false;
    const { attempts } = this.#ground.outings.explorer;
    const isEstimated = node.stage === 'estimate';
    if (isEstimated) this.#estimate(node);
    else if (node.stage !== 'done') this.#expand(node);
    if (node.stage !== 'done') queue.frontier.add(queue.rankOf(node), node);
    const work = 1 + this.#ground.outings.explorer.attempts - attempts;
    this.work += work;
    queue.work += work;
    return !this.plan;
  }

  #estimate(node: Node): void {
    this.#ground.outings.explorer.visit(node.position);
    const estimate = estimateOf(this.#ground.analysis, this.#ground.game, this.#ground.party, this.#ground.budget);
    node.stage = estimate ? 'helpful' : 'done';
    if (!estimate) return;
    const { distance } = estimate;
    node.estimate = estimate;
    if (distance < node.best) {
      [node.best, node.detours] = [distance, 0];
      if (node.position.move) this.#ground.progressMoves.add(node.position.move);
    }
    if (distance >= this.leastDistance) return;
    [this.leastDistance, this.furthest, this.workAtHeadway] = [distance, node.position, this.work];
    // While there is headway, the steady queue has all the work.
    for (const queue of this.#queues) queue.work = queue === this.#queues[0] ? -HEAD_START : 0;
  }

  #expand(node: Node): void {
    const { position, estimate, stage } = node;
    node.outings ??= this.#ground.outings[stage === 'helpful' ? stage : 'all'](position, estimate);
    const { done, value } = node.outings.next();
    if (!done) this.#consider(node, value);
    else [node.stage, node.outings] = [stage === 'helpful' ? 'all' : 'done', undefined];
  }

  #consider(parent: Node, position: Position): void {
    const { ending, deed, event, exact, outline, company, move, room } = position;
    if (ending && ending === this.#ground.analysis.goal) this.#confirm(position);
    if (this.plan || (ending && !this.#ground.party.mayRespawn) || this.#mark(exact) > 0) return;
    if (this.#postponed !== undefined && hasDone(position, parent.position, this.#postponed)) return;
    this.size++;
    const repeats = this.#mark(`${outline + company}`);
    const isNovel = this.#mark(`${parent.best} ${move?.actor} ${deed || event || room}`) === 0 && repeats === 0;
    const cost =
      (parent.stage === 'all' ? COST_OF_A_DETOUR : 0) +
      (isNovel ? 0 : parent.stage === 'all' ? COST_OF_REPEATING : COST_OF_A_DETOUR) +
      repeats * COST_OF_RETURNING +
      (ending ? COST_OF_DYING : 0);
    const { estimate, best, detours, gains } = parent;
    const node: Node = {
      position,
      estimate,
      stage: 'estimate',
      best,
      detours: detours + cost,
      gains: gains + Number(isNovel),
    };
    if (isNovel || (parent.stage === 'helpful' && !ending && repeats === 0)) this.#estimate(node);
    if (node.stage !== 'done') this.#add(node, isNovel && !ending);
  }

  /** Outings reuse what a line meant elsewhere, so a win counts only once its lines have been read afresh. */
  #confirm(won: Position): void {
    const { analysis, game, budget, outings, progressMoves } = this.#ground;
    const moves = movesTo(won, progressMoves);
    outings.explorer.visit(outings.explorer.root);
    this.plan ??= replayPlan(analysis, game, moves, budget);
  }

  /** Counts a mark, and gives how often it had been met. */
  #mark(mark: bigint | string): number {
    if (this.#marks.size > this.#ground.mostNodes * MARKS_FOR_A_NODE) this.#marks.clear();
    const count = this.#marks.get(mark) ?? 0;
    this.#marks.set(mark, count + 1);
    return count;
  }

  /** A queue that is full forgets its least promising half, so the search goes on within its memory. */
  #add(node: Node, isNovel = true): void {
    for (const { frontier, rankOf } of isNovel ? this.#queues : this.#queues.slice(0, 1)) {
      frontier.add(rankOf(node), node);
      if (frontier.size > this.#ground.mostNodes / this.#queues.length) frontier.keepBest(Math.ceil(frontier.size / 2));
    }
  }
}

function hasDone(position: Position, since: Position, deed: bigint): boolean {
  for (let at: Position | undefined = position; at && at !== since; at = at.parent) if (at.deed === deed) return true;
  return false;
}
