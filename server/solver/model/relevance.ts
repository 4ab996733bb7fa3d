// Which parts of the state can affect where players go and how the game ends, and so which deeds are worth trying.
import { builtInProperties } from '../../engine/properties.ts';
import { OF_PLAYER } from '../../engine/records.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { within } from './conditions.ts';
import { type Deed, type Effect, leavesOf, ME, type Need, PLACE, placeOf, type Test, type Variable } from './deeds.ts';
import type { Model } from './model.ts';
import type { Survey } from './survey.ts';
import { readsOf } from './terms.ts';
import { VariableIndex, variableOf } from './variables.ts';

export interface Relevance {
  readonly variables: VariableIndex<true>;
  /** The tests that relevant needs put to each property. */
  readonly tests: VariableIndex<Test>;
  /** The entities that have a relevant property which can change. `undefined` stands for any. */
  readonly altered: ReadonlySet<Id | undefined>;
  /** Each deed that matters, with those of its effects that do. */
  readonly deeds: ReadonlyMap<Deed, readonly Effect[]>;
}

/** What bears on any command, so that no deed need say so. */
export function alwaysRelevant(survey: Survey): Variable[] {
  const holders = survey.things.filter((thing) => survey.isHolder(thing));
  const ofHolders = [PLACE, ...builtInProperties(survey.world.version, 'guardsContents')];
  return [
    ...[PLACE, 'frozen', OF_PLAYER.fate].map((property) => ({ entity: ME, property })),
    ...holders.flatMap((entity) => ofHolders.map((property) => ({ entity, property }))),
    ...(survey.world.darkness.size > 0 ? bearingOnLight(survey, holders) : []),
  ];
}

function bearingOnLight(survey: Survey, holders: readonly Id[]): Variable[] {
  return [
    ...survey.bearersOf('lit'),
    ...holders.flatMap((entity) => ['unconscious', 'dead'].map((property) => ({ entity, property }))),
    ...[...survey.world.darkness].flatMap(([room, { condition }]) => readsOf(within(survey, room), [condition])),
  ];
}

export function readsOfLeaf(survey: Survey, leaf: Need): readonly Variable[] {
  if ('thing' in leaf) return [placeOf(leaf.thing)];
  if (leaf.type === 'property') return [leaf];
  if (leaf.type === 'score') return survey.scoreReads();
  return leaf.type === 'maybe' ? leaf.reads : [];
}

export function relevanceOf({ survey, deeds }: Model, budget: Budget): Relevance {
  const relevance = {
    variables: new VariableIndex<true>(),
    tests: new VariableIndex<Test>(),
    altered: new Set<Id | undefined>(),
    deeds: new Map<Deed, Effect[]>(),
  };
  const writers = new VariableIndex<[Deed, Effect]>();
  // A Map visits what is added to it during a loop, so this is the work list as well.
  const relevant = new Map<Effect, Deed>();
  for (const deed of deeds) {
    for (const effect of deed.effects) {
      const variable = variableOf(effect.write);
      if (variable) writers.add(variable, [deed, effect]);
      else relevant.set(effect, deed);
    }
  }

  const rivalries = new Set<readonly Id[]>();
  const read = (variable: Variable): void => {
    if (relevance.variables.covers(variable)) return;
    relevance.variables.add(variable, true);
    for (const [deed, effect] of writers.find(variable)) relevant.set(effect, deed);
    // One thing can take a name that was meant for another.
    const namesakes = variable.property === PLACE ? survey.namesakesOf(variable.entity ?? '') : [];
    if (namesakes.length > 0) rivalries.add(namesakes);
  };
  const visited = new Set<Need>();
  const readAll = (need: Need): void => {
    for (const leaf of leavesOf(need, visited)) {
      if (leaf.type === 'property') relevance.tests.add(leaf, leaf.test);
      for (const variable of readsOfLeaf(survey, leaf)) read(variable);
    }
  };
  for (const variable of alwaysRelevant(survey)) read(variable);
  const readRivals = (): void => {
    for (const namesakes of rivalries) {
      for (const entity of namesakes) for (const property of [PLACE, 'hidden']) read({ entity, property });
    }
    rivalries.clear();
  };
  readRivals();
  for (const [effect, deed] of relevant) {
    budget.spend();
    const effects = relevance.deeds.get(deed) ?? [];
    if (effects.length === 0) for (const need of [deed.access, deed.condition]) readAll(need);
    effects.push(effect);
    if (effect.write.type === 'set') relevance.altered.add(effect.write.entity);
    relevance.deeds.set(deed, effects);
    readAll(effect.guard);
    if (deed.unbidden === 'tick' || deed.unbidden === 'timer') read({ entity: ME, property: OF_PLAYER.behind });
    readRivals();
  }
  return relevance;
}
