// What a piece of Scheme stands for, whether it is quoted or built with `list` and `cons`.
import { plainLine } from '../../world/text.ts';
import { integerFrom } from '../reading/shapes.ts';
import type { Datum } from './scheme.ts';

const isAtom = (datum: Datum | undefined, ...spellings: string[]): boolean =>
  datum?.kind === 'atom' && spellings.includes(datum.text.toLowerCase());

export const isCall = (datum: Datum | undefined, ...names: string[]): boolean => isAtom(datum?.items[0], ...names);

function unquoted(datum: Datum): Datum {
  const [, quoted] = datum.items;
  return quoted && isCall(datum, 'quote', 'quasiquote') ? unquoted(quoted) : datum;
}

/** `#f`, or an empty list. */
export function isNothing(datum: Datum): boolean {
  return isAtom(unquoted(datum), '#f', '#false') || isAtom(datum, 'false') || listOf(datum)?.length === 0;
}

export function listOf(datum: Datum): readonly Datum[] | undefined {
  if (isAtom(datum, 'null', 'empty', 'nil')) return [];
  if (isCall(datum, 'list')) return datum.items.slice(1);
  const data = unquoted(datum);
  return data.kind === 'list' ? data.items : undefined;
}

/** `(a . b)`, `(cons a b)` or `(a b)`. */
export function pairOf(datum: Datum): [Datum, Datum] | undefined {
  const items = isCall(datum, 'cons') ? datum.items.slice(1) : (listOf(datum) ?? []);
  const [first, second, ...rest] = isAtom(items[1], '.') ? items.toSpliced(1, 1) : items;
  return first && second && rest.length === 0 ? [first, second] : undefined;
}

/** A symbol or a string. */
export function nameOf(datum: Datum): string | undefined {
  const { kind, text } = unquoted(datum);
  const isName = kind === 'string' || (kind === 'atom' && !text.startsWith('#'));
  return isName && text.trim() ? plainLine(text) : undefined;
}

export const integerOf = (datum: Datum): number | undefined => integerFrom(unquoted(datum).text);
