// All that the solver works out about a world before it searches. One analysis serves every game of that world.

import { OF_GAME } from '../engine/records.ts';
import { hasSeats } from '../engine/riding.ts';
import { appendTo } from '../world/collections.ts';
import { rollsDice } from '../world/language/signatures.ts';
import { contains, type Node, walk } from '../world/language/syntax.ts';
import { fold } from '../world/text.ts';
import { GAME, type Id, type Rule, type World } from '../world/world.ts';
import type { Budget } from './budget.ts';
import { type Hazard, hazardsOf } from './model/hazards.ts';
import { type Model, modelOf } from './model/model.ts';
import type { CommandPattern } from './model/operators.ts';
import { type Relevance, relevanceOf } from './model/relevance.ts';
import { safeItemsOf } from './model/safe-items.ts';
import type { Statics } from './model/statics.ts';
import { candidatesOf, isLookUp, operandsOf } from './model/terms.ts';
import { type Timing, timingOf } from './model/timing.ts';
import { Relaxation } from './relaxation/relaxation.ts';

export interface Analysis extends Model {
  readonly relevance: Relevance;
  readonly timing: Timing;
  readonly ordered: ReadonlySet<Id>;
  readonly safeItems: ReadonlySet<Id>;
  /** For each rule, a few of the plainest ways to set it off. */
  readonly plainPatterns: ReadonlyMap<Rule, readonly CommandPattern[]>;
  readonly hazards: readonly Hazard[];
  readonly relaxation: Relaxation;
  /** Whether it can matter who is awake. */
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
  const ordered = orderedThings(model.statics);
  const safeItems = safeItemsOf(model, relevance, budget);
  const starts = world.rules.filter(({ triggers }) => triggers.some((trigger) => fold(trigger) === 'start'));
  const opening = starts.flatMap(({ condition, effect }): readonly Node[] =>
    condition ? [condition, ...effect] : effect,
  );
  const analysis = {
    ...model,
    relevance,
    timing: timingOf(relevance),
    ordered,
    safeItems,
    plainPatterns: plainPatternsOf(relevance),
    hazards: hazardsOf(model),
    relaxation: new Relaxation(model),
    countsPlayers:
      model.statics.usage.calls('PLAYERS').length > 0 ||
      hasSeats(world) ||
      contains(model.statics.ruleText(), ({ type }) => type === 'for'),
    mayOpenByChance:
      contains(opening, rollsDice) || relevance.variables.covers({ entity: GAME, property: OF_GAME.dice }),
  };
  analyses.set(world, analysis);
  return analysis;
}

/** The analysis for reaching one named ending. */
export function aimedAtEnding(analysis: Analysis, finish: string, budget: Budget): Analysis {
  const model = { ...analysis, goal: 'won' as const, finish };
  const safeItems = safeItemsOf(model, analysis.relevance, budget);
  return { ...model, safeItems, hazards: hazardsOf(model), relaxation: new Relaxation(model) };
}

const MOST_PLAIN_PATTERNS = 6;

function plainPatternsOf(relevance: Relevance): Map<Rule, CommandPattern[]> {
  const patterns = new Map<Rule, CommandPattern[]>();
  for (const { rule, pattern } of [...relevance.operators.keys()].sort((a, b) => (a.penalty ?? 0) - (b.penalty ?? 0)))
    if (rule && (patterns.get(rule)?.length ?? 0) < MOST_PLAIN_PATTERNS) appendTo(patterns, rule, pattern);
  return patterns;
}

/** The things whose order of arrival can matter, because a name or a query takes the first that fits. */
function orderedThings(statics: Statics): Set<Id> {
  const ordered = new Set([...statics.things.filter((thing) => statics.isCopied(thing)), ...statics.confusable]);
  walk(statics.ruleText(), (node) => {
    for (const operand of operandsOf(node)) {
      if (!isLookUp(operand)) continue;
      const candidates = candidatesOf({ statics }, operand.name, operand.args[1]);
      if (candidates.length > 1) for (const thing of candidates) ordered.add(thing);
    }
  });
  // What is in the first holder comes before what is in the second.
  if (ordered.size > 0) for (const thing of statics.things) if (statics.isHolder(thing)) ordered.add(thing);
  return ordered;
}
