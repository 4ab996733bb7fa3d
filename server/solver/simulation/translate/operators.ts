// Translates what the engine does without a rule, such as a built-in verb or a lock, from the model's account of it.

import { ME } from '../../../world/rule-usage.ts';
import type { Id } from '../../../world/world.ts';
import type { Operator, Precondition, Write } from '../../model/operators.ts';
import { isOpenHolder } from '../../model/verbs.ts';
import { FIRST_CODE, HERE, IN_ROOM, PLAYER, valueAt } from '../layout.ts';
import { type Effect, FALSE_TEST, joined, NotSimulated, not, type Test, TRUE_TEST } from '../program.ts';
import { guardOf, type Scope } from './expressions.ts';

const slotOfThing = ({ layout }: Scope, thing: Id): number => layout.codeOf(thing) - FIRST_CODE;

const isAt = (slot: number, value: number): Test => ({ type: 'is', slot, value, isWanted: true });

export function testFor(scope: Scope, precondition: Precondition): Test {
  const { layout } = scope;
  switch (precondition.type) {
    case 'all':
    case 'any':
      return joined(
        precondition.type,
        precondition.parts.map((part) => testFor(scope, part)),
      );
    case 'in':
      return isAt(HERE, layout.codeOf(precondition.room));
    case 'held':
      return isAt(slotOfThing(scope, precondition.thing), PLAYER);
    case 'near':
      return nearTo(scope, precondition.thing);
    case 'seen': {
      const isHeld = isAt(slotOfThing(scope, precondition.thing), PLAYER);
      return joined('all', [nearTo(scope, precondition.thing), joined('any', [isHeld, canSee(scope)])]);
    }
    case 'property': {
      const { entity, property, test, bounds } = precondition;
      const slot = layout.propertySlot(entity, property);
      if (!bounds && test(0) !== test(1)) return { type: 'is', slot, value: 0, isWanted: test(0) };
      return { type: 'computed', read: (state) => Number(test(valueAt(state, slot))), isWanted: true };
    }
    case 'maybe':
    case 'ideally':
      return TRUE_TEST;
    case 'lent':
    case 'fallen':
    case 'never':
      return FALSE_TEST;
    default:
      throw new NotSimulated(`A test of the kind ${precondition.type} is not simulated.`);
  }
}

/** The test that a thing is within reach. Of holders, only the one that it began in is looked into. */
export function nearTo(scope: Scope, thing: Id): Test {
  const { layout, analysis } = scope;
  const { statics } = layout;
  const [slot, holder] = [slotOfThing(scope, thing), statics.blank.place(thing)];
  const shown = analysis.relaxation.effects.roomsThatShow(thing).map((room) => isAt(HERE, layout.codeOf(room)));
  const inHolder =
    holder === undefined || statics.isRoom(holder)
      ? FALSE_TEST
      : joined('all', [
          isAt(slot, layout.codeOf(holder)),
          testFor(scope, isOpenHolder(statics, holder)),
          nearTo(scope, holder),
        ]);
  return joined('any', [{ type: 'present', slot, isWanted: true }, inHolder, ...shown]);
}

function canSee(scope: Scope): Test {
  const { layout } = scope;
  const { statics } = layout;
  const dark = [...statics.world.darkness].map(([room, { condition }]) =>
    joined('all', [isAt(HERE, layout.codeOf(room)), guardOf(scope, condition).test]),
  );
  const lights = statics
    .thingsWith('lit')
    .map((thing) => joined('all', [testFor(scope, statics.property(thing, 'lit')), nearTo(scope, thing)]));
  return joined('any', [not(joined('any', dark)), ...lights]);
}

/** The model leaves it open whether a player's hands are full. */
export function hasFreeHand({ layout }: Scope): Test {
  const capacity = layout.statics.blank.number(ME, 'capacity');
  const read = (state: number[]): number =>
    Number(state.filter((place, slot) => place === PLAYER && slot < layout.places).length < capacity);
  return capacity > 0 ? { type: 'computed', read, isWanted: true } : TRUE_TEST;
}

/** `y` is the thing that a verb hands something to, or puts it in. */
export function effectsFor(scope: Scope, { effects }: Operator, y?: Id): Effect[] {
  return effects.flatMap(({ write, guard }): Effect[] => {
    const [test, whenTrue] = [testFor(scope, guard), changeFor(scope, write, y)];
    const isSure = test.type === 'all' && test.parts.length === 0;
    return isSure || whenTrue.length === 0 ? whenTrue : [{ type: 'if', test, rolls: 0, whenTrue, whenFalse: [] }];
  });
}

function changeFor(scope: Scope, write: Write, y: Id | undefined): Effect[] {
  const { layout, analysis } = scope;
  if (write.type === 'move' && write.room) return [{ type: 'go', room: layout.codeOf(write.room) }];
  if (write.type === 'set' && !analysis.relevance.variables.covers(write)) return [];
  if (write.type === 'set' && write.entity && write.value !== undefined)
    return [
      { type: 'set', slot: layout.propertySlot(write.entity, write.property), value: layout.codeOf(write.value) },
    ];
  if (write.type === 'place' && write.entity) {
    const places = { here: IN_ROOM, nowhere: 0, 'at hand': y ? layout.codeOf(y) : undefined };
    const value = typeof write.to === 'object' ? layout.codeOf(write.to.id) : places[write.to as keyof typeof places];
    if (value !== undefined) return [{ type: 'set', slot: slotOfThing(scope, write.entity), value }];
  }
  throw new NotSimulated(`A change of the kind ${write.type} is not simulated.`);
}
