// All that the solver works out about a world before it searches. One analysis serves every game of that world.
import { walk } from '../world/language/syntax.ts';
import type { Id, World } from '../world/world.ts';
import type { Budget } from './budget.ts';
import { keepersOf } from './model/keepers.ts';
import { type Model, modelOf } from './model/model.ts';
import { orderedThings } from './model/order.ts';
import { type Relevance, relevanceOf } from './model/relevance.ts';
import { Relaxation } from './relaxation/relaxation.ts';

export interface Analysis extends Model {
  readonly relevance: Relevance;
  readonly ordered: ReadonlySet<Id>;
  readonly keepers: ReadonlySet<Id>;
  readonly relaxation: Relaxation;
  readonly countsPlayers: boolean;
}

const analyses = new WeakMap<World, Analysis>();

export function analyse(world: World, budget: Budget): Analysis {
  const known = analyses.get(world);
  if (known) return known;
  const model = modelOf(world, budget);
  const relevance = relevanceOf(model, budget);
  const ordered = orderedThings(model.survey);
  const keepers = keepersOf(model, relevance, budget);
  let countsPlayers = false;
  walk(model.survey.ruleText(), (node) => {
    countsPlayers ||= node.type === 'query' && node.name === 'PLAYERS';
  });
  const analysis = { ...model, relevance, ordered, keepers, relaxation: new Relaxation(model), countsPlayers };
  analyses.set(world, analysis);
  return analysis;
}
