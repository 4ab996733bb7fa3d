// Translates what follows every command: the rules on entering a room and on each turn, fuel, timers and the tick.

import { timerRecord } from '../../../engine/records.ts';
import { rulebookOf } from '../../../engine/rulebook.ts';
import { timerKey } from '../../../engine/triggers.ts';
import { GAME, type Rule } from '../../../world/world.ts';
import { valueAt } from '../layout.ts';
import { asEffect, type Clause, type Effect, joined, NotSimulated, type Test, UNCOUNTED } from '../program.ts';
import type { Scope } from './expressions.ts';
import { clausesOf } from './rules.ts';

export function passesOfTime(scope: Scope): Clause[][] {
  const { layout, analysis } = scope;
  const { world } = layout.statics;
  const { rules, clockRules } = rulebookOf(world);
  const mattering = new Set([...analysis.relevance.operators.keys()].map(({ rule }) => rule));
  const rulesOn = (trigger: string): Rule[] => rules.find(trigger, [...world.entities.keys()]);
  const isWatched = ['before', 'leave', 'go', 'after go'].flatMap(rulesOn).some((rule) => mattering.has(rule));
  if (isWatched || world.routes.size > 0 || world.propertyNames.has('follows'))
    throw new NotSimulated('Walks are watched, or things walk.');

  const ofClock = (found: readonly Rule[]): Clause[] => {
    if (found.some((rule) => rule.at !== undefined && mattering.has(rule)))
      throw new NotSimulated('A tick has a place.');
    return clausesOf(
      { ...scope, isTick: true },
      found.filter(({ at }) => at === undefined),
    );
  };
  const hasMoved: Test = { type: 'is', slot: layout.hasMoved, value: 1, isWanted: true };
  const entering = clausesOf(scope, rulesOn('enter')).map((clause) => {
    if (clause.rolls > 0) throw new NotSimulated('Dice are rolled on some turns only.');
    return { ...clause, test: joined('all', [hasMoved, clause.test]) };
  });
  const fuel = [...world.fuelled].map((thing) => {
    const lit = layout.propertySlot(thing, 'lit');
    return countdown(lit, layout.propertySlot(thing, 'fuel'), [{ type: 'set', slot: lit, value: 0 }]);
  });
  const timers = [...clockRules].flatMap(([key, found]) => {
    const slot = key === 'tick' ? undefined : layout.propertySlot(GAME, timerRecord(key.slice(timerKey('').length)));
    return slot === undefined ? [] : countdown(slot, slot, ofClock(found).map(asEffect));
  });
  return [
    entering,
    clausesOf(scope, rulesOn('every turn')),
    [...fuel, ...timers],
    ofClock(clockRules.get('tick') ?? []),
  ]
    .map((clauses) => clauses.filter(({ rolls, effects }) => rolls + effects.length > 0))
    .filter((clauses) => clauses.length > 0);
}

/** While the slot `running` is set, takes one from `left` on each turn, and has these effects when that is used up. */
function countdown(running: number, left: number, whenTrue: readonly Effect[]): Clause {
  const isUsedUp: Test = { type: 'is', slot: left, value: 0, isWanted: true };
  return {
    index: UNCOUNTED,
    room: 0,
    test: { type: 'is', slot: running, value: 0, isWanted: false },
    rolls: 0,
    effects: [
      { type: 'set', slot: left, value: (state) => Math.max(0, valueAt(state, left) - 1) },
      { type: 'if', test: isUsedUp, rolls: 0, whenTrue, whenFalse: [] },
    ],
  };
}
