// Keeps to a plan that has been given, so that hints do not change their mind.

import type { Game } from '../../engine/game.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import { followItinerary } from '../search/itinerary.ts';
import { replayPlan, walkerOf } from '../search/trim.ts';
import type { Plan, PlanStep } from './plan.ts';
import { stepsOf } from './plan.ts';

/** What is left of a plan: the shortest end of it that still wins. */
export function remainderOf(analysis: Analysis, game: Game, plan: Plan, budget: Budget): Plan | undefined {
  const { steps: whole } = plan;
  // Each of a party may have made their next move, without waiting for the others.
  const afterOneEach = whole.filter((step) => step !== whole.find(({ actor }) => actor === step.actor));
  const ends = whole.map((_, index) => whole.length - 1 - index);
  for (const end of plan.isParty ? [...ends, undefined] : ends) {
    const first = end === undefined ? afterOneEach[0] : whole[end];
    if (!first || game.place(first.actor) !== first.room) continue;
    const steps = replayPlan(analysis, game, end === undefined ? afterOneEach : whole.slice(end), budget);
    if (steps) return { ...plan, steps };
  }
  return undefined;
}

/** Plans the same errands again, for a player who has wandered off or lost time. */
export function rerouted(analysis: Analysis, game: Game, plan: Plan, asker: Id, budget: Budget): Plan | undefined {
  const errands = plan.steps.flatMap(({ errand }) => errand ?? []);
  const isOwn = walkerOf(plan.steps) === asker && errands.length > 0;
  const moves = isOwn ? followItinerary(analysis, game, asker, errands, budget) : undefined;
  return moves && { ...plan, steps: stepsOf(analysis, game, moves) };
}

/** Brings the asker's next step to the front, if the plan wins that way too, so that they need not wait their turn. */
export function askerFirst(analysis: Analysis, game: Game, plan: Plan, asker: Id, budget: Budget): Plan {
  const index = plan.steps.findIndex(({ actor }) => actor === asker);
  if (index <= 0) return plan;
  const reordered = [plan.steps[index] as PlanStep, ...plan.steps.toSpliced(index, 1)];
  const steps = replayPlan(analysis, game, reordered, budget);
  return steps?.[0] === reordered[0] && steps ? { ...plan, steps } : plan;
}
