// Evaluates the rule language's expressions. Given an entity that does not exist, a query gives 0.

import type { BindingName, QueryName } from '../world/language/signatures.ts';
import type { BinaryOperator, Call, Expression } from '../world/language/syntax.ts';
import { VARIANTS } from '../world/language/syntax.ts';
import { WORLD_LIMITS } from '../world/limits.ts';
import { fold } from '../world/text.ts';
import type { Template } from '../world/world.ts';
import { GAME, type Id, type Value } from '../world/world.ts';
import { roll } from './dice.ts';
import type { Game } from './game.ts';
import { hasLight } from './light.ts';
import { nameOf } from './naming.ts';
import { ownerOf, roleOf, scoreOf } from './players.ts';
import { VARIETY_RECORD } from './records.ts';
import { awakeIn, findInside, isInside, presentIn } from './surroundings.ts';
import { RuleLimitError, Turn } from './turn.ts';
import { COSTS } from './work.ts';

/** What a trigger binds for its rules. */
export interface Bindings {
  readonly x?: Id;
  readonly y?: Id;
  readonly from?: Id;
  readonly first?: boolean;
  /** `way` and `words` override the command's own `WAY` and `WORDS`. */
  readonly way?: Value;
  readonly words?: string;
}

export const asNumber = (value: Value | undefined): number => (typeof value === 'number' ? value : 0);

/** The entity that a value names. A copy that was used up in this step can still be asked about. */
function asEntity(game: Game, value: Value | undefined): Id | undefined {
  return typeof value === 'string' && (game.exists(value) || game.entity(value)) ? value : undefined;
}

const BINDINGS: Record<BindingName, (turn: Turn, bindings: Bindings) => Value> = {
  ME: (turn) => turn.actor || 0,
  HERE: (turn) => turn.room || 0,
  X: (_, { x }) => x ?? 0,
  Y: (_, { y }) => y ?? 0,
  FROM: (_, { from }) => from ?? 0,
  FIRST: (_, { first }) => Number(first ?? false),
  GAME: () => GAME,
  NOWHERE: () => 0,
  VERB: ({ context }) => context.verb,
  WAY: ({ context }, { way }) => way ?? context.way,
  WORDS: ({ context }, { words = context.words }) => (words === undefined ? 0 : numberOrText(words)),
};

/** Digits are a number if that loses nothing, so "007" stays text. */
function numberOrText(words: string): Value {
  return /^\d+$/.test(words) && String(Number(words) | 0) === words ? Number(words) : words;
}

type Query = (turn: Turn, first: Value, second: Value) => Value;

/** Picks by a count that the interpreter keeps, so the dice are left alone and looking again shows the same. */
function variantOf(game: Game, { args, offset }: Call<'query', string>): Expression {
  const mixed = Math.imul(game.number(GAME, VARIETY_RECORD) + offset, 0x9e3779b1) >>> 0;
  return args[Math.floor((mixed / 2 ** 32) * args.length)] as Expression;
}

function about(query: (game: Game, subject: Id, argument: Value) => Value | undefined): Query {
  return ({ game }, first, second) => {
    const subject = asEntity(game, first);
    return (subject === undefined ? undefined : query(game, subject, second)) ?? 0;
  };
}

const QUERIES: Record<QueryName, Query> = {
  GET: about((game, subject, property) => game.get(ownerOf(game, subject, String(property)), String(property))),
  AT: about((game, subject) => game.place(subject)),
  HAS: about((game, holder, thing) => Number(typeof thing === 'string' && has(game, holder, thing))),
  FIND: about((game, place, name) => {
    const label = fold(String(name));
    // Folding is several passes over the text.
    game.work.spend(label.length / 2);
    return presentIn(game, place).find((thing) => game.entity(thing)?.labels[0] === label);
  }),
  ANY: about((game, subject, property) => {
    const isPerson = (id: Id): boolean => game.isPlayer(id) || game.kind(id) === 'character';
    const holders = game.kind(subject) === 'room' ? game.contents(subject).filter(isPerson) : [subject];
    return holders.flatMap((holder) => game.contents(holder)).find((thing) => game.get(thing, String(property)));
  }),
  NAME: about(nameOf),
  PLAYERS: about((game, room) => awakeIn(game, room).length),
  SCORE: ({ game, actor }) => scoreOf(game, actor),
  RAND: ({ game }, low, high) => roll(game, asNumber(low), asNumber(high)),
  DARK: ({ game, actor }, room) => Number(isDark(game, actor, String(room))),
  ROLE: about((game, player) => roleOf(game, player)?.id),
  COUNT: about((game, holder, property) => {
    const counts = (id: Id): boolean => !game.isPlayer(id) && (!property || Boolean(game.get(id, String(property))));
    return game.contents(holder).filter(counts).length;
  }),
};

