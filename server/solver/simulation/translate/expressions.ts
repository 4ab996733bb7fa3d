// Translates the rule language's expressions into tests and readings of a state, and works out whatever cannot change.

import { rollsDice } from '../../../world/language/signatures.ts';
import { type BinaryOperator, type Expression, isBinding, textOf, walk } from '../../../world/language/syntax.ts';
import { ME } from '../../../world/rule-usage.ts';
import { GAME, type Value } from '../../../world/world.ts';
import type { Analysis } from '../../analysis.ts';
import { FIRST_CODE, HERE, IN_ROOM, type Layout, PLAYER, type State, valueAt } from '../layout.ts';
import {
  FALSE_TEST,
  type Guard,
  joined,
  NotSimulated,
  not,
  type Read,
  reader,
  type Test,
  TRUE_TEST,
} from '../program.ts';

export interface Scope {
  readonly analysis: Analysis;
  readonly layout: Layout;
  /** The bindings that are known before play, such as `VERB`. */
  readonly bindings: Readonly<Record<string, Value>>;
  /** Whether the rule is the clock's. */
  readonly isTick?: boolean;
}

const asNumber = (code: number): number => (code < FIRST_CODE ? code : 0);

const OPERATIONS: Record<BinaryOperator, (a: number, b: number) => number> = {
  OR: (a, b) => Number(a !== 0 || b !== 0),
  AND: (a, b) => Number(a !== 0 && b !== 0),
  '=': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  '<': (a, b) => Number(asNumber(a) < asNumber(b)),
  '<=': (a, b) => Number(asNumber(a) <= asNumber(b)),
  '>': (a, b) => Number(asNumber(a) > asNumber(b)),
  '>=': (a, b) => Number(asNumber(a) >= asNumber(b)),
  '+': (a, b) => (asNumber(a) + asNumber(b)) | 0,
  '-': (a, b) => (asNumber(a) - asNumber(b)) | 0,
  '*': (a, b) => Math.imul(asNumber(a), asNumber(b)),
  '/': (a, b) => (asNumber(a) / asNumber(b)) | 0,
};

export function guardOf(scope: Scope, condition: Expression | undefined): Guard {
  const rolls: Expression[] = [];
  walk(condition ? [condition] : [], (node) => {
    if (node.type === 'query' && rollsDice(node)) rolls.push(node);
  });
  return { test: condition ? testOf(scope, condition, rolls) : TRUE_TEST, rolls: rolls.length };
}

function testOf(scope: Scope, node: Expression, rolls: readonly Expression[]): Test {
  if (node.type === 'unary' && node.operator === 'NOT') return not(testOf(scope, node.operand, rolls));
  if (node.type === 'binary' && (node.operator === 'AND' || node.operator === 'OR')) {
    const parts = [node.left, node.right].map((side) => testOf(scope, side, rolls));
    return joined(node.operator === 'AND' ? 'all' : 'any', parts);
  }
  const plain = node.type === 'binary' ? comparison(scope, node, rolls) : holding(scope, node);
  if (plain) return plain;
  const slot = slotOf(scope, node);
  if (slot !== undefined) return { type: 'is', slot, value: 0, isWanted: false };
  const read = readingOf(scope, node);
  if (typeof read === 'number') return read === 0 ? FALSE_TEST : TRUE_TEST;
  return { type: 'computed', read, isWanted: true };
}

function comparison(
  scope: Scope,
  { operator, left, right }: Expression & { type: 'binary' },
  rolls: readonly Expression[],
): Test | undefined {
  const value = isBinding(right, 'HERE') ? IN_ROOM : readingOf(scope, right);
  if (typeof value !== 'number') return undefined;
  if (left.type === 'query' && rollsDice(left)) {
    const bounds = [constantOf(scope, left.args[0]), constantOf(scope, left.args[1])] as const;
    const passes = (roll: number): boolean => OPERATIONS[operator](roll, value) !== 0;
    return { type: 'chance', nth: rolls.indexOf(left), bounds, passes, isWanted: true };
  }
  if (operator !== '=' && operator !== '!=') return undefined;
  const [slot, isWanted] = [slotOf(scope, left), operator === '='];
  if (slot !== undefined) return { type: 'is', slot, value, isWanted };
  const isLoad = left.type === 'query' && left.name === 'COUNT' && isBinding(left.args[0], 'ME') && !left.args[1];
  return isLoad && value === 0 ? { type: 'empty-handed', isWanted } : undefined;
}

