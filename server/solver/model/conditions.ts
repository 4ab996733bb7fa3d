// Turns a condition into a need.

import type { Game } from '../../engine/game.ts';
import { isInside } from '../../engine/surroundings.ts';
import { type Call, conjuncts, type Expression, textOf, walk } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Value } from '../../world/world.ts';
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
import type { Survey } from './survey.ts';
import { type Context, candidatesOf, entityOf, isLookUp, operandsOf, readsOf, type Term, termOf } from './terms.ts';

/** What it takes for a condition to come out as `wanted`. */
export function needOf(context: Context, node: Expression | undefined, wanted = true): Precondition {
  if (!node) return ALWAYS;
  if (node.type === 'unary' && node.operator === 'NOT') return needOf(context, node.operand, !wanted);
  if (node.type === 'binary' && (node.operator === 'AND' || node.operator === 'OR')) {
    const parts = [needOf(context, node.left, wanted), needOf(context, node.right, wanted)];
    return (node.operator === 'AND') === wanted ? all(parts) : any(parts);
  }
  const cases = casesOf(context, operandsOf(node));
  if (cases) return any(cases.map(([narrowed, guard]) => all([guard, needOf(narrowed, node, wanted)])));
  return valueNeed(context, node, wanted) ?? placeNeed(context, node, wanted) ?? maybe(readsOf(context, [node]));
}

/** For a condition whose need is `NEVER`: the same, in a form that can be explained. */
export function impossibility(context: Context, condition: Expression): Precondition {
  return { type: 'never', written: conjuncts(condition).find((part) => needOf(context, part) === NEVER) ?? condition };
}

export const isImpossible = ({ condition }: Operator): boolean => condition.type === 'never';

const MOST_CASES = 8;
const MOST_SPLITS = 2;

/** If the expressions use what a `FIND` or an `ANY` gives, each thing that it may give and what that takes. */
export function casesOf(context: Context, nodes: readonly Expression[]): [Context, Precondition][] | undefined {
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

function missing(context: Context, { name, args }: Call<'query', string>, things: readonly Id[]): Precondition {
  const place = termOf(context, args[0]);
  if (name !== 'FIND' || place.type !== 'constant') return ALWAYS;
  return all(things.map((thing) => comparison(context, { type: 'place', thing }, place, false) ?? ALWAYS));
}

function finding(context: Context, { name, args: [place, argument] }: Call<'query', string>, thing: Id): Precondition {
  const term = termOf(context, place);
  if (term.type === 'me')
    return all([
      having(ME, thing, true),
      name === 'ANY' ? context.survey.property(thing, textOf(argument) ?? '') : ALWAYS,
    ]);
  if (name === 'ANY') return context.survey.property(thing, textOf(argument) ?? '');
  return isHere(context, term) ? { type: 'near', thing } : ALWAYS;
}

function valueNeed(context: Context, node: Expression, wanted: boolean): Precondition | undefined {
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
  const need: Precondition = { ...source, test };
  if (need.type !== 'headcount' || need.room === undefined || !context.survey.isRoom(need.room))
    return all([need, reads]);
  // Either those who stand there already are enough, or someone must get there.
  const gathered = any([
    { ...need, absent: Number.POSITIVE_INFINITY },
    { type: 'in', room: need.room },
  ]);
  return all([need, gathered, reads]);
}

const COMPARISONS: ReadonlySet<string> = new Set(['=', '!=', '<', '<=', '>', '>=']);

/** Where a value is simply compared with a number, the test comes out alike for all that are above it, or below. */
function boundsOf(context: Context, node: Expression, test: Test): [number, number] | undefined {
  const isComparison = node.type === 'binary' && COMPARISONS.has(node.operator);
  const terms = (isComparison ? [node.left, node.right] : [node]).map((side) => termOf(context, side));
  const mark = terms.find((term) => term.type === 'constant')?.value ?? 0;
  if (typeof mark !== 'number' || !terms.some((term) => term.type === 'gauge' && term.plus === 0)) return undefined;
  const bound = (side: number): number =>
    test(mark + side) ? side * Number.POSITIVE_INFINITY : test(mark) ? mark : mark - side;
  return [bound(-1), bound(1)];
}

function placeNeed(context: Context, node: Expression, wanted: boolean): Precondition | undefined {
  if (node.type === 'binary' && (node.operator === '=' || node.operator === '!=')) {
    const [left, right] = [termOf(context, node.left), termOf(context, node.right)];
    const isEqual = (node.operator === '=') === wanted;
    return comparison(context, left, right, isEqual) ?? comparison(context, right, left, isEqual);
  }
  if (node.type !== 'query') return undefined;
  const [first, second] = node.args;
  const holder = entityOf(context, first);
  if (node.name === 'DARK') return darkNeed(context, holder, wanted, readsOf(context, [node]));
  if (node.name === 'HAS') {
    const thing = entityOf(context, second);
    return holder === undefined || thing === undefined || thing === ME ? undefined : having(holder, thing, wanted);
  }
  if (!wanted || !isLookUp(node)) return undefined;
  const options = candidatesOf(context, node.name, second).map((thing) => finding(context, node, thing));
  return all([any(options), maybe(readsOf(context, [node]))]);
}

function darkNeed({ survey, isTick }: Context, room: Id | undefined, wanted: boolean, reads: Variable[]): Precondition {
  if (room === undefined || isTick) return maybe(reads);
  if (!wanted) return all([sightIn(survey, room), maybe(reads)]);
  const darkness = survey.world.darkness.get(room);
  return darkness ? all([needOf(within(survey, room), darkness.condition), maybe(reads)]) : NEVER;
}

/** The context of a room's own condition of darkness. */
export const within = (survey: Survey, room: Id): Context => ({
  survey,
  standIn: { type: 'constant', value: room },
  x: '',
  y: '',
});

/** What it takes to see in a room. */
export function sightIn(survey: Survey, room: Id): Precondition {
  const darkness = survey.world.darkness.get(room);
  if (!darkness) return ALWAYS;
  const isShared = (thing: Id): boolean => survey.world.alsoSeen.get(room)?.includes(thing) ?? false;
  const mayBeThere = (thing: Id): Precondition => {
    const home = survey.homeOf(thing);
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
  const lights = survey.thingsWith('lit').map((thing) => all([survey.property(thing, 'lit'), mayBeThere(thing)]));
  return any([needOf(within(survey, room), darkness.condition, false), ...lights]);
}

const isHere = ({ here }: Context, term: Term): boolean =>
  term.type === 'here' || (term.type === 'constant' && term.value === here);

function having(holder: Id, thing: Id, wanted: boolean): Precondition {
  if (holder === ME && wanted) return { type: 'held', thing };
  return {
    type: 'lies',
    thing,
    aim: wanted ? holder : undefined,
    holds: (game, instance, actor) => isInside(game, instance, holder === ME ? actor : holder) === wanted,
  };
}

function comparison(context: Context, subject: Term, other: Term, isEqual: boolean): Precondition | undefined {
  if (subject.type === 'here' && other.type === 'constant' && isEqual) {
    return context.survey.isRoom(other.value) ? { type: 'in', room: String(other.value) } : NEVER;
  }
  if (other.type === 'me' && isEqual && subject.type === 'constant') return NEVER;
  if (other.type === 'me' && isEqual && subject.type === 'gauge' && subject.source.type === 'property') {
    const test: Test = (value) => context.survey.blank.isPlayer(String(subject.map(value)));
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
    holds(game, instance) {
      const place = game.place(instance);
      return ((place === undefined ? 0 : game.original(place)) === other.value) === isEqual;
    },
  };
}
