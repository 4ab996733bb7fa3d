// Turns a rule's actions into effects.

import { timerRecord } from '../../engine/records.ts';
import type { ActionName, ChangeKind, Parameter } from '../../world/language/signatures.ts';
import { argumentsOf, propertyOf, signatureOf, stopsRules } from '../../world/language/signatures.ts';
import type { Call, Ending, Expression, Node, Statement } from '../../world/language/syntax.ts';
import { contains, textOf } from '../../world/language/syntax.ts';
import { ME, outcomeOf } from '../../world/rule-usage.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { GAME } from '../../world/world.ts';
import { guessesAt } from './computed.ts';
import { casesOf, comparison, preconditionOf } from './conditions.ts';
import {
  ALWAYS,
  AS_A_LAST_RESORT,
  all,
  any,
  type Destination,
  type Effect,
  maybe,
  NEVER,
  type Precondition,
  placeOf,
  set,
  type Write,
} from './operators.ts';
import { entityOf, readsOf, type TermContext, termOf } from './terms.ts';

type Action = Call<'action', string>;

/** What an action may write, going by its signature alone. */
const WRITES: Record<ChangeKind, (context: TermContext, action: Action) => Write[]> = {
  property: (context, action) => [
    { type: 'set', ...context.statics.variable(entityAt(context, action, 'entity'), propertyOf(action) ?? '') },
  ],
  place: placings,
  copies: placings,
  contents: (context, action) => [{ type: 'spill', entity: entityAt(context, action, 'entity') }],
  'player-room': (context, action) => [{ type: 'move', room: entityAt(context, action, 'room') }],
  'player-frozen': () => [{ type: 'set', entity: ME, property: 'frozen' }],
  timer: (_, action) => [{ type: 'set', entity: GAME, property: timerRecord(fold(textAt(action, 'timer'))) }],
  ending: ({ statics }, action) => [
    { type: 'end', ending: outcomeOf(statics.world, action) as Ending, finish: textAt(action, 'finish') },
  ],
};

type Setting = Extract<Write, { type: 'set' }>;

/** For the actions of which more is known: the value that they set. Any other may set any value. */
const VALUES: Partial<Record<ActionName, (context: TermContext, action: Action, write: Setting) => Setting>> = {
  SET(context, { args }, write) {
    const term = termOf(context, args[2]);
    if (term.type === 'constant') return { ...write, value: term.value };
    const isOwnValue =
      term.type === 'gauge' &&
      term.source.type === 'property' &&
      term.source.entity === write.entity &&
      term.source.property === write.property;
    return isOwnValue ? { ...write, step: term.plus } : write;
  },
  // How many ticks a timer has left is not followed: it either runs or does not.
  START: (_context, _action, write) => ({ ...write, value: 1 }),
  CANCEL: (_context, _action, write) => ({ ...write, value: 0 }),
};

function writesOf(context: TermContext, action: Action): Write[] {
  const { changes, stopsRules } = signatureOf(action);
  const withValue = VALUES[action.name as ActionName];
  const writes = (changes ? WRITES[changes](context, action) : []).map((write) =>
    write.type === 'set' && withValue ? withValue(context, action, write) : write,
  );
  return stopsRules ? [...writes, { type: 'block' }] : writes;
}

const entityAt = (context: TermContext, action: Action, kind: Parameter): Id | undefined =>
  entityOf(context, argumentsOf(action, kind)[0]);

const textAt = (action: Action, kind: Parameter): string => textOf(argumentsOf(action, kind)[0]) ?? '';

function placings(context: TermContext, action: Action): Write[] {
  const [room] = argumentsOf(action, 'room');
  const named = destinationOf(context, room ?? argumentsOf(action, 'holder')[0]);
  const to = signatureOf(action).movesToActor ? { id: ME } : room && named === 'anywhere' ? 'some room' : named;
  return argumentsOf(action, 'moved').map((thing) => ({ type: 'place', entity: entityOf(context, thing), to }));
}

function destinationOf(context: TermContext, node: Expression | undefined): Destination {
  if (termOf(context, node).type === 'here') return 'here';
  const id = entityOf(context, node);
  if (id === undefined) return 'anywhere';
  return id ? { id } : 'nowhere';
}

/** The effects of some actions, and what it takes to get past them without a `STOP` or a `REFUSE`. */
function run(
  initial: TermContext,
  statements: readonly Statement[],
  entry: Precondition,
): { effects: Effect[]; passes: Precondition } {
  const effects: Effect[] = [];
  let [context, passes] = [initial, ALWAYS];
  for (const [index, statement] of statements.entries()) {
    if (contains(statements.slice(Math.max(0, index - 1), index), isGoto)) context = { ...context, here: undefined };
    const guard = all([entry, passes]);
    if (guard === NEVER) break;
    if (statement.type === 'action') {
      effects.push(...actionEffects(context, statement, guard));
      if (stopsRules(statement)) passes = NEVER;
      continue;
    }
    if (statement.type === 'for') {
      effects.push(...effectsForEach(context, statement, guard));
      continue;
    }
    const branches = [statement.whenTrue, statement.whenFalse].map((branch, index) => {
      const taken = preconditionOf(context, statement.condition, index === 0);
      return { taken, ...run(context, branch, all([guard, taken])) };
    });
    effects.push(...branches.flatMap((branch) => branch.effects));
    if (branches.every((branch) => branch.passes === ALWAYS)) continue;
    passes = all([passes, any(branches.map((branch) => all([branch.taken, branch.passes])))]);
  }
  return { effects, passes };
}

