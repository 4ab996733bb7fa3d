// Works out as much of an expression as can be known before play.

import { asNumber, evaluate } from '../../engine/evaluate.ts';
import { OF_GAME, OF_PLAYER } from '../../engine/records.ts';
import { RuleLimitError, Turn } from '../../engine/turn.ts';
import type { QueryName } from '../../world/language/signatures.ts';
import { type Call, type Expression, type Node, textOf, VARIANTS, walk } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Rule, type Value } from '../../world/world.ts';
import { placeOf, type Scope, type Variable } from './operators.ts';
import type { Statics } from './statics.ts';

type Source =
  | { readonly type: 'property'; readonly entity: Id; readonly property: string }
  | { readonly type: 'headcount'; readonly room: Id | undefined; readonly absent: number }
  | { readonly type: 'score' }
  | { readonly type: 'count'; readonly holder: Id; readonly property: string | undefined }
  | { readonly type: 'dice'; readonly faces: readonly number[] };

export type Term =
  | { readonly type: 'constant'; readonly value: Value }
  | { readonly type: 'me' | 'here' | 'unknown' }
  | { readonly type: 'place'; readonly thing: Id }
  /** A function of one changing value. `plus` is set where the function only adds a number. */
  | { readonly type: 'gauge'; readonly source: Source; readonly map: (value: Value) => Value; readonly plus?: number };

export interface TermContext extends Scope {
  readonly statics: Statics;
  /** What `HERE` is, where it need not be the room of the player who acts: on a tick, or in a room's darkness. */
  readonly standIn?: Term;
  /** No player acts on a tick. */
  readonly isTick?: boolean;
  /** A thing that has just been named, and so is not hidden. */
  readonly named?: Id;
  /** `VERB` and `WAY`, where they are known. */
  readonly verb?: Value;
  readonly way?: Value;
  /** `WORDS`, in an operator that stands for one thing that may be typed. */
  readonly words?: Value;
  /** What some expressions, such as a `FIND`, are taken to give. */
  readonly found?: ReadonlyMap<Expression, Value>;
}

const MOST_FACES = 256;

export const UNKNOWN: Term = { type: 'unknown' };

export const literal = (value: Value): Expression => ({ type: 'literal', value, offset: 0 });
const gauge = (source: Source): Term => ({ type: 'gauge', source, map: (value) => value, plus: 0 });

function constant({ statics: { blank } }: TermContext, value: Value): Term {
  // A text that spells the id of a player or a copy names something that only exists in play.
  const isLive = typeof value === 'string' && (blank.isPlayer(value) || (blank.entity(value) && !blank.exists(value)));
  return isLive ? UNKNOWN : { type: 'constant', value };
}

/** Evaluates a constant expression with the engine itself, so that the two cannot disagree. */
function calculate({ statics }: TermContext, node: Expression): Value {
  try {
    return evaluate(new Turn(statics.blank, ME), node, {});
  } catch (error) {
    if (error instanceof RuleLimitError) return 0;
    throw error;
  }
}

function mapped(context: TermContext, term: Term, build: (operand: Expression) => Expression, added?: Value): Term {
  const apply = (value: Value): Value => calculate(context, build(literal(value)));
  if (term.type === 'constant') return constant(context, apply(term.value));
  if (term.type !== 'gauge') return UNKNOWN;
  const plus = term.plus !== undefined && typeof added === 'number' ? term.plus + added : undefined;
  return { ...term, map: (value) => apply(term.map(value)), plus };
}

export function termOf(context: TermContext, node: Expression | undefined): Term {
  const found = node && context.found?.get(node);
  if (found !== undefined) return constant(context, found);
  switch (node?.type) {
    case undefined:
      return UNKNOWN;
    case 'literal':
      return constant(context, node.value);
    case 'entity':
      return constant(context, node.id);
    case 'binding':
      return bindingTerm(context, node.name);
    case 'unary':
      return mapped(context, termOf(context, node.operand), (operand) => ({ ...node, operand }));
    case 'binary': {
      const [a, b] = [termOf(context, node.left), termOf(context, node.right)];
      const sign = node.operator === '+' ? 1 : node.operator === '-' ? -1 : 0;
      if (b.type === 'constant') {
        const added = sign !== 0 && typeof b.value === 'number' ? sign * b.value : undefined;
        return mapped(context, a, (left) => ({ ...node, left, right: literal(b.value) }), added);
      }
      if (a.type !== 'constant') return UNKNOWN;
      const added = sign === 1 ? a.value : undefined;
      return mapped(context, b, (right) => ({ ...node, left: literal(a.value), right }), added);
    }
    case 'query':
      return queryTerm(context, node.name, node.args);
  }
}

const actorsRoom = (context: TermContext): Term =>
  context.here === undefined ? { type: 'here' } : constant(context, context.here);

function bindingTerm(context: TermContext, name: string): Term {
  if (name === 'ME') return { type: 'me' };
  if (name === 'HERE') return context.standIn ?? actorsRoom(context);
  const known = { VERB: context.verb, WAY: context.way, WORDS: context.words }[name];
  if (known !== undefined) return constant(context, known);
  if (name === 'GAME') return constant(context, GAME);
  if (name === 'NOWHERE') return constant(context, 0);
  const bound = name === 'X' ? context.x : name === 'Y' ? context.y : undefined;
  return bound === undefined ? UNKNOWN : constant(context, bound || 0);
}

