// Parses conditions and effects. Bad text throws a RuleSyntaxError, and nothing else.

import { WORLD_LIMITS } from '../limits.ts';
import { RuleSyntaxError, scan, type Token } from './scanner.ts';
import { NATIVE_DIALECT } from './signatures.ts';
import {
  type Arity,
  BINARY_PRECEDENCE,
  type BinaryOperator,
  type Dialect,
  type Expression,
  PRECEDENCE,
  type Statement,
} from './syntax.ts';

/** A blank condition gives nothing, and always holds. */
export function parseCondition(source: string, dialect: Dialect = NATIVE_DIALECT): Expression | undefined {
  return new Parser(source, dialect).wholeCondition();
}

export function parseEffect(source: string, dialect: Dialect = NATIVE_DIALECT): Statement[] {
  return new Parser(source, dialect).wholeEffect();
}

class Parser {
  readonly #source: string;
  readonly #dialect: Dialect;
  #token: Token;
  #depth = 0;
  #operators = 0;

  constructor(source: string, dialect: Dialect) {
    this.#source = source;
    this.#dialect = dialect;
    this.#token = scan(source, 0);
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
      if (this.#token.type === 'word') statements.push(this.#statement());
    } while (this.#accept(';'));
    return statements;
  }

  #statement(): Statement {
    const { text, offset } = this.#advance();
    const name = text.toUpperCase();
    this.#operators = 0;
    if (name === 'IF' && !this.#dialect.integersOnly) return this.#nested(() => this.#ifStatement(offset));

    const arity = this.#dialect.actions[name];
    if (!arity) {
      const problem = this.#dialect.queries[name] ? 'only asks a question, and is not an action' : 'is not an action';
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
      const { offset } = this.#advance();
      if (++this.#operators > WORLD_LIMITS.operators) {
        throw new RuleSyntaxError(`This passes the limit of ${WORLD_LIMITS.operators} operators.`, offset);
      }
      left = { type: 'binary', operator, left, right: this.#expression(BINARY_PRECEDENCE[operator] + 1), offset };
    }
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
    if (this.#accept('(')) {
      const inner = this.#nested(() => this.#expression());
      this.#expect(')');
      return inner;
    }
    if (type === 'word') return this.#word();
    if (type === 'number') return { type: 'literal', value: wrappedInteger(this.#advance().text), offset };
    if (!this.#dialect.integersOnly) {
      if (type === 'string') return { type: 'literal', value: this.#advance().text, offset };
      if (type === 'quoted-id') return { type: 'entity', id: this.#advance().text, offset };
    }
    throw this.#expected('a value');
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

/** Advice on the two commonest mistakes in rule text: "==", and an apostrophe inside single quotes. */
function adviceAt(source: string, offset: number): string {
  const around = source.slice(Math.max(0, offset - 1), offset + 1);
  if (around === '==') return ' Compare with one "=".';
  return /^'\p{L}/u.test(around) ? ' An apostrophe ends the text: put the text in double quotes instead.' : '';
}

/** Only the last 32 digits matter, as 10^32 is a multiple of 2^32. */
function wrappedInteger(digits: string): number {
  return Number(BigInt.asIntN(32, BigInt(digits.slice(-32))));
}
