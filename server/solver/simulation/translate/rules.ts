// Translates rules into clauses. What a rule only says is left out, and so is setting what nothing depends on.

import { spentRecord, timerRecord } from '../../../engine/records.ts';
import { rollsDice, signatureOf, stopsRules } from '../../../world/language/signatures.ts';
import { type Call, contains, isBinding, type Statement, textOf } from '../../../world/language/syntax.ts';
import { ME, outcomeOf } from '../../../world/rule-usage.ts';
import { fold } from '../../../world/text.ts';
import { GAME, type Rule } from '../../../world/world.ts';
import { isWin } from '../../model/model.ts';
import { IN_ROOM, PLAYER } from '../layout.ts';
import { type Clause, type Effect, joined, NotSimulated, type Test } from '../program.ts';
import { constantOf, guardOf, placeSlotOf, readingOf, type Scope, slotOf } from './expressions.ts';
import { nearTo } from './operators.ts';

/** In the world's order. A rule that is `at` a thing needs it near. */
export function clausesOf(scope: Scope, rules: readonly Rule[]): Clause[] {
  const { layout } = scope;
  return [...new Set(rules)]
    .sort((a, b) => a.index - b.index)
    .map(({ index, at, once, condition, effect }) => {
      const { test, rolls } = guardOf(scope, condition);
      const isAtRoom = layout.statics.isRoom(at);
      const spent = once ? [layout.propertySlot(once === 'game' ? GAME : ME, spentRecord(index))] : [];
      const unspent = spent.map((slot): Test => ({ type: 'is', slot, value: 0, isWanted: true }));
      const near = at === undefined || isAtRoom ? [] : [nearTo(scope, at)];
      if (rolls > 0 && unspent.length + near.length > 0) throw new NotSimulated('Dice are rolled on some turns only.');
      return {
        index,
        room: isAtRoom ? layout.codeOf(at) : 0,
        test: joined('all', [...near, ...unspent, test]),
        rolls,
        effects: [...spent.map((slot): Effect => ({ type: 'set', slot, value: 1 })), ...effectsOf(scope, effect)],
      };
    });
}

function effectsOf(scope: Scope, statements: readonly Statement[]): Effect[] {
  return statements.flatMap((statement): Effect[] | Effect => {
    if (statement.type === 'for') throw new NotSimulated('FOR is not simulated.');
    if (statement.type === 'action') return effectOf(scope, statement) ?? [];
    const [whenTrue, whenFalse] = [effectsOf(scope, statement.whenTrue), effectsOf(scope, statement.whenFalse)];
    if (whenTrue.length + whenFalse.length === 0 && !contains([statement.condition], rollsDice)) return [];
    return { type: 'if', ...guardOf(scope, statement.condition), whenTrue, whenFalse };
  });
}

function effectOf(scope: Scope, action: Call<'action', string>): Effect | undefined {
  const { layout, analysis } = scope;
  const [first, second, third] = action.args;
  if (stopsRules(action)) return { type: 'stop' };
  if (!signatureOf(action).changes) return undefined;
  switch (action.name) {
    case 'SET': {
      const variable = layout.statics.variable(layout.textOf(constantOf(scope, first)), textOf(second) ?? '');
      if (!analysis.relevance.variables.covers(variable)) return undefined;
      const slot = layout.propertySlot(variable.entity ?? GAME, variable.property);
      return { type: 'set', slot, value: readingOf(scope, third) };
    }
    case 'TAKE':
      return { type: 'set', slot: placeSlotOf(scope, first), value: PLAYER };
    case 'PUT':
    case 'WALK': {
      const [slot, other] = [placeSlotOf(scope, first), slotOf(scope, second)];
      if (isBinding(second, 'HERE')) return { type: 'set', slot, value: IN_ROOM };
      const isPlace = other !== undefined && other < layout.places;
      return isPlace ? { type: 'join', slot, other } : { type: 'set', slot, value: readingOf(scope, second) };
    }
    case 'SWAP':
      return { type: 'swap', slot: placeSlotOf(scope, first), other: placeSlotOf(scope, second) };
    case 'GOTO':
    case 'MOVE':
      return { type: 'go', room: readingOf(scope, first) };
    case 'START':
    case 'CANCEL': {
      // The tick that follows the command which starts a timer does not count.
      const ticks = second ? Math.max(1, constantOf(scope, second)) + Number(!scope.isTick) : 0;
      return { type: 'set', slot: layout.propertySlot(GAME, timerRecord(fold(textOf(first) ?? ''))), value: ticks };
    }
    case 'END':
    case 'FINISH': {
      const ending = outcomeOf(layout.statics.world, action) ?? 'lost';
      const finish = action.name === 'FINISH' ? textOf(first) : undefined;
      return { type: 'end', isWin: isWin(analysis, { type: 'end', ending, finish }) };
    }
    default:
      throw new NotSimulated(`${action.name} is not simulated.`);
  }
}
