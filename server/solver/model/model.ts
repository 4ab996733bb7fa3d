// Grounds a world into operators: one for each way to use an exit, a verb, a rule or a topic, and for what time does.

import { rulebookOf } from '../../engine/rulebook.ts';
import { drop } from '../../engine/verbs/drop.ts';
import { appendTo } from '../../world/collections.ts';
import { contains } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Exit, Id, Rule, World } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { livingOperators } from './automatic.ts';
import { impossibility, isImpossible, preconditionOf } from './conditions.ts';
import { operatorsOfTopics } from './conversation.ts';
import type { Write } from './operators.ts';
import { ALWAYS, all, NEVER, type Operator, type Precondition, place, set, surely } from './operators.ts';
import { Precedence } from './precedence.ts';
import { aboard, carryingRiders } from './riding.ts';
import { operatorsOfRule } from './rules.ts';
import { type Statics, staticsOf } from './statics.ts';
import { isUnmodelledQuery } from './terms.ts';
import { holdingKey, inScope, isModelled, mayFill, successOf, VERB_MODELS } from './verbs.ts';

/** The ending that counts as a win. */
export type WinningEnding = 'won' | 'ended';

export interface Model {
  readonly statics: Statics;
  readonly goal: WinningEnding | undefined;
  /** The named ending that is sought, if it is one in particular. Then that alone counts as 'won'. */
  readonly finish?: string;
  readonly operators: readonly Operator[];
  /** Rules and exits whose conditions can never hold. They serve only to say why something cannot be done. */
  readonly impossible: readonly Operator[];
  /** False if the world has a verb or a query that is not modelled here. Nothing is proved then. */
  readonly isWhole: boolean;
  /** For a room, the rooms that lead to it with nothing in the way. Such exits are too many and too plain to be operators. */
  readonly openWaysTo: ReadonlyMap<Id, readonly Id[]>;
}

/** Roughly what an operator weighs in the budget, with its preconditions and the gates that are made from them. */
const RECORDS_IN_AN_OPERATOR = 3;

export const goalOf = ({ endings }: Statics): WinningEnding | undefined =>
  (['won', 'ended'] as const).find((ending) => endings.has(ending));

export const isOpenWay = ({ door, by, keys, condition }: Exit): boolean =>
  door === undefined && by === undefined && keys.length === 0 && !condition;

export function modelOf(world: World, budget: Budget): Model {
  const statics = staticsOf(world);
  const operators: Operator[] = [];
  const impossible: Operator[] = [];
  const add = (own: Operator): void => {
    const operator = { ...own, effects: [...own.effects, ...carryingRiders(statics, own)] };
    const isPossible = operator.access !== NEVER && operator.effects.length > 0;
    budget.spend(isPossible ? RECORDS_IN_AN_OPERATOR + operator.effects.length : 0);
    if (isPossible) (isImpossible(operator) ? impossible : operators).push(operator);
  };
  const openWaysTo = new Map<Id, Id[]>();
  for (const { id, exits } of world.entities.values()) {
    for (const exit of exits) {
      if (isOpenWay(exit)) appendTo(openWaysTo, exit.to, id);
      else add(passing(statics, id, exit));
    }
  }
  const precedence = new Precedence(statics);
  for (const thing of statics.things)
    for (const operator of builtInOperators(statics, precedence, thing)) add(operator);
  for (const rule of world.rules) {
    budget.spend();
    for (const operator of operatorsOfRule(statics, precedence, rule)) add(operator);
  }
  for (const [thing, topics] of world.topics)
    for (const operator of operatorsOfTopics(statics, thing, topics)) add(operator);
  for (const operator of livingOperators(statics)) add(operator);
  add(respawning(world));
  return {
    statics,
    goal: goalOf(statics),
    operators,
    impossible,
    isWhole: rulebookOf(world).verbs.every(isModelled) && !contains(statics.ruleText(), isUnmodelledQuery),
    openWaysTo,
  };
}

/** The model of a world that is another's with one more rule, which must neither change a fact nor stop other rules. */
export function withRule(model: Model, world: World, rule: Rule): Model {
  const statics = staticsOf(world);
  const added = [...operatorsOfRule(statics, new Precedence(statics), rule)].filter(
    (operator) => !isImpossible(operator),
  );
  return { ...model, statics, operators: [...added, ...model.operators] };
}

function passing(statics: Statics, here: Id, exit: Exit): Operator {
  const { door, by, condition } = exit;
  const context = { statics, here, x: '', y: '', way: exit.name };
  const test = preconditionOf(context, condition);
  const effects = [surely({ type: 'move', room: exit.to })];
  if (door !== undefined && statics.mayHave(door, 'closed')) effects.push(set(door, 'closed', 0));
  if (by !== undefined) effects.push(place(by, { id: exit.to }));
  if (condition && test === NEVER)
    return { exit, pattern: { here }, access: ALWAYS, condition: impossibility(context, condition), effects };
  const conveyed = by === undefined ? ALWAYS : aboard(statics, by);
  const access = all([{ type: 'in', room: here }, lockOn(statics, exit), conveyed, test]);
  return { exit, pattern: { here }, access, condition: ALWAYS, effects };
}

/** What it takes to get past an exit's door and keys. */
export function lockOn(statics: Statics, { door, keys }: Exit): Precondition {
  const unlocked = door === undefined ? [] : [statics.lacks(door, 'hidden'), statics.lacks(door, 'locked')];
  return all([...unlocked, ...keys.map((key) => holdingKey(statics, key))]);
}

function* builtInOperators(statics: Statics, precedence: Precedence, x: Id): Generator<Operator> {
  for (const verb of rulebookOf(statics.world).verbs) {
    const { seconds, effects } = VERB_MODELS[verb.name] ?? {};
    if (!effects || !mayFill(statics, verb.x, x)) continue;
    for (const y of seconds?.(statics) ?? [verb.y && !verb.y.optional ? undefined : '']) {
      const access = all([successOf(statics, verb, x, y), inScope(statics, verb.x, x)]);
      if (access === NEVER) continue;
      // What a player drops stands also for what they leave when they fall, which no rule can refuse.
      const condition = verb === drop ? ALWAYS : precedence.unopposed(verb.name, x);
      yield { pattern: { verb, x, y }, access, condition, effects: effects(statics, x, y) };
    }
  }
}

function respawning({ start, playerProps, roles }: World): Operator {
  const starts = new Set([start, ...[...roles.values()].map((role) => role.start)]);
  const effects = [
    ...[...starts].map((room) => surely({ type: 'move', room })),
    set(ME, 'strength', roles.size > 0 ? undefined : (playerProps.get('strength') ?? 0)),
    set(ME, 'frozen', 0),
  ];
  return { pattern: {}, access: { type: 'fallen' }, condition: ALWAYS, effects };
}

export function isWin({ goal, finish }: Model, write: Write): boolean {
  return write.type === 'end' && (finish === undefined ? write.ending === goal : write.finish === finish);
}
