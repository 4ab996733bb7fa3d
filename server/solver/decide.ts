// Decides whether a party can win from a given state.
import { Game } from '../engine/game.ts';
import type { Analysis } from './analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from './budget.ts';
import type { Party } from './party.ts';
import { howFar, whyUnwinnable } from './reasons.ts';
import type { Cite } from './relaxation/explain.ts';
import type { Move } from './search/moves.ts';
import { Search } from './search/search.ts';

export type Decision = { readonly positions: number; readonly rolledDice: boolean; readonly reason?: string } & (
  | { readonly verdict: 'winnable'; readonly plan: readonly Move[] }
  | { readonly verdict: 'unwinnable' }
  /** 'luck': these dice gave no win, though others might. 'proof': no win was found, but one may have been missed. */
  | { readonly verdict: 'unknown'; readonly lacking: 'time' | 'memory' | 'luck' | 'proof' }
);

export interface Effort {
  readonly budget: Budget;
  /** Gives up on the dice after this many positions, if they have been rolled. */
  readonly patience?: number;
  /** Gives up after this many positions, whatever the time. */
  readonly mostPositions?: number;
  /** How to cite the author's files. Given that, any verdict but a win comes with its reason. */
  readonly cite?: Cite;
  readonly onProgress?: (positions: number) => void;
}

const TASKS_BETWEEN_REPORTS = 1000;

export const copyOf = (game: Game): Game => new Game(game.world, game.facts());

/** Searches for a win. The game is left as it is. */
export function decide(analysis: Analysis, state: Game, party: Party, effort: Effort): Decision {
  const { budget, patience = Number.POSITIVE_INFINITY, mostPositions = Number.POSITIVE_INFINITY, onProgress } = effort;
  const search = new Search(analysis, new Game(analysis.statics.world, state.facts()), party, budget.part());
  const { explorer } = search;
  const ranOut = withinBudget((): undefined => {
    for (let tasks = 1; search.advance(); tasks++) {
      if (explorer.rolledDice && explorer.size > patience) return;
      if (explorer.size > mostPositions) throw new OutOfBudget('memory');
      if (tasks % TASKS_BETWEEN_REPORTS === 0) onProgress?.(explorer.size);
    }
  });
  const tally = { positions: explorer.size, rolledDice: explorer.rolledDice };
  if (search.plan) return { ...tally, verdict: 'winnable', plan: search.plan };
  const { cite } = effort;
  if (!ranOut && search.isProof)
    return { ...tally, verdict: 'unwinnable', reason: cite && whyUnwinnable(search, cite) };
  const lacking = ranOut ? ranOut.resource : explorer.rolledDice ? 'luck' : 'proof';
  return { ...tally, verdict: 'unknown', lacking, reason: cite && howFar(search, cite) };
}
