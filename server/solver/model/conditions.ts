// Turns a rule's condition into a precondition.

import type { Game } from '../../engine/game.ts';
import { isInside } from '../../engine/surroundings.ts';
import { type Call, conjuncts, type Expression, textOf, walk } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Value } from '../../world/world.ts';
import { matching } from './computed.ts';
import {
  ALWAYS,
  all,
  any,
  maybe,
  NEVER,
  type Operator,
  type Precondition,
  placeOf,
  type Test,
  type Variable,
} from './operators.ts';
import type { Statics } from './statics.ts';
import { candidatesOf, entityOf, isLookUp, operandsOf, readsOf, type Term, type TermContext, termOf } from './terms.ts';

/** What it takes for a condition to come out as `wanted`. */
export function preconditionOf(context: TermContext, node: Expression | undefined, wanted = true): Precondition {
  if (!node) return ALWAYS;
  if (node.type === 'unary' && node.operator === 'NOT') return preconditionOf(context, node.operand, !wanted);
  if (node.type === 'binary' && (node.operator === 'AND' || node.operator === 'OR')) {
    const parts = [preconditionOf(context, node.left, wanted), preconditionOf(context, node.right, wanted)];
    return (node.operator === 'AND') === wanted ? all(parts) : any(parts);
  }
  const cases = casesOf(context, operandsOf(node));
  if (cases) return any(cases.map(([narrowed, guard]) => all([guard, preconditionOf(narrowed, node, wanted)])));
  const isEquation = node.type === 'binary' && node.operator === (wanted ? '=' : '!=');
  return (
    valuePrecondition(context, node, wanted) ??
    placePrecondition(context, node, wanted) ??
    all([maybe(readsOf(context, [node])), isEquation ? matching(context, node.left, node.right) : ALWAYS])
  );
}

/** Stands for a condition that can never hold, and keeps the part at fault so that it can be explained. */
export function impossibility(context: TermContext, condition: Expression): Precondition {
  return {
    type: 'never',
    written: conjuncts(condition).find((part) => preconditionOf(context, part) === NEVER) ?? condition,
  };
}

export const isImpossible = ({ condition }: Operator): boolean => condition.type === 'never';

const MOST_CASES = 8;
const MOST_SPLITS = 2;

/** If the expressions use what a `FIND` or an `ANY` gives, each thing that it may give and what that takes. */
export function casesOf(context: TermContext, nodes: readonly Expression[]): [TermContext, Precondition][] | undefined {
  const { found = new Map<Expression, Value>() } = context;
  let query: Call<'query', string> | undefined;
  walk(nodes, (node) => {
    if (isLookUp(node) && !found.has(node)) query ??= node;
  });
  if (!query || found.size === MOST_SPLITS) return undefined;
  const lookUp = query;
  const things = candidatesOf(context, lookUp.name, lookUp.args[1]);
  if (things.length > MOST_CASES) return undefined;
  const reads = maybe(readsOf(context, [lookUp]));
  return [0, ...things].map((thing) => [
    { ...context, found: new Map(found).set(lookUp, thing) },
    all([reads, thing === 0 ? missing(context, lookUp, things) : finding(context, lookUp, String(thing))]),
  ]);
}

function missing(context: TermContext, { name, args }: Call<'query', string>, things: readonly Id[]): Precondition {
  const place = termOf(context, args[0]);
  if (name !== 'FIND' || place.type !== 'constant') return ALWAYS;
  return all(things.map((thing) => comparison(context, { type: 'place', thing }, place, false) ?? ALWAYS));
}

function finding(
  context: TermContext,
  { name, args: [place, argument] }: Call<'query', string>,
  thing: Id,
): Precondition {
  const term = termOf(context, place);
  if (term.type === 'me')
    return all([
      having(ME, thing, true),
      name === 'ANY' ? context.statics.property(thing, textOf(argument) ?? '') : ALWAYS,
    ]);
  if (name === 'ANY') return context.statics.property(thing, textOf(argument) ?? '');
  return isHere(context, term) ? { type: 'near', thing } : ALWAYS;
}

