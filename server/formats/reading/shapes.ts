// The kinds of value that a field may hold. Each accepts the other spellings that can mean only one thing.
import { plainLine } from '../../world/text.ts';
import { quote } from '../diagnostic.ts';
import type { Report } from '../report.ts';
import type { Json } from './json.ts';

export interface Shape<Value> {
  readonly expected: string;
  /** Returns undefined if the value is of another shape. */
  read(node: Json): Value | undefined;
}

export const STRING: Shape<string> = {
  expected: 'text in quotes',
  read: ({ value }) => (typeof value === 'string' ? value : undefined),
};

export const TEXT: Shape<string> = {
  expected: 'text',
  read: ({ value }) => (typeof value === 'string' || typeof value === 'number' ? String(value) : undefined),
};

/** A name or an id: one line, and not a blank one. */
export const NAME: Shape<string> = {
  expected: 'a name',
  read(node) {
    const text = TEXT.read(node);
    return text?.trim() ? plainLine(text) : undefined;
  },
};

export const INTEGER: Shape<number> = {
  expected: 'a whole number (of 32 bits)',
  read: ({ value }) => integerFrom(value),
};

export const FLAG: Shape<boolean> = { expected: 'true or false', read: ({ value }) => flagFrom(value) };

export const LIST: Shape<Json[]> = {
  expected: 'a list in [ ]',
  read: ({ kind, children }) => (kind === 'list' ? children : undefined),
};

export const MEMBERS: Shape<Json[]> = {
  expected: 'an object in { }',
  read: ({ kind, children }) => (kind === 'object' ? children : undefined),
};

/** The values in a list or an object. */
export const COLLECTION: Shape<Json[]> = {
  expected: 'a list or an object',
  read: ({ kind, children }) => (kind === 'scalar' ? undefined : children),
};

/** A list, of which one value by itself is the shortest form. */
export const ONE_OR_MORE: Shape<Json[]> = {
  expected: LIST.expected,
  read: (node) => LIST.read(node) ?? [node],
};

export function integerFrom(value: Json['value']): number | undefined {
  const number = typeof value === 'string' && /^\s*[-+]?\d+(?:\.0+)?\s*$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && number === (number | 0) ? number | 0 : undefined;
}

export function flagFrom(value: Json['value']): boolean | undefined {
  const spelling = String(value).trim().toLowerCase();
  if (['true', '1', 'yes'].includes(spelling)) return true;
  return ['false', '0', 'no'].includes(spelling) ? false : undefined;
}

export const isNull = ({ kind, value }: Json): boolean => kind === 'scalar' && value === null;

export function describe({ kind, value }: Json): string {
  if (kind !== 'scalar') return kind === 'list' ? 'a list' : 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}

export function reportBadValue(report: Report, node: Json, expected: string): undefined {
  report.add('bad-value', node, `${node.key ? quote(node.key) : 'This'} must be ${expected}, not ${describe(node)}.`);
}

/** Reads a value, and reports an error if it has another shape. */
export function demand<Value>(report: Report, node: Json, shape: Shape<Value>): Value | undefined {
  return shape.read(node) ?? reportBadValue(report, node, shape.expected);
}
