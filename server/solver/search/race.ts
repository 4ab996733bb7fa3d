// Runs the searches in turn. Of the two over the engine, whichever last brought the win nearer has the work until it
// stalls. Where a lone player's world can be simulated and is not soon decided, the simulated search joins them.

import { Game } from '../../engine/game.ts';
import type { Analysis } from '../analysis.ts';
import { Budget, OutOfBudget, withinBudget } from '../budget.ts';
import type { Party } from '../party.ts';
import { SimulatedSearch } from '../simulation/simulated-search.ts';
import type { Move } from './moves.ts';
import { OutingSearch } from './outing-search.ts';
import { Search } from './search.ts';
import { replayPlan } from './trim.ts';

/** How much work the leader may do in vain before the other has a turn. */
const HEAD_START = 1000;
/** Once both are stalled, the search by outings does this many times the work of the search by moves. */
const SHARE_FOR_OUTINGS = 4;
/** With dice there can be no proof, which is what the search by moves is best at. */
const SHARE_WITH_DICE = 16;
/** The simulated search is slow to begin, so the engine has this much work first. */
const WORK_BEFORE_SIMULATING = 600;
/** The simulated search then does this many times the engine's work: more with dice, as those rule out a proof. */
const SHARE_FOR_SIMULATION = { withDice: 12, without: 1 / 2 };
/** How many times sooner the dice are given up, once the simulated search has run dry. */
const PATIENCE_LOST = 10;
const SHARE_OF_MEMORY = { moves: 1 / 2, outings: 1 / 4, simulation: 1 / 4 };

export class Race {
  readonly byMoves: Search;
  /** It is begun when its turn first comes. */
  byOutings: OutingSearch | undefined;
  /** The simulated search is absent until its turn first comes, and again if the engine does not bear out its win. */
  simulated: SimulatedSearch | undefined;
  /** The simulated search's win, once the engine has borne it out. */
  simulatedPlan: Move[] | undefined;
  /** Whether the search by moves has tried every position. */
  isExhausted = false;
  /** Begins the search by outings. It is absent once that has run dry, or if it is not wanted. */
  #beginOutings: (() => OutingSearch) | undefined;
  /** Does a little of the simulated search. It is absent once that has run dry, or if it is not wanted. */
  #simulate: (() => boolean) | undefined;
  #isFull = false;
  /** The work that the search by moves is owed or, if it is less than 0, the search by outings. */
  #credit: number;
  #firstDistance: number | undefined;
  #leastDistance = Number.POSITIVE_INFINITY;

  /** The game is left as it is. */
  constructor(analysis: Analysis, state: Game, party: Party, budget: Budget, isForProof = false) {
    const copy = (): Game => new Game(analysis.statics.world, state.facts());
    const [actor, ...others] = party.actors;
    this.byMoves = new Search(analysis, copy(), party, budget.part(1, SHARE_OF_MEMORY.moves));
    if (!isForProof)
      this.#beginOutings = () => new OutingSearch(analysis, copy(), party, budget.part(1, SHARE_OF_MEMORY.outings));
    if (!isForProof && actor !== undefined && others.length === 0) {
      this.#simulate = () => {
        this.simulated ??= SimulatedSearch.begin(analysis, copy(), actor, budget.part(1, SHARE_OF_MEMORY.simulation));
        if (this.simulated?.advance()) return true;
        const moves = this.simulated?.plan;
        // A win is worth the moment that it takes to confirm, though the time be up.
        this.simulatedPlan = moves && replayPlan(analysis, copy(), moves, Budget.unlimited());
        if (moves && !this.simulatedPlan) this.simulated = undefined;
        return false;
      };
    }
    this.#credit = party.actors.length > 1 ? -HEAD_START : HEAD_START;
  }

  get plan(): Move[] | undefined {
    return this.simulatedPlan ?? this.byMoves.plan ?? this.byOutings?.plan;
  }

  get positions(): number {
    return this.byMoves.explorer.size + (this.byOutings?.size ?? 0) + (this.simulated?.expansions ?? 0);
  }

  get rolledDice(): boolean {
    return this.byMoves.explorer.rolledDice || this.byOutings?.explorer.rolledDice === true;
  }

  /** Whether it is time to try other dice. A simulated search that has run dry suggests that these are hopeless. */
  isOutOfLuck(patience: number): boolean {
    const hasRunDry = this.#simulate === undefined && (this.simulated?.expansions ?? 0) > 1;
    return this.rolledDice && (hasRunDry ? this.#engineWork * PATIENCE_LOST : this.positions) > patience;
  }

  get #engineWork(): number {
    return this.byMoves.work + (this.byOutings?.work ?? 0);
  }

  /** How many steps nearer the win has come. */
  get headway(): number {
    return this.#firstDistance === undefined ? 0 : this.#firstDistance - this.#leastDistance;
  }

  /** Does a little work, and says whether there is reason to go on. */
  advance(): boolean {
    const work = this.#engineWork - WORK_BEFORE_SIMULATING;
    const share = SHARE_FOR_SIMULATION[this.rolledDice ? 'withDice' : 'without'];
    const isOnlyOneLeft = this.#isFull && !this.#beginOutings;
    if (this.#simulate && (isOnlyOneLeft || work * share > (this.simulated?.work ?? 0))) {
      if (!this.#simulate()) this.#simulate = undefined;
    } else if (this.#beginOutings && (this.#isFull || this.#credit < 0)) this.#advanceOutings(this.#beginOutings);
    else if (this.#isFull) throw new OutOfBudget('memory');
    else this.#advanceMoves();
    return !this.plan && !this.isExhausted;
  }

  #advanceOutings(begin: () => OutingSearch): void {
    this.byOutings ??= begin();
    const search = this.byOutings;
    const { work } = search;
    if (!search.advance()) this.#beginOutings = undefined;
    // While the simulated search runs, it is the better at finding a win, and the engine's time is for a proof.
    const isSimulating = this.simulated !== undefined && this.#simulate !== undefined;
    const share = isSimulating ? 1 : this.rolledDice ? SHARE_WITH_DICE : SHARE_FOR_OUTINGS;
    this.#credit += (search.work - work) / share;
    this.#noteDistance(search.leastDistance, -HEAD_START);
  }

  #advanceMoves(): void {
    const search = this.byMoves;
    const { work } = search;
    const goesOn = withinBudget(() => search.advance());
    if (goesOn instanceof OutOfBudget && goesOn.resource === 'time') throw goesOn;
    // The search by moves must remember all that it has met, but the search by outings can go on without it.
    this.#isFull = goesOn instanceof OutOfBudget;
    this.isExhausted = !goesOn && !search.plan;
    this.#credit -= search.work - work;
    this.#noteDistance(search.leastDistance, HEAD_START);
  }

  #noteDistance(distance: number, credit: number): void {
    if (distance >= this.#leastDistance) return;
    this.#firstDistance ??= distance;
    [this.#leastDistance, this.#credit] = [distance, credit];
  }
}