function queryTerm(context: TermContext, name: string, [first, second]: readonly Expression[]): Term {
  if (name === 'RAND') return diceTerm(termOf(context, first), termOf(context, second));
  if (name === 'SCORE') return gauge({ type: 'score' });
  if (name === 'PLAYERS') {
    const room = entityOf(context, first);
    return gauge({ type: 'headcount', room, absent: Number(room !== undefined && (context.here ?? room) !== room) });
  }
  if (!['GET', 'AT', 'ROLE', 'COUNT'].includes(name)) return UNKNOWN;
  const { statics } = context;
  const property = name === 'ROLE' ? OF_PLAYER.role : (textOf(second) ?? '');
  const { entity } = statics.variable(entityOf(context, first), property);
  if (entity === undefined) return UNKNOWN;
  if (entity !== ME && !statics.blank.exists(entity)) return constant(context, 0);
  if (name === 'AT') return entity === ME ? actorsRoom(context) : { type: 'place', thing: entity };
  if (name === 'COUNT') return gauge({ type: 'count', holder: entity, property: textOf(second) });
  if (property === 'hidden' && entity === context.named) return constant(context, 0);
  return statics.canChange(entity, property)
    ? gauge({ type: 'property', entity, property })
    : constant(context, statics.blank.get(entity, property));
}

function diceTerm(bound: Term, otherBound: Term): Term {
  if (bound.type !== 'constant' || otherBound.type !== 'constant') return UNKNOWN;
  const [a, b] = [asNumber(bound.value), asNumber(otherBound.value)];
  const length = Math.abs(a - b) + 1;
  return length > MOST_FACES
    ? UNKNOWN
    : gauge({ type: 'dice', faces: Array.from({ length }, (_, face) => Math.min(a, b) + face) });
}

/** The entity that an argument names: '' if it surely names none, and nothing if that is only known in play. */
export function entityOf(context: TermContext, node: Expression | undefined): Id | undefined {
  const term = termOf(context, node);
  if (term.type === 'me') return ME;
  if (term.type !== 'constant') return undefined;
  return typeof term.value === 'string' ? term.value : '';
}

export function isLookUp(node: Node): node is Call<'query', 'FIND' | 'ANY'> {
  return node.type === 'query' && (node.name === 'FIND' || node.name === 'ANY');
}

/** The parts of a node whose values count for more than being true or false. */
export function operandsOf(node: Node): readonly Expression[] {
  if (node.type === 'query' || node.type === 'action') return node.args;
  return node.type === 'binary' && node.operator !== 'AND' && node.operator !== 'OR' ? [node.left, node.right] : [];
}

/** The things among which `FIND` or `ANY` chooses. */
export function candidatesOf(context: TermContext, name: string, argument: Expression | undefined): readonly Id[] {
  const { statics } = context;
  if (name === 'ANY') return statics.thingsWith(textOf(argument) ?? '');
  const term = termOf(context, argument);
  return term.type === 'constant' ? statics.thingsNamed(String(term.value)) : statics.things;
}

type Reader = (context: TermContext, args: readonly Expression[]) => Variable[];

/** What each query depends on. Where players are, and the light, always count, and so need no mention. */
const READS: Partial<Record<QueryName | typeof VARIANTS, Reader>> = {
  GET: (context, [entity, property]) => [context.statics.variable(entityOf(context, entity), textOf(property) ?? '')],
  ROLE: () => [{ entity: ME, property: OF_PLAYER.role }],
  COUNT: ({ statics }, [, property]) => (property ? statics.bearersOf(textOf(property) ?? '') : [placeOf(undefined)]),
  AT: (context, [thing]) => [placeOf(entityOf(context, thing))],
  HAS: (context, [, thing]) => [placeOf(entityOf(context, thing))],
  FIND: (context, [, name]) => candidatesOf(context, 'FIND', name).map(placeOf),
  ANY: ({ statics }, [, property]) => statics.bearersOf(textOf(property) ?? ''),
  SCORE: ({ statics }) => statics.scoreReads(),
  RAND: () => [{ entity: GAME, property: OF_GAME.dice }],
  NAME: () => [],
  PLAYERS: () => [],
  DARK: () => [],
  [VARIANTS]: () => [],
};

/** A query with no entry in `READS` is taken to read everything, and nothing is proved of a world that uses one. */
export const isUnmodelledQuery = (node: Node): boolean => node.type === 'query' && !Object.hasOwn(READS, node.name);

/** The place and the properties of every entity. */
export function everyVariable({ world }: Statics): Variable[] {
  const properties = [...world.propertyNames, 'portable', 'worn', 'lit', 'unconscious', 'locked', 'closed', 'fuel'];
  return [placeOf(undefined), ...properties.map((property) => ({ entity: undefined, property }))];
}

/** All the state that expressions depend on, apart from what `alwaysRelevant` covers, such as the light. */
export function readsOf(context: TermContext, nodes: readonly Expression[]): Variable[] {
  const reads: Variable[][] = [];
  walk(nodes, (node) => {
    // Which copy an id means depends on where the copies are.
    if (node.type === 'entity' && context.statics.isCopied(node.id)) reads.push([placeOf(node.id)]);
    if (node.type === 'query')
      reads.push(READS[node.name as QueryName]?.(context, node.args) ?? everyVariable(context.statics));
  });
  return reads.flat();
}

const bindingsByRule = new WeakMap<Rule, ReadonlySet<string>>();

export function mentions(rule: Rule, ...bindings: string[]): boolean {
  const used = bindingsByRule.get(rule) ?? bindingsIn(rule);
  return bindings.some((binding) => used.has(binding));
}

function bindingsIn(rule: Rule): ReadonlySet<string> {
  const { condition, effect } = rule;
  const used = new Set<string>();
  walk(condition ? [condition, ...effect] : effect, (node) => node.type === 'binding' && used.add(node.name));
  bindingsByRule.set(rule, used);
  return used;
}
