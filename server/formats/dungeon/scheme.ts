// Reads Scheme as data. Nothing is ever evaluated.
import { WORLD_LIMITS } from '../../world/limits.ts';
import { plainText } from '../../world/text.ts';
import { MOST_VALUES, TOO_DEEP, tooManyValues } from '../reading/limits.ts';
import type { Place, Source } from '../reading/source.ts';
import type { Report } from '../report.ts';

export interface Datum extends Place {
  /** An atom is a symbol, a number, a boolean, a character or the dot of a pair. */
  readonly kind: 'list' | 'string' | 'atom';
  readonly text: string;
  readonly items: readonly Datum[];
}

const NO_ITEMS: readonly Datum[] = [];
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

const BLANK = /\s+|;.*|#lang\b.*|#!\/.*/y;
const OPENER = /#?[([{]/y;
const QUOTE = /['‘’`]/y;
const OTHER_PREFIX = /,@?|#['`]|#,@?/y;
const STRING = /"([\s\S]*?(?<!\\)(?:\\\\)*)"|[“”]([^"“”]*)["“”]/y;
const BARRED_SYMBOL = /\|([^|]*)\|/y;
const ATOM = /#\\[\s\S]\w*|[^\s()[\]{}"“”;]+/y;

/** The file's top-level forms. `'x` is read as `(quote x)`. */
export function readScheme(source: Source, report: Report): Datum[] {
  return new Reader(source, report).forms();
}

class Reader {
  readonly #source: Source;
  readonly #report: Report;
  #at = 0;
  #count = 0;

  constructor(source: Source, report: Report) {
    this.#source = source;
    this.#report = report;
  }

  forms(): Datum[] {
    const forms: Datum[] = [];
    while (this.#next(0) !== undefined) forms.push(this.#datum(0));
    return forms;
  }

  #datum(depth: number): Datum {
    if (depth >= WORLD_LIMITS.nesting) {
      this.#report.abandon('too-deep', this.#source.at(this.#at), TOO_DEEP);
    }
    const first = this.#next(depth);
    const offset = this.#at;
    const opener = this.#match(OPENER)?.[0].at(-1);
    if (opener) return this.#make(offset, 'list', '', this.#items(opener, offset, depth + 1));
    const isQuote = this.#match(QUOTE);
    if (isQuote || this.#match(OTHER_PREFIX)) {
      const head = this.#make(offset, 'atom', isQuote ? 'quote' : 'unquote');
      return this.#make(offset, 'list', '', [head, this.#datum(depth + 1)]);
    }
    const string = this.#match(STRING) ?? this.#match(BARRED_SYMBOL);
    if (string) return this.#make(offset, 'string', unescaped(string[1] ?? string[2] ?? ''));
    const atom = this.#match(ATOM)?.[0];
    if (atom) return this.#make(offset, 'atom', atom);

    if (first === undefined) return this.#fail(offset, 'The file ends where a value should be.');
    return this.#fail(offset, /["“”]/.test(first) ? 'This string is never closed.' : `This ${first} closes nothing.`);
  }

  #items(opener: string, offset: number, depth: number): Datum[] {
    const items: Datum[] = [];
    for (let next = this.#next(depth); next !== CLOSERS[opener]; next = this.#next(depth)) {
      if (next === undefined) this.#fail(offset, `This ${opener} is never closed.`);
      if (')]}'.includes(next)) this.#fail(this.#at, `Expected ${CLOSERS[opener]}, but found ${next}.`);
      items.push(this.#datum(depth));
    }
    this.#at++;
    return items;
  }

  /** Skips space and comments, and gives the character after them. */
  #next(depth: number): string | undefined {
    const { text } = this.#source;
    for (;;) {
      if (text.startsWith('#|', this.#at)) this.#skipBlockComment();
      else if (text.startsWith('#;', this.#at)) {
        this.#at += 2;
        this.#datum(depth + 1);
      } else if (!this.#match(BLANK)) return text[this.#at];
    }
  }

  #skipBlockComment(): void {
    const marks = /#\||\|#/g;
    marks.lastIndex = this.#at;
    let open = 0;
    do {
      const mark = marks.exec(this.#source.text) ?? this.#fail(this.#at, 'This comment is never closed.');
      open += mark[0] === '#|' ? 1 : -1;
    } while (open > 0);
    this.#at = marks.lastIndex;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#source.text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #make(offset: number, kind: Datum['kind'], text: string, items = NO_ITEMS): Datum {
    if (++this.#count > MOST_VALUES) this.#report.abandon('too-large', this.#source.at(offset), tooManyValues());
    return { source: this.#source, offset, kind, text: plainText(text), items };
  }

  #fail(offset: number, message: string): never {
    return this.#report.abandon('scheme-syntax', this.#source.at(offset), message);
  }
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, (_, next: string) => (next === 'n' || next === 't' ? ' ' : next));
}