function holding(scope: Scope, node: Expression): Test | undefined {
  if (node.type !== 'query' || node.name !== 'HAS') return undefined;
  const slot = placeSlotOf(scope, node.args[1]);
  if (isBinding(node.args[0], 'HERE')) return { type: 'present', slot, isWanted: true };
  return { type: 'is', slot, value: constantOf(scope, node.args[0]), isWanted: true };
}

/** The slot that an expression reads, if that is all that it does. */
export function slotOf(scope: Scope, node: Expression | undefined): number | undefined {
  const { layout } = scope;
  if (isBinding(node, 'HERE')) return HERE;
  if (node?.type !== 'query' || (node.name !== 'AT' && node.name !== 'GET')) return undefined;
  const subject = readingOf(scope, node.args[0]);
  if (typeof subject !== 'number') return undefined;
  if (node.name === 'AT') return layout.placeSlot(subject);
  const { entity = GAME, property } = layout.statics.variable(layout.textOf(subject), textOf(node.args[1]) ?? '');
  return layout.statics.canChange(entity, property) ? layout.propertySlot(entity, property) : undefined;
}

export function constantOf(scope: Scope, node: Expression | undefined): number {
  const value = readingOf(scope, node);
  if (typeof value !== 'number') throw new NotSimulated('A thing or a bound is computed.');
  return value;
}

export function placeSlotOf(scope: Scope, node: Expression | undefined): number {
  const slot = scope.layout.placeSlot(constantOf(scope, node));
  if (!slot) throw new NotSimulated('What is not a thing is held or moved.');
  return slot;
}

/** The value of an expression if it is known before play, or else the way to read it. */
export function readingOf(scope: Scope, node: Expression | undefined): number | Read {
  const { layout, bindings } = scope;
  const slot = slotOf(scope, node);
  if (slot !== undefined) return (state) => valueAt(state, slot);
  switch (node?.type) {
    case undefined:
      return 0;
    case 'literal':
      return layout.codeOf(node.value);
    case 'entity':
      return layout.codeOf(node.id);
    case 'binding':
      return layout.codeOf({ ME, GAME, ...bindings }[node.name]);
    case 'unary':
      return operated(node.operator === 'NOT' ? '=' : '-', 0, readingOf(scope, node.operand));
    case 'binary':
      return operated(node.operator, readingOf(scope, node.left), readingOf(scope, node.right));
    case 'query':
      return queried(scope, node.name, node.args);
  }
}

function operated(operator: BinaryOperator, left: number | Read, right: number | Read): number | Read {
  const operate = OPERATIONS[operator];
  if (typeof left === 'number' && typeof right === 'number') return operate(left, right);
  const [a, b] = [reader(left), reader(right)];
  return (state) => operate(a(state), b(state));
}

function queried(scope: Scope, name: string, [first, second]: readonly Expression[]): number | Read {
  const { layout } = scope;
  const { blank, things } = layout.statics;
  const subject = reader(readingOf(scope, first));
  const placeIn = (state: State, code: number): number => state[layout.placeSlot(code) ?? -1] ?? 0;
  switch (name) {
    case 'GET':
      return layout.codeOf(blank.get(layout.textOf(constantOf(scope, first)), textOf(second) ?? ''));
    case 'AT':
      return (state) => placeIn(state, subject(state));
    case 'PLAYERS':
      return (state) => Number(subject(state) === placeIn(state, PLAYER));
    case 'COUNT': {
      const counted = second ? things.filter((thing) => blank.get(thing, textOf(second) ?? '')) : things;
      const slots = counted.map((thing) => layout.codeOf(thing) - FIRST_CODE);
      return (state) => countIn(state, slots, subject(state));
    }
    default:
      throw new NotSimulated(`${name} is not simulated.`);
  }
}

function countIn(state: State, slots: readonly number[], place: number): number {
  let count = 0;
  for (const slot of slots) if (state[slot] === place) count++;
  return count;
}
