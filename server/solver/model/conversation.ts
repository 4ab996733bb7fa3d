// Turns a character's topics, and the choices that follow them, into operators.

import { OF_PLAYER, spentRecord } from '../../engine/records.ts';
import { ask, choice } from '../../engine/verbs/talk.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Rule, Topic } from '../../world/world.ts';
import { GAME } from '../../world/world.ts';
import { impossibility, preconditionOf } from './conditions.ts';
import { effectsOf } from './effects.ts';
import type { Effect, Operator, Precondition, Test } from './operators.ts';
import { all, any, NEVER, set, surely } from './operators.ts';
import type { Statics } from './statics.ts';
import { literal } from './terms.ts';
import { nameable, openTopic } from './verbs.ts';
import { wordsAfter } from './words.ts';

export function* operatorsOfTopics(statics: Statics, x: Id, topics: readonly Topic[]): Generator<Operator> {
  const here = statics.homeOf(x);
  const access = all([nameable(statics, x), statics.isUp(x)]);
  for (const [index, topic] of topics.entries()) {
    const { rule, about } = topic;
    const { condition, effects } = answering(statics, x, rule);
    // While it is open, it answers in place of later topics that have its words in theirs.
    const later = topics.slice(index + 1).flatMap((other) => other.about);
    if (later.some((words) => about.some((own) => ` ${words} `.includes(` ${own} `))))
      effects.push(surely({ type: 'block' }));
    // Rules can tell apart the many ways to word one question.
    const words = { tries: about.map(literal), areAll: !wordsAfter(statics, undefined), areAlike: true };
    const rivals = topics.slice(0, index).filter((other) => about.every((own) => other.about.includes(own)));
    const isReached = all([access, ...rivals.map((rival) => closed(statics, rival.rule))]);
    yield { rule, pattern: { verb: ask, x, y: '', here, words }, access: isReached, condition, effects };
    yield* operatorsOfChoices(statics, x, rule, access);
  }
}

function* operatorsOfChoices(statics: Statics, x: Id, before: Rule, beside: Precondition): Generator<Operator> {
  const choices = statics.world.menus.get(before.index) ?? [];
  const test: Test = (value) => String(value).startsWith(`${before.index} `);
  const access = all([beside, { type: 'property', entity: ME, property: OF_PLAYER.menu, test }]);
  for (const { rule } of choices) {
    const pattern = { verb: choice, x: '', y: '', beside: x, choice: rule.index };
    yield { rule, pattern, access, ...answering(statics, x, rule) };
    yield* operatorsOfChoices(statics, x, rule, beside);
  }
}

/** What it takes for a topic not to answer. */
function closed(statics: Statics, { once, index, condition }: Rule): Precondition {
  return any([
    once
      ? { type: 'property', entity: once === 'game' ? GAME : ME, property: spentRecord(index), test: Boolean }
      : NEVER,
    condition ? preconditionOf({ statics, x: '', y: '' }, condition, false) : NEVER,
  ]);
}

function answering(statics: Statics, x: Id, rule: Rule): { condition: Precondition; effects: Effect[] } {
  const effects = effectsOf({ statics, x, y: '', here: statics.homeOf(x) }, rule.effect);
  if (rule.once) effects.push(set(rule.once === 'game' ? GAME : ME, spentRecord(rule.index), 1));
  if (statics.world.menus.has(rule.index)) effects.push(set(ME, OF_PLAYER.menu, `${rule.index} ${x}`));
  const open = openTopic(statics, { rule });
  return { condition: open === NEVER && rule.condition ? impossibility({ statics }, rule.condition) : open, effects };
}
