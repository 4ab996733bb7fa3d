// Dominance pruning: finds the items that a lone player is never worse off for holding. The search picks those up at once
// and never parts with them idly, which is what keeps it from drowning in `get` and `drop`.

import { rulebookOf } from '../../engine/rulebook.ts';
import { appendTo } from '../../world/collections.ts';
import { ME } from '../../world/rule-usage.ts';
import { firstWord } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { Model } from './model.ts';
import { isWin } from './model.ts';
import {
  ALWAYS,
  type CommandPattern,
  leavesOf,
  type Operator,
  PLACE,
  type Precondition,
  placeOf,
} from './operators.ts';
import { alwaysRelevant, type Relevance, readsOfLeaf } from './relevance.ts';
import type { Statics } from './statics.ts';

/** Rivals are compared in pairs, so more than this many are simply assumed to clash. */
const MOST_RIVALS = 500;

/** What picking up and putting down change. */
const HANDLING: ReadonlySet<string> = new Set([PLACE, 'worn', 'portable']);

export function safeItemsOf(model: Model, relevance: Relevance, budget: Budget): Set<Id> {
  const { statics } = model;
  const rivals = new Map<string, Operator[]>();
  for (const operator of relevance.operators.keys())
    if (operator.rule) appendTo(rivals, lineOf(statics, operator.pattern), operator);

  /** The items whose holding may do harm. `undefined` among them stands for every item. */
  const doubtful = new Set<Id | undefined>();
  const visited = { gently: new Set<Precondition>(), strictly: new Set<Precondition>() };
  const doubt = (precondition: Precondition, isMoreBetter: boolean): void => {
    for (const leaf of leavesOf(precondition, isMoreBetter ? visited.gently : visited.strictly)) {
      if (isMoreBetter && (leaf.type === 'held' || leaf.type === 'near' || leaf.type === 'seen')) continue;
      for (const { entity, property } of readsOfLeaf(statics, leaf)) if (HANDLING.has(property)) doubtful.add(entity);
    }
  };
  for (const [operator, effects] of relevance.operators) {
    budget.spend();
    const { rule, pattern } = operator;
    if (pattern.verb?.name !== 'get') doubt(operator.access, true);
    else if (rule) doubtful.add(pattern.x);
    doubt(
      operator.condition,
      isSureWin(model, operator) || isFreeChoice(operator, rivals.get(lineOf(statics, pattern)) ?? []),
    );
    for (const { guard, write } of effects) {
      doubt(guard, false);
      if (write.type === 'spill' && (write.entity ?? ME) === ME) doubtful.add(undefined);
    }
  }
  for (const { entity, property } of alwaysRelevant(statics)) if (HANDLING.has(property)) doubtful.add(entity);
  if (doubtful.has(undefined) || statics.world.propertyNames.has('capacity')) return new Set();
  const isSafe = (thing: Id): boolean =>
    relevance.variables.covers(placeOf(thing)) &&
    !doubtful.has(thing) &&
    !statics.isHolder(thing) &&
    !statics.confusable.has(thing) &&
    !statics.isSpawned(thing) &&
    !(statics.isCopied(thing) && statics.blank.place(thing) !== undefined);
  return new Set(statics.things.filter(isSafe));
}

/** Whether firing wins, whatever else is so. */
function isSureWin(model: Model, { effects }: Operator): boolean {
  const { guard, write } = effects.find((effect) => effect.write.type === 'end') ?? {};
  return guard === ALWAYS && write !== undefined && isWin(model, write);
}

/** A key that is equal for operators which one line can set off together. */
function lineOf({ world }: Statics, { verb, phrase }: CommandPattern): string {
  if (!phrase) return verb?.name ?? '';
  const [word] = firstWord(phrase.words);
  return rulebookOf(world).openPhrases.has(word) ? `'${word}` : phrase.key;
}

/** Whether the line that sets a rule off does nothing else, so that a player who does not want it need not type it. */
function isFreeChoice({ rule, pattern, automatic, effects }: Operator, rivals: readonly Operator[]): boolean {
  if (automatic || (!pattern.phrase && !pattern.verb)) return false;
  const followsVerb = rule?.triggers.some((trigger) => /^after /i.test(trigger));
  const mayFallThrough = effects.some(({ write }) => write.type === 'block') && !rule?.refusal;
  if (followsVerb || mayFallThrough || rivals.length > MOST_RIVALS) return false;
  const agree = (a: Id | undefined, b: Id | undefined): boolean => !a || !b || a === b;
  return !rivals.some(
    (rival) =>
      rival.rule !== rule &&
      agree(rival.pattern.x, pattern.x) &&
      agree(rival.pattern.y, pattern.y) &&
      agree(rival.pattern.here, pattern.here),
  );
}