function valuePrecondition(context: TermContext, node: Expression, wanted: boolean): Precondition | undefined {
  const term = termOf(context, node);
  if (term.type === 'constant') return Boolean(term.value) === wanted ? ALWAYS : NEVER;
  if (term.type !== 'gauge') return undefined;
  const { source, map } = term;
  const test = (value: Value): boolean => Boolean(map(value)) === wanted;
  const reads = maybe(readsOf(context, [node]));
  if (source.type === 'dice') return source.faces.some(test) ? reads : NEVER;
  if (source.type === 'property') {
    const written: Expression = wanted ? node : { type: 'unary', operator: 'NOT', operand: node, offset: node.offset };
    return all([{ ...source, test, bounds: boundsOf(context, node, test), written }, reads]);
  }
  if (source.type === 'count') return all([counting(context, source.holder, source.property, test), reads]);
  const precondition: Precondition = { ...source, test };
  if (
    precondition.type !== 'headcount' ||
    precondition.room === undefined ||
    !context.statics.isRoom(precondition.room)
  )
    return all([precondition, reads]);
  // Either those who stand there already are enough, or someone must get there.
  const gathered = any([
    { ...precondition, absent: Number.POSITIVE_INFINITY },
    { type: 'in', room: precondition.room },
  ]);
  return all([precondition, gathered, reads]);
}

/** A count that must be at least so high needs so many of the things that it counts to be in their holder. */
function counting(context: TermContext, holder: Id, property: string | undefined, test: Test): Precondition {
  const { statics } = context;
  const things = property === undefined ? statics.things : statics.thingsWith(property);
  if (things.some((thing) => statics.isCopied(thing))) return ALWAYS;
  const least = Array.from({ length: things.length + 1 }, (_, count) => count).find(test);
  if (least === undefined) return NEVER;
  if (least === 0 && (holder !== ME || test(1))) return ALWAYS;
  if (least === 0)
    return {
      type: 'ideally',
      lead: all(statics.thingsWith(property ?? 'portable').map((thing) => letGo(statics, thing))),
    };
  const place: Term = holder === ME ? { type: 'me' } : { type: 'constant', value: holder };
  const parts = things.map((thing) =>
    all([
      comparison(context, { type: 'place', thing }, place, true) ?? ALWAYS,
      property === undefined ? ALWAYS : statics.property(thing, property),
    ]),
  );
  return { type: 'all', parts, least };
}

const letGo = (statics: Statics, thing: Id): Precondition =>
  statics.shared(`let go ${thing}`, () => having(ME, thing, false));

const COMPARISONS: ReadonlySet<string> = new Set(['=', '!=', '<', '<=', '>', '>=']);

/** Where a value is simply compared with a number, the test comes out alike for all that are above it, or below. */
function boundsOf(context: TermContext, node: Expression, test: Test): [number, number] | undefined {
  const isComparison = node.type === 'binary' && COMPARISONS.has(node.operator);
  const terms = (isComparison ? [node.left, node.right] : [node]).map((side) => termOf(context, side));
  const mark = terms.find((term) => term.type === 'constant')?.value ?? 0;
  if (typeof mark !== 'number' || !terms.some((term) => term.type === 'gauge' && term.plus === 0)) return undefined;
  const bound = (side: number): number =>
    test(mark + side) ? side * Number.POSITIVE_INFINITY : test(mark) ? mark : mark - side;
  return [bound(-1), bound(1)];
}

function placePrecondition(context: TermContext, node: Expression, wanted: boolean): Precondition | undefined {
  if (node.type === 'binary' && (node.operator === '=' || node.operator === '!=')) {
    const [left, right] = [termOf(context, node.left), termOf(context, node.right)];
    const isEqual = (node.operator === '=') === wanted;
    return comparison(context, left, right, isEqual) ?? comparison(context, right, left, isEqual);
  }
  if (node.type !== 'query') return undefined;
  const [first, second] = node.args;
  const holder = entityOf(context, first);
  if (node.name === 'DARK') return darkPrecondition(context, holder, wanted, readsOf(context, [node]));
  if (node.name === 'HAS') {
    const thing = entityOf(context, second);
    if (thing === undefined || thing === ME) return undefined;
    if (!wanted || !isHere(context, termOf(context, first)))
      return holder === undefined ? undefined : having(holder, thing, wanted);
    // What a player holds is in their room too, so it need not be put down there.
    if (holder !== undefined) return any([{ type: 'held', thing }, having(holder, thing, true)]);
    return all([maybe([placeOf(thing)]), { type: 'ideally', lead: { type: 'near', thing } }]);
  }
  if (!wanted || !isLookUp(node)) return undefined;
  const options = candidatesOf(context, node.name, second).map((thing) => finding(context, node, thing));
  return all([any(options), maybe(readsOf(context, [node]))]);
}

