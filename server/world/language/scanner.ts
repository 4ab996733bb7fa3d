// Cuts rule text into tokens, one at a time, so that the parser can read raw text between them.

export class RuleSyntaxError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export interface Token {
  readonly type: 'number' | 'word' | 'property' | 'string' | 'quoted-id' | 'symbol' | 'end';
  /** For a string or a quoted id, what lies between the quotes, unescaped. */
  readonly text: string;
  readonly offset: number;
  readonly end: number;
}

const SPACE = /\s*/y;
const PLAIN_TOKEN = /(\d+)|([\p{L}_][\p{L}\p{N}_]*)|(\.[\p{L}_][\p{L}\p{N}_]*)|[<>!+-]=|[-+*/<>=(),;}]/uy;

/** Reads the token at or after `from`. */
export function scan(source: string, from: number): Token {
  SPACE.lastIndex = from;
  SPACE.test(source);
  const offset = SPACE.lastIndex;
  const first = source[offset];
  if (first === undefined) return { type: 'end', text: '', offset, end: offset };
  if (first === "'" || first === '"' || first === '`') return scanQuoted(source, offset, first);

  PLAIN_TOKEN.lastIndex = offset;
  const match = PLAIN_TOKEN.exec(source);
  if (!match) {
    const advice = /[‘’“”]/.test(first) ? ' Use straight quotes.' : '';
    throw new RuleSyntaxError(`${JSON.stringify(first)} has no meaning here.${advice}`, offset);
  }
  const type = match[1] ? 'number' : match[2] ? 'word' : match[3] ? 'property' : 'symbol';
  return { type, text: match[0], offset, end: PLAIN_TOKEN.lastIndex };
}

function scanQuoted(source: string, offset: number, quote: string): Token {
  for (let at = offset + 1; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (source[at] === quote) {
      const text = source.slice(offset + 1, at).replace(/\\(.)/gs, (_, next: string) => (next === 'n' ? '\n' : next));
      return { type: quote === '`' ? 'quoted-id' : 'string', text, offset, end: at + 1 };
    }
  }
  throw new RuleSyntaxError(`This ${quote} is never closed.`, offset);
}

/** For each character of a string token's text, and for its end, the offset in the source. */
export function offsetsWithin(source: string, { offset, end }: Token): number[] {
  const offsets: number[] = [];
  for (let at = offset + 1; at < end; at += source[at] === '\\' ? 2 : 1) offsets.push(at);
  return offsets;
}

/** Puts other text in place of the tokens at these offsets, and leaves the rest as its author spelt it. */
export function replaceTokens(source: string, tokens: ReadonlyMap<number, string>): string {
  return [...tokens]
    .sort(([a], [b]) => b - a)
    .reduce((text, [offset, token]) => text.slice(0, offset) + token + text.slice(scan(text, offset).end), source);
}

/** Advice on the two commonest mistakes in rule text: "==", and an apostrophe inside single quotes. */
export function adviceAt(source: string, offset: number): string {
  const around = source.slice(Math.max(0, offset - 1), offset + 1);
  if (around === '==') return ' Compare with one "=".';
  if (!/^'\p{L}/u.test(around)) return '';
  // Double quotes are no cure for a text that has some already.
  return source.includes('"')
    ? ' An apostrophe ends the text: write it curly, as ’, or put a backslash before it (two, in a JSON file).'
    : ' An apostrophe ends the text: put the text in double quotes instead.';
}

/** Only the last 32 digits matter, as 10^32 is a multiple of 2^32. */
export function wrappedInteger(digits: string): number {
  return Number(BigInt.asIntN(32, BigInt(digits.slice(-32))));
}
