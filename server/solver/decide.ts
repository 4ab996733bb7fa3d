// Decides whether a party can win from a given state.

import { Game } from '../engine/game.ts';
import type { Analysis } from './analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from './budget.ts';
import type { Party } from './party.ts';
import { furthestOf, howFar, whyUnwinnable } from './reasons.ts';
import type { Cite } from './relaxation/explain.ts';
import type { Move } from './search/moves.ts';
import { Race } from './search/race.ts';
import { trim } from './search/trim.ts';

export type Decision = { readonly positions: number; readonly rolledDice: boolean; readonly reason?: string } & (
  | { readonly verdict: 'winnable'; readonly plan: readonly Move[]; readonly isTrimmed: boolean }
  | { readonly verdict: 'unwinnable' }
  /** 'luck': these dice gave no win, though others might. 'proof': no win was found, but one may have been missed. */
  | {
      readonly verdict: 'unknown';
      readonly lacking: 'time' | 'memory' | 'luck' | 'proof';
      readonly headway: number;
      /** The simulated search's best attempt, if there was one. It is trimmed within the budget that is given. */
      readonly attempt?: (budget: Budget) => Move[];
    }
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

/** Searches for a win. The game is left as it is. */
export function decide(analysis: Analysis, state: Game, party: Party, effort: Effort): Decision {
  const { budget, cite, onProgress, isForProof } = effort;
  const { patience = Number.POSITIVE_INFINITY, mostPositions = Number.POSITIVE_INFINITY } = effort;
  const { enoughHeadway = Number.POSITIVE_INFINITY } = effort;
  const race = new Race(analysis, state, party, budget, isForProof);
  const ranOut = withinBudget((): undefined => {
    for (let tasks = 1; race.advance(); tasks++) {
      if (race.isOutOfLuck(patience) || race.headway >= enoughHeadway) return;
      if (race.positions > mostPositions) throw new OutOfBudget('memory');
      if (tasks % TASKS_BETWEEN_REPORTS === 0) onProgress?.(race.positions);
    }
  });

  const { plan, positions, rolledDice, headway, byMoves, byOutings, simulated } = race;
  // Where luck matters the engine can shorten a simulated plan very little, and takes seconds to find that out.
  if (plan)
    return { positions, rolledDice, verdict: 'winnable', plan, isTrimmed: rolledDice && plan === race.simulatedPlan };
  if (race.isExhausted && byMoves.isProof)
    return { positions, rolledDice, verdict: 'unwinnable', reason: cite && whyUnwinnable(byMoves, cite) };
  const lacking = ranOut ? ranOut.resource : rolledDice ? 'luck' : 'proof';
  return {
    positions,
    rolledDice,
    verdict: 'unknown',
    lacking,
    headway,
    attempt: simulated && ((time) => simulated.bestAttempt(time)),
    reason: cite && howFar(furthestOf(byMoves, byOutings, simulated?.bestAttempt(budget) ?? []), cite),
  };
}

/** A win's moves, without those that it does not need. The game is left as it is. */
export function trimmedPlan(
  analysis: Analysis,
  game: Game,
  { plan, isTrimmed }: Decision & { verdict: 'winnable' },
  budget: Budget,
): readonly Move[] {
  return isTrimmed ? plan : trim(analysis, game, plan, budget);
}
