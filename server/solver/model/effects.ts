// Turns a rule's actions into effects.
import type { ActionName, Ending, Expression, Statement } from '../../world/language/syntax.ts';
import { needOf } from './conditions.ts';
import { ALWAYS, all, type Destination, type Effect, ME, maybe, NEVER, type Need, type Write } from './deeds.ts';
import { type Context, entityOf, readsOf, termOf, textOf } from './terms.ts';

type Reader = (context: Context, args: readonly Expression[]) => Write | undefined;

const placing: Reader = (context, [thing, place]) => ({
  type: 'place',
  entity: entityOf(context, thing),
  to: destinationOf(context, place),
});

const WRITES: Record<ActionName, Reader> = {
  SET(context, [subject, property, value]) {
    const term = termOf(context, value);
    const known = term.type === 'constant' ? term.value : undefined;
    return { type: 'set', entity: entityOf(context, subject), property: textOf(property), value: known };
  },
  PUT: placing,
  SPAWN: placing,
  TAKE: (context, [thing]) => ({ type: 'place', entity: entityOf(context, thing), to: { id: ME } }),
  SPILL: (context, [holder]) => ({ type: 'spill', entity: entityOf(context, holder) }),
  MOVE: (context, [room]) => ({ type: 'move', room: entityOf(context, room) }),
  FREEZE: () => ({ type: 'set', entity: ME, property: 'frozen' }),
  END: (_, [ending]) => ({ type: 'end', ending: textOf(ending) as Ending }),
  STOP: () => ({ type: 'block' }),
  REFUSE: () => ({ type: 'block' }),
  SAY: () => undefined,
  ECHO: () => undefined,
};

function destinationOf(context: Context, node: Expression | undefined): Destination {
  if (termOf(context, node).type === 'here') return 'here';
  const id = entityOf(context, node);
  if (id === undefined) return 'anywhere';
  return id ? { id } : 'nowhere';
}

export function effectsOf(context: Context, statements: readonly Statement[], guard: Need = ALWAYS): Effect[] {
  if (guard === NEVER) return [];
  return statements.flatMap((statement): Effect[] => {
    if (statement.type === 'if') {
      const { condition, whenTrue, whenFalse } = statement;
      return [
        ...effectsOf(context, whenTrue, all([guard, needOf(context, condition)])),
        ...effectsOf(context, whenFalse, all([guard, needOf(context, condition, false)])),
      ];
    }
    const write = WRITES[statement.name as ActionName](context, statement.args);
    // The text of an ending or a refusal changes nothing.
    const reads = write?.type === 'end' || write?.type === 'block' ? [] : readsOf(context, statement.args);
    return write ? [{ write, guard: reads.length > 0 ? all([guard, maybe(reads)]) : guard }] : [];
  });
}
