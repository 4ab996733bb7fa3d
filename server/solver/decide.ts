// Decides whether a party can win from a given state.
import { Game } from '../engine/game.ts';
import { counted } from '../world/text.ts';
import type { Analysis } from './analysis.ts';
import { Budget, OutOfBudget, withinBudget } from './budget.ts';
import type { Party } from './party.ts';
import { Explanation } from './relaxation/explain.ts';
import { movesTo } from './search/explorer.ts';
import type { Move } from './search/moves.ts';
import { Search } from './search/search.ts';

export type Decision = { readonly positions: number; readonly rolledDice: boolean } & (
  | { readonly verdict: 'winnable'; readonly plan: readonly Move[] }
  | { readonly verdict: 'unwinnable'; readonly reason: string }
  /** 'luck': these dice gave no win, though others might. 'proof': no win was found, but one may have been missed. */
  | { readonly verdict: 'unknown'; readonly lacking: 'time' | 'memory' | 'luck' | 'proof' }
);

export interface Effort {
  readonly budget: Budget;
  /** Gives up on the dice after this many positions, if they have been rolled. */
  readonly patience?: number;
  /** Gives up after this many positions, whatever the time. */
  readonly mostPositions?: number;
  readonly onProgress?: (positions: number) => void;
}

const TASKS_BETWEEN_REPORTS = 1000;
const MOST_MOVES_QUOTED = 3;

export const copyOf = (game: Game): Game => new Game(game.world, game.facts());

/** The game is left as it is. */
export function decide(analysis: Analysis, state: Game, party: Party, effort: Effort): Decision {
  const { budget, patience = Number.POSITIVE_INFINITY, mostPositions = Number.POSITIVE_INFINITY, onProgress } = effort;
  const game = copyOf(state);
  const search = new Search(analysis, game, party, budget.part());
  const { explorer } = search;
  const ranOut = withinBudget(() => {
    for (let tasks = 1; search.advance(); tasks++) {
      if (explorer.rolledDice && explorer.size > patience) return;
      if (explorer.size > mostPositions) throw new OutOfBudget('memory');
      if (tasks % TASKS_BETWEEN_REPORTS === 0) onProgress?.(explorer.size);
    }
  });
  const tally = { positions: explorer.size, rolledDice: explorer.rolledDice };
  if (search.plan) return { ...tally, verdict: 'winnable', plan: search.plan };
  if (ranOut instanceof OutOfBudget) return { ...tally, verdict: 'unknown', lacking: ranOut.resource };
  if (!analysis.isWhole) return { ...tally, verdict: 'unknown', lacking: 'proof' };
  if (search.nearMiss?.position === explorer.root) {
    return { ...tally, verdict: 'unwinnable', reason: whyNoWin(analysis, state, party) };
  }
  if (!search.isProof) return { ...tally, verdict: 'unknown', lacking: explorer.rolledDice ? 'luck' : 'proof' };

  let reason = `Every order of play that could matter was tried (${counted(explorer.size, 'position')}), and none wins.`;
  if (search.nearMiss) {
    const { position } = search.nearMiss;
    const lines = movesTo(position)
      .slice(-MOST_MOVES_QUOTED)
      .map(({ line }) => line);
    explorer.visit(position);
    reason += ` The best attempt ends with "${lines.join(', ')}". From there: ${whyNoWin(analysis, game, party)}`;
  }
  return { ...tally, verdict: 'unwinnable', reason };
}

/** For a state that a search has flooded already, which makes it cheap. */
function whyNoWin({ relaxation }: Analysis, game: Game, party: Party): string {
  return new Explanation(relaxation, relaxation.flood(game, party, Budget.unlimited()), game).whyNoWin();
}
