// Finds the keepers: items that a lone player can never be worse off for holding. The search picks those up at once
// and never parts with them idly, which is what keeps it from drowning in `get` and `drop`.

import { rulebookOf } from '../../engine/rulebook.ts';
import { appendTo } from '../../world/collections.ts';
import { ME } from '../../world/rule-usage.ts';
import { firstWord } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { Model } from './model.ts';
import { ALWAYS, type Cue, leavesOf, type Operator, PLACE, type Precondition, placeOf } from './operators.ts';
import { alwaysRelevant, type Relevance, readsOfLeaf } from './relevance.ts';
import type { Survey } from './survey.ts';

/** Rivals are compared in pairs, so more than this many are simply assumed to clash. */
const MOST_RIVALS = 500;

/** What picking up and putting down change. */
const HANDLING: ReadonlySet<string> = new Set([PLACE, 'worn', 'portable']);

export function keepersOf(model: Model, relevance: Relevance, budget: Budget): Set<Id> {
  const { survey } = model;
  const rivals = new Map<string, Operator[]>();
  for (const operator of relevance.operators.keys())
    if (operator.rule) appendTo(rivals, lineOf(survey, operator.cue), operator);

  /** It holds `undefined` if every item is in doubt. */
  const doubtful = new Set<Id | undefined>();
  const visited = { gently: new Set<Precondition>(), strictly: new Set<Precondition>() };
  const doubt = (need: Precondition, isMoreBetter: boolean): void => {
    for (const leaf of leavesOf(need, isMoreBetter ? visited.gently : visited.strictly)) {
      if (isMoreBetter && (leaf.type === 'held' || leaf.type === 'near' || leaf.type === 'seen')) continue;
      for (const { entity, property } of readsOfLeaf(survey, leaf)) if (HANDLING.has(property)) doubtful.add(entity);
    }
  };
  for (const [operator, effects] of relevance.operators) {
    budget.spend();
    const { rule, cue } = operator;
    if (cue.verb?.name !== 'get') doubt(operator.access, true);
    else if (rule) doubtful.add(cue.x);
    doubt(
      operator.condition,
      isSureWin(model, operator) || isFreeChoice(operator, rivals.get(lineOf(survey, cue)) ?? []),
    );
    for (const { guard, write } of effects) {
      doubt(guard, false);
      if (write.type === 'spill' && (write.entity ?? ME) === ME) doubtful.add(undefined);
    }
  }
  for (const { entity, property } of alwaysRelevant(survey)) if (HANDLING.has(property)) doubtful.add(entity);
  if (doubtful.has(undefined)) return new Set();
  const isKeeper = (thing: Id): boolean =>
    relevance.variables.covers(placeOf(thing)) &&
    !doubtful.has(thing) &&
    !survey.isHolder(thing) &&
    !survey.confusable.has(thing) &&
    !survey.isSpawned(thing) &&
    !(survey.isCopied(thing) && survey.blank.place(thing) !== undefined);
  return new Set(survey.things.filter(isKeeper));
}

/** Whether firing wins, whatever else is so. */
function isSureWin({ goal }: Model, { effects }: Operator): boolean {
  const { guard, write } = effects.find((effect) => effect.write.type === 'end') ?? {};
  return guard === ALWAYS && write?.type === 'end' && write.ending === goal;
}

/** Operators that one line can set off together share this. */
function lineOf({ world }: Survey, { verb, phrase }: Cue): string {
  if (!phrase) return verb?.name ?? '';
  const [word] = firstWord(phrase.words);
  return rulebookOf(world).openPhrases.has(word) ? `'${word}` : phrase.key;
}

/** Whether the line that sets a rule off does nothing else, so that a player who does not want it need not type it. */
function isFreeChoice({ rule, cue, automatic, effects }: Operator, rivals: readonly Operator[]): boolean {
  if (automatic || (!cue.phrase && !cue.verb)) return false;
  const followsVerb = rule?.triggers.some((trigger) => /^after /i.test(trigger));
  const mayFallThrough = effects.some(({ write }) => write.type === 'block') && !rule?.refusal;
  if (followsVerb || mayFallThrough || rivals.length > MOST_RIVALS) return false;
  const agree = (a: Id | undefined, b: Id | undefined): boolean => !a || !b || a === b;
  return !rivals.some(
    (rival) =>
      rival.rule !== rule && agree(rival.cue.x, cue.x) && agree(rival.cue.y, cue.y) && agree(rival.cue.here, cue.here),
  );
}