export const isGoto = (node: Node): boolean => node.type === 'action' && node.name === 'GOTO';

/** In a `FOR`, `ME` and `HERE` are those of any player who is there. */
function effectsForEach(
  context: TermContext,
  { where, body }: Statement & { type: 'for' },
  guard: Precondition,
): Effect[] {
  const place = entityOf(context, where);
  const room = context.statics.isRoom(place) && !contains(body, isGoto) ? place : undefined;
  const reads = [...readsOf(context, [where]), ...(place === GAME || room ? [] : [placeOf(place)])];
  const actors = all([guard, maybe(reads)]);
  const theirs = { ...context, here: room, standIn: undefined, isTick: false };
  const there: Precondition = room === undefined ? ALWAYS : { type: 'in', room };
  return run(theirs, body, ALWAYS).effects.map(({ write, guard: own }) => ({
    write,
    guard: all([actors, there, own]),
    share: { actors, own, room },
  }));
}

/** Each of two swapped things is most likely to come to where the other was: a player's hands, their room, or nowhere. */
function swapGuesses(context: TermContext, { name, args }: Action, guard: Precondition): Effect[] {
  const [a, b] = name === 'SWAP' ? args.map((arg) => entityOf(context, arg)) : [];
  if (!a || !b) return [];
  const isNowhere = (thing: Id): Precondition =>
    comparison(context, { type: 'place', thing }, { type: 'constant', value: 0 }, true) ?? ALWAYS;
  return [[a, b] as const, [b, a] as const].flatMap(([entity, thing]): Effect[] => [
    { write: { type: 'place', entity, to: { id: ME } }, guard: all([guard, { type: 'held', thing }]) },
    { write: { type: 'place', entity, to: 'here' }, guard: all([guard, { type: 'near', thing }]) },
    { write: { type: 'place', entity, to: 'nowhere' }, guard: all([guard, isNowhere(thing)]) },
  ]);
}

function actionEffects(context: TermContext, action: Action, guard: Precondition): Effect[] {
  const writes = writesOf(context, action);
  // The text of an ending or a refusal changes nothing, so what it reads does not matter.
  if (writes.every(({ type }) => type === 'end' || type === 'block')) return writes.map((write) => ({ write, guard }));
  const cases = casesOf(context, action.args);
  if (cases) return cases.flatMap(([narrowed, found]) => actionEffects(narrowed, action, all([guard, found])));

  const swapped = action.name === 'SWAP' ? action.args.map((arg) => placeOf(entityOf(context, arg))) : [];
  const reads = [...readsOf(context, action.args), ...swapped];
  const informed = reads.length > 0 ? all([guard, maybe(reads)]) : guard;
  const guessed = guessesAt(context, action).flatMap(([narrowed, needs]) =>
    actionEffects(narrowed, action, all([guard, needs])),
  );
  guessed.push(...swapGuesses(context, action, informed));
  const vague = guessed.length > 0 ? all([informed, AS_A_LAST_RESORT]) : informed;
  return [...guessed, ...writes.flatMap((write) => effectsOfWrite(context, action, write, vague))];
}

function effectsOfWrite(context: TermContext, action: Action, write: Write, informed: Precondition): Effect[] {
  if (write.type !== 'move' || write.room !== undefined)
    return [{ write, guard: informed }, ...undressing(context, write, informed)];
  // The search cannot choose where this leads, so it is steered to any other way first.
  const term = termOf(context, argumentsOf(action, 'room')[0]);
  const rooms =
    term.type === 'gauge' && term.source.type === 'dice' ? term.source.faces.map(term.map).map(String) : [undefined];
  return rooms.map((room) => ({ write: { ...write, room }, guard: all([informed, AS_A_LAST_RESORT]) }));
}

/** What a rule takes away from a player is no longer worn. */
function undressing({ statics }: TermContext, write: Write, guard: Precondition): Effect[] {
  if (write.type !== 'place' && write.type !== 'spill') return [];
  const moved = write.type === 'place' ? write.entity : undefined;
  const garments = new Set([...statics.thingsWith('wearable'), ...statics.thingsWith('worn')]);
  return [...garments]
    .filter((garment) => moved === undefined || moved === garment)
    .map((garment) => ({ ...set(garment, 'worn', 0), guard: all([guard, maybe([placeOf(garment)])]) }));
}

export const effectsOf = (context: TermContext, statements: readonly Statement[]): Effect[] =>
  run(context, statements, ALWAYS).effects;

/** What it takes for some actions to let later rules have their turn. */
export const passageOf = (context: TermContext, statements: readonly Statement[]): Precondition =>
  run(context, statements, ALWAYS).passes;
