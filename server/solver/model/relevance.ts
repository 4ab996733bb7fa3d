// Backward relevance analysis: the variables that can affect where players go or how the game ends, and so the operators to try.

import { builtInProperties } from '../../engine/properties.ts';
import { OF_GAME, OF_PLAYER } from '../../engine/records.ts';
import { hasSeats } from '../../engine/riding.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id } from '../../world/world.ts';
import { GAME } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { within } from './conditions.ts';
import type { Model } from './model.ts';
import {
  type Effect,
  leavesOf,
  type Operator,
  PLACE,
  type Precondition,
  placeOf,
  type Test,
  type Variable,
} from './operators.ts';
import type { Statics } from './statics.ts';
import { readsOf } from './terms.ts';
import { VariableIndex, variableOf } from './variables.ts';

export interface Relevance {
  readonly variables: VariableIndex<true>;
  /** The tests that relevant preconditions put to each property. */
  readonly tests: VariableIndex<Test>;
  /** The entities that have a relevant property which can change. `undefined` stands for any. */
  readonly altered: ReadonlySet<Id | undefined>;
  /** Each operator that matters, with those of its effects that do. */
  readonly operators: ReadonlyMap<Operator, readonly Effect[]>;
}

/** What bears on any command, so that no operator need say so. */
export function alwaysRelevant(statics: Statics): Variable[] {
  const holders = statics.things.filter((thing) => statics.isHolder(thing));
  const ofHolders = [PLACE, ...builtInProperties('guardsContents')];
  return [
    ...[PLACE, 'frozen', OF_PLAYER.fate].map((property) => ({ entity: ME, property })),
    { entity: GAME, property: OF_GAME.finish },
    ...[OF_PLAYER.menu, OF_PLAYER.aboard].map((property) => ({ entity: ME, property })),
    ...(hasSeats(statics.world)
      ? statics.thingsWith('vehicle').map((entity) => ({ entity, property: 'vehicle' }))
      : []),
    ...holders.flatMap((entity) => ofHolders.map((property) => ({ entity, property }))),
    ...(statics.world.darkness.size > 0 ? bearingOnLight(statics, holders) : []),
  ];
}

function bearingOnLight(statics: Statics, holders: readonly Id[]): Variable[] {
  return [
    ...statics.bearersOf('lit'),
    ...holders.flatMap((entity) => ['unconscious', 'dead'].map((property) => ({ entity, property }))),
    ...[...statics.world.darkness].flatMap(([room, { condition }]) => readsOf(within(statics, room), [condition])),
  ];
}

export function readsOfLeaf(statics: Statics, leaf: Precondition): readonly Variable[] {
  if ('thing' in leaf) return [placeOf(leaf.thing)];
  if (leaf.type === 'property') return [leaf];
  if (leaf.type === 'score') return statics.scoreReads();
  return leaf.type === 'maybe' ? leaf.reads : [];
}

export function relevanceOf({ statics, operators }: Model, budget: Budget): Relevance {
  const relevance = {
    variables: new VariableIndex<true>(),
    tests: new VariableIndex<Test>(),
    altered: new Set<Id | undefined>(),
    operators: new Map<Operator, Effect[]>(),
  };
  const writers = new VariableIndex<[Operator, Effect]>();
  // A Map visits what is added to it during a loop, so this is the work list as well.
  const relevant = new Map<Effect, Operator>();
  for (const operator of operators) {
    for (const effect of operator.effects) {
      const variable = variableOf(effect.write);
      if (variable) writers.add(variable, [operator, effect]);
      else relevant.set(effect, operator);
    }
  }

  const rivalries = new Set<readonly Id[]>();
  const read = (variable: Variable): void => {
    if (relevance.variables.covers(variable)) return;
    relevance.variables.add(variable, true);
    for (const [operator, effect] of writers.find(variable)) relevant.set(effect, operator);
    // One thing can take a name that was meant for another.
    const namesakes = variable.property === PLACE ? statics.namesakesOf(variable.entity ?? '') : [];
    if (namesakes.length > 0) rivalries.add(namesakes);
  };
  const visited = new Set<Precondition>();
  const readAll = (precondition: Precondition): void => {
    for (const leaf of leavesOf(precondition, visited)) {
      if (leaf.type === 'property') relevance.tests.add(leaf, leaf.test);
      for (const variable of readsOfLeaf(statics, leaf)) read(variable);
    }
  };
  for (const variable of alwaysRelevant(statics)) read(variable);
  const readRivals = (): void => {
    for (const namesakes of rivalries) {
      for (const entity of namesakes) for (const property of [PLACE, 'hidden']) read({ entity, property });
    }
    rivalries.clear();
  };
  readRivals();
  for (const [effect, operator] of relevant) {
    budget.spend();
    const effects = relevance.operators.get(operator) ?? [];
    if (effects.length === 0) for (const precondition of [operator.access, operator.condition]) readAll(precondition);
    effects.push(effect);
    if (effect.write.type === 'set') relevance.altered.add(effect.write.entity);
    relevance.operators.set(operator, effects);
    readAll(effect.guard);
    if (operator.automatic === 'tick' || operator.automatic === 'timer')
      read({ entity: ME, property: OF_PLAYER.behind });
    readRivals();
  }
  return relevance;
}
