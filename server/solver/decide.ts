// Decides whether a party can win from a given state.

import { Game } from '../engine/game.ts';
import type { Analysis } from './analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from './budget.ts';
import type { Party } from './party.ts';
import { howFar, whyUnwinnable } from './reasons.ts';
import type { Cite } from './relaxation/explain.ts';
import type { Move } from './search/moves.ts';
import { OutingSearch } from './search/outing-search.ts';
import { Search } from './search/search.ts';

export type Decision = { readonly positions: number; readonly rolledDice: boolean; readonly reason?: string } & (
  | { readonly verdict: 'winnable'; readonly plan: readonly Move[] }
  | { readonly verdict: 'unwinnable' }
  /** 'luck': these dice gave no win, though others might. 'proof': no win was found, but one may have been missed. */
  | { readonly verdict: 'unknown'; readonly lacking: 'time' | 'memory' | 'luck' | 'proof'; readonly headway: number }
);

export interface Effort {
  readonly budget: Budget;
  /** Gives up on the dice after this many positions, if they have been rolled. */
  readonly patience?: number;
  /** Gives up after this many positions, whatever the time. */
  readonly mostPositions?: number;
  /** Stops once the win has come this many steps nearer. */
  readonly enoughHeadway?: number;
  /** Leaves out the search by outings, which can only find a win. */
  readonly isForProof?: boolean;
  /** How to cite the author's files. Given that, any verdict but a win comes with its reason. */
  readonly cite?: Cite;
  readonly onProgress?: (positions: number) => void;
}

const TASKS_BETWEEN_REPORTS = 1000;

export const copyOf = (game: Game): Game => new Game(game.world, game.facts());

/** How much work the search that suits a party may do in vain, before the other has a turn. */
const HEAD_START = 1000;
/** Once both are stalled, the search by outings does this many times the work of the search by moves. */
const SHARE_FOR_OUTINGS = 3;
const MEMORY_FOR_OUTINGS = 1 / 3;

/** Searches for a win, by single moves and by outings in turn. The game is left as it is. */
export function decide(analysis: Analysis, state: Game, party: Party, effort: Effort): Decision {
  const { budget, cite, onProgress, enoughHeadway = Number.POSITIVE_INFINITY } = effort;
  const { patience = Number.POSITIVE_INFINITY, mostPositions = Number.POSITIVE_INFINITY } = effort;
  const copy = (): Game => new Game(analysis.statics.world, state.facts());
  const search = new Search(analysis, copy(), party, budget.part(1, 1 - MEMORY_FOR_OUTINGS));
  const headStart = party.actors.length > 1 ? -HEAD_START : HEAD_START;
  let outings: OutingSearch | undefined;
  let hasOutings = !effort.isForProof;
  let [isFull, isExhausted] = [false, false];
  const positions = (): number => search.explorer.size + (outings?.size ?? 0);
  const rolledDice = (): boolean => search.explorer.rolledDice || outings?.explorer.rolledDice === true;

  let firstDistance: number | undefined;
  const headway = (): number => {
    const least = Math.min(search.leastDistance, outings?.leastDistance ?? Number.POSITIVE_INFINITY);
    if (Number.isFinite(least)) firstDistance ??= least;
    return firstDistance === undefined ? 0 : firstDistance - least;
  };

  const advance = (): boolean => {
    if (hasOutings && (isFull || (search.stalledFor - headStart) * SHARE_FOR_OUTINGS > (outings?.stalledFor ?? 0))) {
      outings ??= new OutingSearch(analysis, copy(), party, budget.part(1, MEMORY_FOR_OUTINGS));
      hasOutings = outings.advance();
      return !outings.plan;
    }
    if (isFull) throw new OutOfBudget('memory');
    const goesOn = withinBudget(() => search.advance());
    if (!(goesOn instanceof OutOfBudget)) return goesOn;
    // The search by moves must remember all that it has met, but the search by outings can go on without it.
    if (goesOn.resource === 'time') throw goesOn;
    isFull = true;
    return true;
  };
  const ranOut = withinBudget((): undefined => {
    for (let tasks = 1; advance(); tasks++) {
      if ((rolledDice() && positions() > patience) || headway() >= enoughHeadway) return;
      if (positions() > mostPositions) throw new OutOfBudget('memory');
      if (tasks % TASKS_BETWEEN_REPORTS === 0) onProgress?.(positions());
    }
    isExhausted = true;
  });

  const tally = { positions: positions(), rolledDice: rolledDice() };
  const plan = search.plan ?? outings?.plan;
  if (plan) return { ...tally, verdict: 'winnable', plan };
  if (isExhausted && search.isProof)
    return { ...tally, verdict: 'unwinnable', reason: cite && whyUnwinnable(search, cite) };
  const lacking = ranOut ? ranOut.resource : tally.rolledDice ? 'luck' : 'proof';
  return { ...tally, verdict: 'unknown', lacking, headway: headway(), reason: cite && howFar(search, outings, cite) };
}
