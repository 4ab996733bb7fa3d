// Makes a world in which to meet one goal is to win, so that hints can take the goals in the author's order.
import { Game } from '../../engine/game.ts';
import { hasBeenMet, openGoals } from '../../engine/goals.ts';
import type { Rule, World } from '../../world/world.ts';
import { type Analysis, analyse } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import { goalOf, withRule } from '../model/model.ts';
import { staticsOf } from '../model/statics.ts';
import { literal } from '../model/terms.ts';

const aimedWorlds = new WeakMap<World, Map<number, World>>();

/** The indexes of the goals that the party has been set. One that was met and then undone is not pursued twice. */
export function aimsIn(game: Game): number[] {
  return openGoals(game).flatMap(({ index, done }) => (done || hasBeenMet(game, index) ? [] : index));
}

/** A copy of a game, in the world of one goal, with that world's analysis. */
export function aimingAt(game: Game, aim: number, budget: Budget): [Analysis, Game] {
  const { world } = game;
  const worlds = aimedWorlds.get(world) ?? new Map<number, World>();
  aimedWorlds.set(world, worlds);
  const meeting: Rule = {
    index: -1,
    triggers: ['every turn'],
    condition: world.goals[aim]?.done,
    effect: [{ type: 'action', name: 'END', args: [literal(goalOf(staticsOf(world)) ?? 'won')], offset: 0 }],
  };
  const aimed = worlds.get(aim) ?? { ...world, goals: [], rules: [meeting, ...world.rules] };
  worlds.set(aim, aimed);
  const analysis = analyse(aimed, budget, () => withRule(analyse(world, budget), aimed, aimed.rules[0] as Rule));
  return [analysis, new Game(aimed, game.facts())];
}
