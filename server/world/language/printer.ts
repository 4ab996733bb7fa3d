// Writes syntax trees, strings and ids as rule text that parses back to the same thing.

import { NATIVE_DIALECT } from './signatures.ts';
import { BINARY_PRECEDENCE, type Expression, isVariants, PRECEDENCE, type Statement } from './syntax.ts';

const KEYWORDS = /^(?:and|or|not|true|false)$/i;

function quoted(text: string, quote: string): string {
  return quote + text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`).replaceAll('\n', '\\n') + quote;
}

export function printString(text: string): string {
  return quoted(text, "'");
}

export function printId(id: string): string {
  const { queries, bindings } = NATIVE_DIALECT;
  const isTaken = KEYWORDS.test(id) || id in queries || bindings.includes(id);
  return /^[a-z_]\w*$/i.test(id) && !isTaken ? id : quoted(id, '`');
}

export function printExpression(node: Expression, weakest = 0): string {
  const bracketed = (text: string, precedence: number): string => (precedence < weakest ? `(${text})` : text);
  switch (node.type) {
    case 'literal':
      return typeof node.value === 'string' ? printString(node.value) : String(node.value);
    case 'entity':
      return printId(node.id);
    case 'binding':
      return node.name;
    case 'query':
      return isVariants(node) ? printString('…') : printCall(node.name, node.args);
    case 'unary':
      return node.operator === 'NOT'
        ? bracketed(`NOT ${printExpression(node.operand, PRECEDENCE.NOT)}`, PRECEDENCE.NOT)
        : `-${printExpression(node.operand, PRECEDENCE.negate)}`;
    case 'binary': {
      const precedence = BINARY_PRECEDENCE[node.operator];
      const left = printExpression(node.left, precedence);
      return bracketed(`${left} ${node.operator} ${printExpression(node.right, precedence + 1)}`, precedence);
    }
  }
}

export function printEffect(statements: readonly Statement[]): string {
  return statements.map(printStatement).join('; ');
}

function printStatement(node: Statement): string {
  if (node.type === 'action') return printCall(node.name, node.args);
  if (node.type === 'for') return `FOR(${printExpression(node.where)}, ${printEffect(node.body)})`;
  const otherwise = node.whenFalse.length > 0 ? `, ${printEffect(node.whenFalse)}` : '';
  return `IF(${printExpression(node.condition)}, ${printEffect(node.whenTrue)}${otherwise})`;
}

function printCall(name: string, args: readonly Expression[]): string {
  return `${name}(${args.map((arg) => printExpression(arg)).join(', ')})`;
}
