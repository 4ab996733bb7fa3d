// Parses conditions and effects. Bad text throws a RuleSyntaxError, and nothing else.

import { WORLD_LIMITS } from '../limits.ts';
import { adviceAt, offsetsWithin, RuleSyntaxError, scan, type Token, wrappedInteger } from './scanner.ts';
import { NATIVE_DIALECT } from './signatures.ts';
import {
  type Arity,
  BINARY_PRECEDENCE,
  type BinaryOperator,
  type Dialect,
  type Expression,
  PRECEDENCE,
  type Statement,
  walk,
} from './syntax.ts';
import type { ExpressionReader } from './template.ts';
import { hasBraces, readTemplate } from './template.ts';

/** A blank condition gives nothing, and always holds. */
export function parseCondition(source: string, dialect: Dialect = NATIVE_DIALECT): Expression | undefined {
  return new Parser(source, dialect).wholeCondition();
}

export function parseEffect(source: string, dialect: Dialect = NATIVE_DIALECT): Statement[] {
  return new Parser(source, dialect).wholeEffect();
}

/** For prose. One with no expressions or variants in it gives a literal. */
export function parseText(source: string): Expression {
  return readTemplate(source, (start) => new Parser(source, NATIVE_DIALECT, start).withinBraces());
}

const ONLY_ASKS = 'only asks a question, and is not an action';
const ASSIGNMENTS = ['=', '+=', '-='];

class Parser {
  readonly #source: string;
  readonly #dialect: Dialect;
  #token: Token;
  #depth = 0;
  #operators = 0;

  #isWithinFor = false;

  constructor(source: string, dialect: Dialect, start = 0) {
    this.#source = source;
    this.#dialect = dialect;
    this.#token = scan(source, start);
  }

