// The search by outings. It finds long and many-handed wins in far fewer positions than a search by single moves, but
// it leaves moves out and so proves nothing.
//
// A greedy search often does a thing too early, and then seems near a win that it can no longer reach. So once it has
// stalled, most of the work goes to repairs: each backs out to before one step of the best attempt, does all else that
// it can without that step, and then goes on from there.

import type { Game } from '../../engine/game.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import { Descent, type Ground } from './descent.ts';
import type { Explorer, Position } from './explorer.ts';
import type { Move } from './moves.ts';
import { Outings } from './outings.ts';

/** Roughly what a node weighs in the budget, with its estimate and the walks that it has under way. */
const RECORDS_IN_A_NODE = 100;
/** How much work a descent may do in vain before it counts as stalled. */
const PATIENCE = 2000;
const SHARE_FOR_REPAIRS = 2;

export class OutingSearch {
  readonly analysis: Analysis;
  readonly game: Game;
  readonly party: Party;
  readonly explorer: Explorer;
  plan: Move[] | undefined;
  /** The position that looks nearest to a win. */
  furthest: Position | undefined;
  leastDistance = Number.POSITIVE_INFINITY;
  size = 0;
  work = 0;
  readonly #ground: Ground;
  readonly #main: Descent;
  #repair: { readonly descent: Descent; readonly isPostponing: boolean } | undefined;
  /** The work that repairs are owed. */
  #credit = -PATIENCE;
  /** The deeds that have been postponed since the win last came nearer. */
  readonly #postponed = new Set<bigint>();

  /** The search takes the game over, and leaves it in any state. */
  constructor(analysis: Analysis, game: Game, party: Party, budget: Budget) {
    const outings = new Outings(analysis, game, party, budget);
    const mostNodes = budget.recordsLeft / RECORDS_IN_A_NODE / 2;
    [this.analysis, this.game, this.party, this.explorer] = [analysis, game, party, outings.explorer];
    this.#ground = { analysis, game, party, budget, outings, mostNodes, progressMoves: new WeakSet() };
    this.#main = new Descent(this.#ground, this.explorer.root);
  }

  /** Does a little work, and says whether there is reason to go on. */
  advance(): boolean {
    if (this.#credit > 0) this.#repair ??= this.#nextRepair();
    const repair = this.#credit > 0 ? this.#repair : undefined;
    const descent = repair?.descent ?? this.#main;
    const { work, size } = descent;
    const goesOn = descent.advance();
    this.plan = descent.plan;
    this.size += descent.size - size;
    this.work += descent.work - work;
    this.#credit += (descent.work - work) * (repair ? -1 : SHARE_FOR_REPAIRS);
    if (descent.leastDistance < this.leastDistance) {
      [this.leastDistance, this.furthest] = [descent.leastDistance, descent.furthest];
      this.#credit = repair ? PATIENCE : -PATIENCE * SHARE_FOR_REPAIRS;
      this.#postponed.clear();
    }
    if (repair && (!goesOn || descent.work - descent.workAtHeadway > PATIENCE)) {
      const { furthest } = descent;
      if (descent.leastDistance === this.leastDistance) this.furthest = furthest;
      const goesFurther = repair.isPostponing && furthest;
      this.#repair = goesFurther ? { descent: new Descent(this.#ground, furthest), isPostponing: false } : undefined;
    }
    return !this.plan && (goesOn || repair !== undefined);
  }

  /** Backs out to before the latest step that has not been postponed yet. After the first, it begins again. */
  #nextRepair(): { descent: Descent; isPostponing: boolean } | undefined {
    for (let at = this.furthest; at?.parent; at = at.parent) {
      if (!at.deed || this.#postponed.has(at.deed)) continue;
      this.#postponed.add(at.deed);
      return { descent: new Descent(this.#ground, at.parent, at.deed), isPostponing: true };
    }
    this.#postponed.clear();
    this.#credit = -PATIENCE;
    return undefined;
  }
}
