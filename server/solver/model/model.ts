// Gathers all that can happen in a world.

import { rulebookOf } from '../../engine/rulebook.ts';
import { drop } from '../../engine/verbs/drop.ts';
import { appendTo } from '../../world/collections.ts';
import { contains } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Exit, Id, Rule, World } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { impossibility, isImpossible, needOf } from './conditions.ts';
import { livingOperators } from './living.ts';
import { ALWAYS, all, NEVER, type Operator, set, surely } from './operators.ts';
import { Precedence } from './precedence.ts';
import { operatorsOfRule, operatorsOfTopics } from './rules.ts';
import { type Survey, surveyOf } from './survey.ts';
import { isUnmodelledQuery } from './terms.ts';
import { holdingKey, inScope, isModelled, mayFill, successOf, VERB_MODELS } from './verbs.ts';

/** The ending that counts as a win. */
export type Goal = 'won' | 'ended';

export interface Model {
  readonly survey: Survey;
  readonly goal: Goal | undefined;
  readonly operators: readonly Operator[];
  /** Rules and exits whose conditions can never hold. They serve only to say why something cannot be done. */
  readonly impossible: readonly Operator[];
  /** False if the world has a verb or a query that is not modelled here. Nothing is proved then. */
  readonly isWhole: boolean;
  /** For a room, the rooms that lead to it with nothing in the way. Such exits are too many and too plain to be operators. */
  readonly openWaysTo: ReadonlyMap<Id, readonly Id[]>;
}

/** Roughly what an operator weighs in the budget, with its needs and the gates that are made from them. */
const RECORDS_IN_A_DEED = 3;

export const goalOf = ({ endings }: Survey): Goal | undefined =>
  (['won', 'ended'] as const).find((ending) => endings.has(ending));

export const isOpenWay = ({ door, keys, condition }: Exit): boolean =>
  door === undefined && keys.length === 0 && !condition;

export function modelOf(world: World, budget: Budget): Model {
  const survey = surveyOf(world);
  const operators: Operator[] = [];
  const impossible: Operator[] = [];
  const add = (operator: Operator): void => {
    const isPossible = operator.access !== NEVER && operator.effects.length > 0;
    budget.spend(isPossible ? RECORDS_IN_A_DEED + operator.effects.length : 0);
    if (isPossible) (isImpossible(operator) ? impossible : operators).push(operator);
  };
  const openWaysTo = new Map<Id, Id[]>();
  for (const { id, exits } of world.entities.values()) {
    for (const exit of exits) {
      if (isOpenWay(exit)) appendTo(openWaysTo, exit.to, id);
      else add(passing(survey, id, exit));
    }
  }
  const precedence = new Precedence(survey);
  for (const thing of survey.things) for (const operator of builtInOperators(survey, precedence, thing)) add(operator);
  for (const rule of world.rules) {
    budget.spend();
    for (const operator of operatorsOfRule(survey, precedence, rule)) add(operator);
  }
  for (const [thing, topics] of world.topics)
    for (const operator of operatorsOfTopics(survey, thing, topics)) add(operator);
  for (const operator of livingOperators(survey)) add(operator);
  add(respawning(world));
  return {
    survey,
    goal: goalOf(survey),
    operators,
    impossible,
    isWhole: rulebookOf(world).verbs.every(isModelled) && !contains(survey.ruleText(), isUnmodelledQuery),
    openWaysTo,
  };
}

/** The model of a world that is another's with one more rule, which must neither change a fact nor stop other rules. */
export function withRule(model: Model, world: World, rule: Rule): Model {
  const survey = surveyOf(world);
  const added = [...operatorsOfRule(survey, new Precedence(survey), rule)].filter(
    (operator) => !isImpossible(operator),
  );
  return { ...model, survey, operators: [...added, ...model.operators] };
}

function passing(survey: Survey, here: Id, exit: Exit): Operator {
  const { door, keys, condition } = exit;
  const context = { survey, here, x: '', y: '', way: exit.name };
  const test = needOf(context, condition);
  const effects = [surely({ type: 'move', room: exit.to })];
  if (door !== undefined && survey.mayHave(door, 'closed')) effects.push(set(door, 'closed', 0));
  if (condition && test === NEVER)
    return { exit, cue: { here }, access: ALWAYS, condition: impossibility(context, condition), effects };
  const access = all([
    { type: 'in', room: here },
    ...(door === undefined ? [] : [survey.lacks(door, 'hidden'), survey.lacks(door, 'locked')]),
    ...keys.map((key) => holdingKey(survey, key)),
    test,
  ]);
  return { exit, cue: { here }, access, condition: ALWAYS, effects };
}

function* builtInOperators(survey: Survey, precedence: Precedence, x: Id): Generator<Operator> {
  for (const verb of rulebookOf(survey.world).verbs) {
    const { seconds, effects } = VERB_MODELS[verb.name] ?? {};
    if (!effects || !mayFill(survey, verb.x, x)) continue;
    for (const y of seconds?.(survey) ?? [verb.y && !verb.y.optional ? undefined : '']) {
      const access = all([successOf(survey, verb, x, y), inScope(survey, verb.x, x)]);
      if (access === NEVER) continue;
      // What a player drops stands also for what they leave when they fall, which no rule can refuse.
      const condition = verb === drop ? ALWAYS : precedence.unopposed(verb.name, x);
      yield { cue: { verb, x, y }, access, condition, effects: effects(survey, x, y) };
    }
  }
}

function respawning({ start, playerProps }: World): Operator {
  const effects = [
    surely({ type: 'move', room: start }),
    set(ME, 'strength', playerProps.get('strength') ?? 0),
    set(ME, 'frozen', 0),
  ];
  return { cue: {}, access: { type: 'fallen' }, condition: ALWAYS, effects };
}
