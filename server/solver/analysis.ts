// All that the solver works out about a world before it searches. One analysis serves every game of that world.

import { OF_GAME } from '../engine/records.ts';
import { appendTo } from '../world/collections.ts';
import { rollsDice } from '../world/language/signatures.ts';
import { contains, type Node, walk } from '../world/language/syntax.ts';
import { fold } from '../world/text.ts';
import { GAME, type Id, type Rule, type World } from '../world/world.ts';
import type { Budget } from './budget.ts';
import { type Hazard, hazardsOf } from './model/hazards.ts';
import { keepersOf } from './model/keepers.ts';
import { type Model, modelOf } from './model/model.ts';
import type { Cue } from './model/operators.ts';
import { type Relevance, relevanceOf } from './model/relevance.ts';
import type { Survey } from './model/survey.ts';
import { type Tempo, tempoOf } from './model/tempo.ts';
import { candidatesOf, isLookUp, operandsOf } from './model/terms.ts';
import { Relaxation } from './relaxation/relaxation.ts';

export interface Analysis extends Model {
  readonly relevance: Relevance;
  readonly tempo: Tempo;
  readonly ordered: ReadonlySet<Id>;
  readonly keepers: ReadonlySet<Id>;
  /** For each rule, a few of the plainest ways to set it off. */
  readonly plainCues: ReadonlyMap<Rule, readonly Cue[]>;
  readonly hazards: readonly Hazard[];
  readonly relaxation: Relaxation;
  readonly countsPlayers: boolean;
  /** Whether dice that are rolled in the opening may set the world out differently. */
  readonly mayOpenByChance: boolean;
}

const analyses = new WeakMap<World, Analysis>();

/** `makeModel` is for a world whose model can be had more cheaply from another's. */
export function analyse(world: World, budget: Budget, makeModel = modelOf): Analysis {
  const known = analyses.get(world);
  if (known) return known;
  // No rule can see a goal, and to keep track of them would slow each step of a search.
  const model = makeModel(world.goals.length > 0 ? { ...world, goals: [] } : world, budget);
  const relevance = relevanceOf(model, budget);
  const ordered = orderedThings(model.survey);
  const keepers = keepersOf(model, relevance, budget);
  const starts = world.rules.filter(({ triggers }) => triggers.some((trigger) => fold(trigger) === 'start'));
  const opening = starts.flatMap(({ condition, effect }): readonly Node[] =>
    condition ? [condition, ...effect] : effect,
  );
  const analysis = {
    ...model,
    relevance,
    tempo: tempoOf(relevance),
    ordered,
    keepers,
    plainCues: plainCuesOf(relevance),
    hazards: hazardsOf(model),
    relaxation: new Relaxation(model),
    countsPlayers: model.survey.usage.calls('PLAYERS').length > 0,
    mayOpenByChance:
      contains(opening, rollsDice) || relevance.variables.covers({ entity: GAME, property: OF_GAME.dice }),
  };
  analyses.set(world, analysis);
  return analysis;
}

const MOST_PLAIN_CUES = 6;

function plainCuesOf(relevance: Relevance): Map<Rule, Cue[]> {
  const cues = new Map<Rule, Cue[]>();
  for (const { rule, cue } of [...relevance.operators.keys()].sort((a, b) => (a.oddness ?? 0) - (b.oddness ?? 0)))
    if (rule && (cues.get(rule)?.length ?? 0) < MOST_PLAIN_CUES) appendTo(cues, rule, cue);
  return cues;
}

/** The things whose order of arrival can matter, because a name or a query takes the first that fits. */
function orderedThings(survey: Survey): Set<Id> {
  const ordered = new Set([...survey.things.filter((thing) => survey.isCopied(thing)), ...survey.confusable]);
  walk(survey.ruleText(), (node) => {
    for (const operand of operandsOf(node)) {
      if (!isLookUp(operand)) continue;
      const candidates = candidatesOf({ survey }, operand.name, operand.args[1]);
      if (candidates.length > 1) for (const thing of candidates) ordered.add(thing);
    }
  });
  // What is in the first holder comes before what is in the second.
  if (ordered.size > 0) for (const thing of survey.things) if (survey.isHolder(thing)) ordered.add(thing);
  return ordered;
}