function darkPrecondition(
  { statics, isTick }: TermContext,
  room: Id | undefined,
  wanted: boolean,
  reads: Variable[],
): Precondition {
  if (room === undefined || isTick) return maybe(reads);
  if (!wanted) return all([sightIn(statics, room), maybe(reads)]);
  const darkness = statics.world.darkness.get(room);
  return darkness ? all([preconditionOf(within(statics, room), darkness.condition), maybe(reads)]) : NEVER;
}

/** The context of a room's own condition of darkness. */
export const within = (statics: Statics, room: Id): TermContext => ({
  statics,
  standIn: { type: 'constant', value: room },
  x: '',
  y: '',
});

/** What it takes to see in a room. */
export function sightIn(statics: Statics, room: Id): Precondition {
  const darkness = statics.world.darkness.get(room);
  if (!darkness) return ALWAYS;
  const isShared = (thing: Id): boolean => statics.world.alsoSeen.get(room)?.includes(thing) ?? false;
  const mayBeThere = (thing: Id): Precondition => {
    const home = statics.homeOf(thing);
    if (home !== undefined) return home === room ? ALWAYS : NEVER;
    // What stands in another room may be seen from this one, with all that it holds.
    const holds = (game: Game, instance: Id): boolean => {
      for (let id: Id | undefined = instance; id !== undefined; id = game.place(id))
        if (id === room || isShared(id)) return true;
      return false;
    };
    return any([
      { type: 'held', thing },
      { type: 'lies', thing, aim: room, holds },
    ]);
  };
  const lights = statics.thingsWith('lit').map((thing) => all([statics.property(thing, 'lit'), mayBeThere(thing)]));
  return any([preconditionOf(within(statics, room), darkness.condition, false), ...lights]);
}

const isHere = ({ here }: TermContext, term: Term): boolean =>
  term.type === 'here' || (term.type === 'constant' && term.value === here);

function having(holder: Id, thing: Id, wanted: boolean): Precondition {
  if (holder === ME && wanted) return { type: 'held', thing };
  return {
    type: 'lies',
    thing,
    aim: wanted ? holder : undefined,
    suits: (to) => typeof to !== 'object' || (to.id !== holder && to.id !== ME),
    holds: (game, instance, actor) => isInside(game, instance, holder === ME ? actor : holder) === wanted,
  };
}

export function comparison(
  context: TermContext,
  subject: Term,
  other: Term,
  isEqual: boolean,
): Precondition | undefined {
  if (subject.type === 'here' && other.type === 'constant' && isEqual) {
    return context.statics.isRoom(other.value) ? { type: 'in', room: String(other.value) } : NEVER;
  }
  if (other.type === 'me' && isEqual && subject.type === 'constant') return NEVER;
  if (other.type === 'me' && isEqual && subject.type === 'gauge' && subject.source.type === 'property') {
    const test: Test = (value) => context.statics.blank.isPlayer(String(subject.map(value)));
    // Which player it is must count as well.
    return all([{ ...subject.source, test }, maybe([subject.source])]);
  }
  if (subject.type !== 'place') return undefined;
  const { thing } = subject;
  if (other.type === 'me' && isEqual) return { type: 'held', thing };
  if (other.type === 'here' && isEqual) return all([{ type: 'near', thing }, maybe([placeOf(thing)])]);
  if (other.type !== 'constant') return undefined;
  return {
    type: 'lies',
    thing,
    aim: isEqual && typeof other.value === 'string' ? other.value : undefined,
    suits(to) {
      if (other.value === 0) return (to === 'nowhere') === isEqual;
      return typeof to !== 'object' || to.id !== other.value;
    },
    holds(game, instance) {
      const place = game.place(instance);
      return ((place === undefined ? 0 : game.original(place)) === other.value) === isEqual;
    },
  };
}