  /** The closing brace is not passed, as prose follows it. */
  withinBraces(): ReturnType<ExpressionReader> {
    const node = this.#expression();
    if (!this.#sees('}')) throw this.#expected('"}" (for a brace itself, write {{)');
    return { node, end: this.#token.end };
  }

  wholeCondition(): Expression | undefined {
    const condition = this.#token.type === 'end' || this.#sees(';') ? undefined : this.#expression();
    this.#accept(';');
    if (this.#token.type !== 'end') throw this.#expected('an operator or the end of the condition');
    return condition;
  }

  wholeEffect(): Statement[] {
    const statements = this.#block();
    if (this.#token.type !== 'end') throw this.#expected('";" or the end of the actions');
    return statements;
  }

  #block(): Statement[] {
    const statements: Statement[] = [];
    do {
      this.#operators = 0;
      if (this.#seesAssignment()) statements.push(this.#assignment());
      else if (this.#token.type === 'word') statements.push(this.#statement());
    } while (this.#accept(';'));
    return statements;
  }

  #statement(): Statement {
    const { text, offset } = this.#advance();
    const name = text.toUpperCase();
    if (name === 'IF' && !this.#dialect.integersOnly) return this.#nested(() => this.#ifStatement(offset));
    if (name === 'FOR' && this.#dialect.hasShorthand) return this.#nested(() => this.#forStatement(offset));

    const arity = this.#dialect.actions[name];
    if (!arity) {
      const problem = this.#dialect.queries[name] ? ONLY_ASKS : 'is not an action';
      throw new RuleSyntaxError(`${text} ${problem}.`, offset);
    }
    return { type: 'action', name, args: this.#rawArgument(name) ?? this.#arguments(name, arity, offset), offset };
  }

  #ifStatement(offset: number): Statement {
    this.#expect('(');
    const condition = this.#expression();
    this.#expect(',');
    const whenTrue = this.#block();
    const whenFalse = this.#accept(',') ? this.#block() : [];
    this.#expect(')');
    return { type: 'if', condition, whenTrue, whenFalse, offset };
  }

  #forStatement(offset: number): Statement {
    if (this.#isWithinFor) throw new RuleSyntaxError('FOR cannot be used inside FOR.', offset);
    this.#expect('(');
    const where = this.#expression();
    this.#expect(',');
    this.#isWithinFor = true;
    const body = this.#block();
    this.#isWithinFor = false;
    this.#expect(')');
    return { type: 'for', where, body, offset };
  }

  #seesAssignment(): boolean {
    const { type, text, end } = this.#token;
    if (!this.#dialect.hasShorthand || (type !== 'word' && type !== 'quoted-id')) return false;
    return Object.hasOwn(this.#dialect.queries, text.toUpperCase()) || scan(this.#source, end).type === 'property';
  }

  /** `a.b = c` is read as `SET(a, 'b', c)`, and `a.b += c` as `SET(a, 'b', GET(a, 'b') + c)`. */
  #assignment(): Statement {
    const { text, offset } = this.#token;
    const left = this.#operand(PRECEDENCE.negate);
    if (left.type !== 'query' || left.name !== 'GET' || !ASSIGNMENTS.some((symbol) => this.#sees(symbol))) {
      const isCall = left.type === 'query' && left.name === text.toUpperCase();
      throw isCall ? new RuleSyntaxError(`${text} ${ONLY_ASKS}.`, offset) : this.#expected('"=", "+=" or "-="');
    }
    const sign = this.#advance();
    const right = this.#nested(() => this.#expression());
    const operator = sign.text === '+=' ? '+' : '-';
    const value: Expression =
      sign.text === '=' ? right : { type: 'binary', operator, left, right, offset: sign.offset };
    return { type: 'action', name: 'SET', args: [...left.args, value], offset };
  }

  #rawArgument(name: string): Expression[] | undefined {
    const read = this.#dialect.rawText?.[name];
    if (!read) return undefined;
    if (!this.#sees('(')) throw this.#expected('"("');
    const { offset, end } = this.#token;
    const raw = read(this.#source, end);
    if (!raw) throw new RuleSyntaxError(`The text of ${name} is never closed.`, offset);
    this.#token = scan(this.#source, raw.end);
    return [{ type: 'literal', value: raw.text, offset: end }];
  }

  #arguments(name: string, [least, most]: Arity, offset: number): Expression[] {
    const args: Expression[] = [];
    if (most === 0 && !this.#sees('(')) return args;
    this.#expect('(');
    if (!this.#sees(')')) {
      do args.push(this.#nested(() => this.#expression()));
      while (this.#accept(','));
    }
    this.#expect(')');
    if (args.length < least || args.length > most) {
      const wanted = least === most ? least : `${least} or ${most}`;
      throw new RuleSyntaxError(
        `${name} takes ${wanted} argument${most === 1 ? '' : 's'}, not ${args.length}.`,
        offset,
      );
    }
    return args;
  }

  #expression(weakest: number = PRECEDENCE.OR): Expression {
    let left = this.#operand(weakest);
    for (;;) {
      const operator = this.#binaryOperator();
      if (!operator || BINARY_PRECEDENCE[operator] < weakest) return left;
      const { offset } = this.#advanceOverOperator();
      left = { type: 'binary', operator, left, right: this.#expression(BINARY_PRECEDENCE[operator] + 1), offset };
    }
  }

  #advanceOverOperator(): Token {
    if (++this.#operators <= WORLD_LIMITS.operators) return this.#advance();
    throw new RuleSyntaxError(`This passes the limit of ${WORLD_LIMITS.operators} operators.`, this.#token.offset);
  }

  #binaryOperator(): BinaryOperator | undefined {
    const { type, text } = this.#token;
    const spelling = type === 'word' || type === 'symbol' ? text.toUpperCase() : '';
    if (this.#dialect.integersOnly && /^[<>!]=$/.test(spelling)) return undefined;
    return spelling in BINARY_PRECEDENCE ? (spelling as BinaryOperator) : undefined;
  }

  #operand(weakest: number): Expression {
    const { type, text, offset } = this.#token;
    if (type === 'word' && text.toUpperCase() === 'NOT') {
      if (weakest > PRECEDENCE.NOT) throw new RuleSyntaxError('NOT needs brackets around it here.', offset);
      this.#advance();
      return { type: 'unary', operator: 'NOT', operand: this.#nested(() => this.#expression(PRECEDENCE.NOT)), offset };
    }
    if (this.#accept('-')) {
      return { type: 'unary', operator: '-', operand: this.#nested(() => this.#operand(PRECEDENCE.negate)), offset };
    }
    let node = this.#value();
    while (this.#token.type === 'property' && this.#dialect.hasShorthand) {
      const property = this.#advanceOverOperator();
      const name: Expression = { type: 'literal', value: property.text.slice(1), offset: property.offset };
      node = { type: 'query', name: 'GET', args: [node, name], offset };
    }
    return node;
  }

  #value(): Expression {
    const { type, offset } = this.#token;
    if (this.#accept('(')) {
      const inner = this.#nested(() => this.#expression());
      this.#expect(')');
      return inner;
    }
    if (type === 'word') return this.#word();
    if (type === 'number') return { type: 'literal', value: wrappedInteger(this.#advance().text), offset };
    if (!this.#dialect.integersOnly) {
      if (type === 'string') return this.#string();
      if (type === 'quoted-id') return { type: 'entity', id: this.#advance().text, offset };
    }
    throw this.#expected('a value');
  }

  #string(): Expression {
    const token = this.#advance();
    const { text, offset } = token;
    if (!this.#dialect.hasShorthand || this.#dialect.keepsBraces || !hasBraces(text))
      return { type: 'literal', value: text, offset };
    const offsets = offsetsWithin(this.#source, token);
    try {
      const whole = parseText(text);
      walk([whole], (node) => Object.assign(node, { offset: offsets[node.offset] ?? offset }));
      return whole.type === 'literal' ? { ...whole, offset } : whole;
    } catch (error) {
      throw error instanceof RuleSyntaxError
        ? new RuleSyntaxError(error.message, offsets[error.offset] ?? offset)
        : error;
    }
  }

  #word(): Expression {
    const { text, offset } = this.#advance();
    const { queries, actions, bindings, integersOnly } = this.#dialect;
    const name = text.toUpperCase();
    if (name === 'TRUE' || name === 'FALSE') return { type: 'literal', value: Number(name === 'TRUE'), offset };
    // Where there are entities, a word that is not in capitals may be one: `game` is not `GAME`.
    const mayBeEntity = !integersOnly && !this.#sees('(');
    if (bindings.includes(mayBeEntity ? text : name)) return { type: 'binding', name, offset };
    const arity = queries[name];
    if (mayBeEntity && !(arity && text === name)) return { type: 'entity', id: text, offset };
    if (arity) return { type: 'query', name, args: this.#arguments(name, arity, offset), offset };
    const problem = actions[name] ? 'is an action, and cannot be used as a value' : 'is not a known word';
    throw new RuleSyntaxError(`${text} ${problem}.`, offset);
  }

  #nested<Result>(parse: () => Result): Result {
    if (++this.#depth > WORLD_LIMITS.nesting) {
      throw new RuleSyntaxError(`This passes the limit of nesting ${WORLD_LIMITS.nesting} deep.`, this.#token.offset);
    }
    const result = parse();
    this.#depth--;
    return result;
  }

  #advance(): Token {
    const token = this.#token;
    this.#token = scan(this.#source, token.end);
    return token;
  }

  #sees(symbol: string): boolean {
    return this.#token.type === 'symbol' && this.#token.text === symbol;
  }

  #accept(symbol: string): boolean {
    if (!this.#sees(symbol)) return false;
    this.#advance();
    return true;
  }

  #expect(symbol: string): void {
    if (!this.#accept(symbol)) throw this.#expected(`"${symbol}"`);
  }

  #expected(what: string): RuleSyntaxError {
    const { type, text, offset } = this.#token;
    const found = type === 'end' ? 'the text ends' : `found ${JSON.stringify(text.slice(0, 30))}`;
    return new RuleSyntaxError(`Expected ${what}, but ${found}.${adviceAt(this.#source, offset)}`, offset);
  }
}
