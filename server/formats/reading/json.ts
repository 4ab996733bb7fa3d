// Parses JSON, with comments and trailing commas, into a tree that remembers where each value was.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { WORLD_LIMITS } from '../../world/limits.ts';
import { plainText } from '../../world/text.ts';
import { quote } from '../diagnostic.ts';
import type { Report } from '../report.ts';
import { explainSyntaxError, straighten } from './json-slips.ts';
import { MOST_VALUES, TOO_DEEP, tooManyValues } from './limits.ts';
import type { Place, Source } from './source.ts';

export interface Json extends Place {
  readonly kind: 'object' | 'list' | 'scalar';
  /** A scalar's value. Text has been through `plainText`. */
  readonly value: string | number | boolean | null;
  /** In file order. */
  children: Json[];
  /** Its key, if it is in an object. */
  readonly key: string;
  readonly keyOffset: number;
}

const NO_CHILDREN: Json[] = [];

/** Half of a surrogate pair would not come back from SQLite as it went in, and an id that held one would be lost. */
const clean = (text: string): string => plainText(text).replace(/\p{Surrogate}/gu, '\ufffd');

export const keyPlace = ({ source, keyOffset }: Json): Place => source.at(keyOffset);

/** The place of a character in a text value, allowing for the escapes before it. */
export function placeWithin({ source, offset }: Place, index: number): Place {
  let at = offset + 1;
  for (let passed = 0; passed < index; passed++)
    at += source.text[at] !== '\\' ? 1 : source.text[at + 1] === 'u' ? 6 : 2;
  return source.at(Math.min(at, source.text.length));
}

/** Gives up at the first syntax error: what a parser recovers after one is a guess. */
export function parseJson(source: Source, report: Report): Json {
  const text = straighten(source, report);
  const top: Json[] = [];
  const open: Json[] = [];
  let key = '';
  let keyOffset = 0;
  let count = 0;

  function add(kind: Json['kind'], value: Json['value'], offset: number): Json {
    if (++count > MOST_VALUES) {
      report.abandon('too-large', source.at(offset), tooManyValues());
    }
    const parent = open.at(-1);
    if (parent?.kind !== 'object') [key, keyOffset] = ['', offset];
    const node = { source, offset, kind, value, children: kind === 'scalar' ? NO_CHILDREN : [], key, keyOffset };
    (parent?.children ?? top).push(node);
    return node;
  }

  function begin(kind: Json['kind'], offset: number): void {
    if (open.push(add(kind, null, offset)) > WORLD_LIMITS.nesting) {
      report.abandon('too-deep', source.at(offset), TOO_DEEP);
    }
  }

  function end(): void {
    const node = open.pop();
    // An array that grew by pushing has room to spare, which a copy does not. Over a large world that is much memory.
    if (node)
      node.children = node.kind === 'object' ? withoutDuplicateKeys(node.children, report) : node.children.slice();
  }

  visit(
    text,
    {
      onObjectBegin: (offset) => begin('object', offset),
      onArrayBegin: (offset) => begin('list', offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, offset) {
        [key, keyOffset] = [clean(name), offset];
      },
      onLiteralValue: (value, offset) => void add('scalar', typeof value === 'string' ? clean(value) : value, offset),
      onError(error, offset, length) {
        const name = printParseErrorCode(error);
        // A tab or an escape code typed straight into a string is harmless, as all text is cleaned.
        if (name === 'InvalidCharacter') return;
        report.abandon('json-syntax', source.at(offset), explainSyntaxError(name, text.slice(offset, offset + length)));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return top[0] ?? report.abandon('empty-file', source.at(0), 'This file holds only comments.');
}

/** As in JavaScript and Python, the last value stands in the first one's position. */
function withoutDuplicateKeys(members: readonly Json[], report: Report): Json[] {
  const byKey = new Map<string, Json>();
  for (const member of members) {
    if (byKey.has(member.key)) {
      report.add('duplicate-key', keyPlace(member), `${quote(member.key)} is given twice. The last one is used.`);
    }
    byKey.set(member.key, member);
  }
  return [...byKey.values()];
}