/** A text of the world's, with its braces filled in. What they give is never looked through for more braces. */
export function expand(turn: Turn, text: Template, bindings: Bindings = {}): string {
  return typeof text === 'string' ? text : String(evaluate(turn, text, bindings));
}

export function isDark(game: Game, viewer: Id, room: Id): boolean {
  const condition = game.world.darkness.get(room)?.condition;
  if (!condition || !evaluate(Turn.watching(game, viewer, room), condition, {})) return false;
  return !hasLight(game, room);
}

export function evaluate(turn: Turn, node: Expression, bindings: Bindings): Value {
  const value = valueOfNode(turn, node, bindings);
  turn.game.work.spend(typeof value === 'string' ? 1 + value.length * COSTS.character : 1);
  return value;
}

function valueOfNode(turn: Turn, node: Expression, bindings: Bindings): Value {
  switch (node.type) {
    case 'literal':
      return node.value;
    case 'entity':
      return nearestCopy(turn, node.id);
    case 'binding':
      return BINDINGS[node.name as BindingName](turn, bindings);
    case 'unary': {
      const operand = evaluate(turn, node.operand, bindings);
      return node.operator === 'NOT' ? Number(!operand) : -asNumber(operand) | 0;
    }
    case 'binary':
      // Both sides are always evaluated, so the dice are rolled the same number of times whatever the outcome.
      return operate(turn, node.operator, evaluate(turn, node.left, bindings), evaluate(turn, node.right, bindings));
    case 'query': {
      if (node.name === VARIANTS) return evaluate(turn, variantOf(turn.game, node), bindings);
      const [first = 0, second = 0] = node.args.map((arg) => evaluate(turn, arg, bindings));
      return QUERIES[node.name as QueryName](turn, first, second);
    }
  }
}

/** In a rule, the id of a thing that has copies means the one at hand. */
function nearestCopy({ game, actor, room, focus }: Turn, id: Id): Id {
  if (game.copyCount(id) === 0) return id;
  const isCopy = (thing: Id): boolean => game.original(thing) === id;
  if (focus !== undefined && isCopy(focus)) return focus;
  return findInside(game, actor, isCopy) ?? game.contents(room).find(isCopy) ?? id;
}

function has(game: Game, holder: Id, thing: Id): boolean {
  const original = game.original(thing);
  if (game.copyCount(original) === 0) return isInside(game, thing, holder);
  return findInside(game, holder, (held) => game.original(held) === original) !== undefined;
}

/** Copies of one thing are equal. */
function equal(game: Game, left: Value, right: Value): boolean {
  if (left === right) return true;
  if (typeof left !== 'string' || typeof right !== 'string') return false;
  const entity = game.entity(left);
  return entity !== undefined && entity === game.entity(right);
}

function operate(turn: Turn, operator: BinaryOperator, left: Value, right: Value): Value {
  const a = asNumber(left);
  const b = asNumber(right);
  switch (operator) {
    case 'OR':
      return Number(Boolean(left || right));
    case 'AND':
      return Number(Boolean(left && right));
    case '=':
      return Number(equal(turn.game, left, right));
    case '!=':
      return Number(!equal(turn.game, left, right));
    case '<':
      return Number(a < b);
    case '<=':
      return Number(a <= b);
    case '>':
      return Number(a > b);
    case '>=':
      return Number(a >= b);
    case '+':
      return typeof left === 'number' && typeof right === 'number' ? (a + b) | 0 : joinText(left, right);
    case '-':
      return (a - b) | 0;
    case '*':
      return Math.imul(a, b);
    case '/':
      if (b === 0) turn.report({ type: 'warning', message: 'A rule divided by zero, which gives 0.' });
      return (a / b) | 0;
  }
}

function joinText(left: Value, right: Value): string {
  const text = `${left}${right}`;
  if (text.length <= WORLD_LIMITS.builtTextLength) return text;
  const limit = WORLD_LIMITS.builtTextLength.toLocaleString('en');
  throw new RuleLimitError(
    `This world's rules passed the limit of ${limit} characters in a text, so nothing happened.`,
  );
}
