// Turns a rule's actions into effects.

import { timerRecord } from '../../engine/records.ts';
import type { ActionName } from '../../world/language/signatures.ts';
import type { Call, Ending, Expression, Statement } from '../../world/language/syntax.ts';
import { fold } from '../../world/text.ts';
import { GAME } from '../../world/world.ts';
import { casesOf, needOf } from './conditions.ts';
import {
  ALWAYS,
  all,
  any,
  type Destination,
  type Effect,
  ME,
  maybe,
  NEVER,
  type Precondition,
  placeOf,
  set,
  type Write,
} from './operators.ts';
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
    const write = { type: 'set', entity: entityOf(context, subject), property: textOf(property) } as const;
    if (term.type === 'constant') return { ...write, value: term.value };
    const isOwnValue =
      term.type === 'gauge' &&
      term.source.type === 'property' &&
      term.source.entity === write.entity &&
      term.source.property === write.property;
    return isOwnValue ? { ...write, step: term.plus } : write;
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
  TELL: () => undefined,
  // How many ticks it has left is not followed: a timer either runs or does not.
  START: (_, [name]) => ({ type: 'set', entity: GAME, property: timerRecord(fold(textOf(name))), value: 1 }),
  CANCEL: (_, [name]) => ({ type: 'set', entity: GAME, property: timerRecord(fold(textOf(name))), value: 0 }),
  WALK(context, [thing, room]) {
    const to = destinationOf(context, room);
    return { type: 'place', entity: entityOf(context, thing), to: to === 'anywhere' ? 'some room' : to };
  },
};

function destinationOf(context: Context, node: Expression | undefined): Destination {
  if (termOf(context, node).type === 'here') return 'here';
  const id = entityOf(context, node);
  if (id === undefined) return 'anywhere';
  return id ? { id } : 'nowhere';
}

/** The effects of some actions, and what it takes to get past them without a `STOP` or a `REFUSE`. */
function run(
  context: Context,
  statements: readonly Statement[],
  entry: Precondition,
): { effects: Effect[]; passes: Precondition } {
  const effects: Effect[] = [];
  let passes = ALWAYS;
  for (const statement of statements) {
    const guard = all([entry, passes]);
    if (guard === NEVER) break;
    if (statement.type === 'action') {
      effects.push(...actionEffects(context, statement, guard));
      if (statement.name === 'STOP' || statement.name === 'REFUSE') passes = NEVER;
      continue;
    }
    const branches = [statement.whenTrue, statement.whenFalse].map((branch, index) => {
      const taken = needOf(context, statement.condition, index === 0);
      return { taken, ...run(context, branch, all([guard, taken])) };
    });
    effects.push(...branches.flatMap((branch) => branch.effects));
    if (branches.every((branch) => branch.passes === ALWAYS)) continue;
    passes = all([passes, any(branches.map((branch) => all([branch.taken, branch.passes])))]);
  }
  return { effects, passes };
}

function actionEffects(context: Context, action: Call<'action', string>, guard: Precondition): Effect[] {
  const write = WRITES[action.name as ActionName](context, action.args);
  if (!write) return [];
  // The text of an ending or a refusal changes nothing.
  if (write.type === 'end' || write.type === 'block') return [{ write, guard }];
  const cases = casesOf(context, action.args);
  if (cases) return cases.flatMap(([narrowed, found]) => actionEffects(narrowed, action, all([guard, found])));

  const reads = readsOf(context, action.args);
  const informed = reads.length > 0 ? all([guard, maybe(reads)]) : guard;
  if (write.type !== 'move' || write.room !== undefined)
    return [{ write, guard: informed }, ...undressing(context, write, informed)];
  // The search cannot choose where this leads, so it is steered to any other way first.
  const term = termOf(context, action.args[0]);
  const rooms =
    term.type === 'gauge' && term.source.type === 'dice' ? term.source.faces.map(term.map).map(String) : [undefined];
  return rooms.map((room) => ({ write: { ...write, room }, guard: all([informed, { type: 'ideally', lead: NEVER }]) }));
}

/** What a rule takes away from a player is no longer worn. */
function undressing({ survey }: Context, write: Write, guard: Precondition): Effect[] {
  if (write.type !== 'place' && write.type !== 'spill') return [];
  const moved = write.type === 'place' ? write.entity : undefined;
  const garments = new Set([...survey.thingsWith('wearable'), ...survey.thingsWith('worn')]);
  return [...garments]
    .filter((garment) => moved === undefined || moved === garment)
    .map((garment) => ({ ...set(garment, 'worn', 0), guard: all([guard, maybe([placeOf(garment)])]) }));
}

export const effectsOf = (context: Context, statements: readonly Statement[]): Effect[] =>
  run(context, statements, ALWAYS).effects;

/** What it takes for some actions to let later rules have their turn. */
export const passageOf = (context: Context, statements: readonly Statement[]): Precondition =>
  run(context, statements, ALWAYS).passes;
