// The slips that people make in JSON: those with one meaning are mended, and the rest are named.
import type { printParseErrorCode } from 'jsonc-parser';
import { quote } from '../diagnostic.ts';
import type { Report } from '../report.ts';
import type { Source } from './source.ts';

const NEEDS_A_LOOK = /[“”„#]|[^\S \t\n]/;

/** Every alternative consumes what it scans, even when it is never closed, which keeps the whole pass linear. */
const PIECE = new RegExp(
  [
    /(?<kept>"[^\n]*?(?:(?<!\\)(?:\\\\)*"|(?=\n)|$)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/,
    /[“”„](?<curly>.*?)(?<!\\)["“”](?=\s*[,:\]}]|\s*\/[/*])/,
    /(?<unclosed>[“”„].*)/,
    /#.*|[^\S \t\n]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/**
 * Straightens curly quotes that stand around a string, and blanks `#` comments and no-break spaces between values.
 * The length is kept, so that places still hold.
 */
export function straighten(source: Source, report: Report): string {
  if (!NEEDS_A_LOOK.test(source.text)) return source.text;
  let hasWarned = false;
  return source.text.replace(PIECE, (piece: string, kept?: string, curly?: string, unclosed?: string, offset = 0) => {
    if (curly === undefined) return kept ?? unclosed ?? ' '.repeat(piece.length);
    if (!hasWarned) report.add('curly-quotes', source.at(offset), 'Curly quotes were read as straight ones.');
    hasWarned = true;
    return `"${curly.replace(/\\[“”]/g, '\\"')}"`;
  });
}

const EXPECTATIONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma or a closing bracket',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
};

export function explainSyntaxError(error: ReturnType<typeof printParseErrorCode>, token: string): string {
  if (/[“”„]/.test(token) && error !== 'CommaExpected')
    return 'Curly quotes here leave it unclear where the text ends.';
  if (error === 'UnexpectedEndOfString')
    return 'This text has no closing quote on its line. Write a line break as \\n.';
  if (error === 'UnexpectedEndOfComment') return 'This comment is never closed.';
  if (error === 'InvalidEscapeCharacter' || error === 'InvalidUnicode') {
    return 'This text has a backslash that starts no escape. Write a backslash as \\\\.';
  }
  if (/^['‘’]/.test(token)) return 'JSON needs double quotes, not single ones.';
  if (/^(?:true|false|none)$/i.test(token) && error === 'InvalidSymbol') {
    return `JSON spells ${token} as ${token.toLowerCase().replace('none', 'null')}.`;
  }
  const expected = EXPECTATIONS[error];
  if (!expected) return `${quote(token)} has no meaning in JSON. Keys and text go in double quotes.`;
  return `Expected ${expected}, but ${token ? `found ${token[0] === '"' ? 'text' : quote(token)}` : 'the file ends'}.`;
}
