import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCondition, parseEffect } from '../../server/world/language/parser.ts';
import { printEffect, printExpression, printId, printString } from '../../server/world/language/printer.ts';
import { RuleSyntaxError } from '../../server/world/language/scanner.ts';
import { plainLine, plainText } from '../../server/world/text.ts';

const withoutOffsets = (tree) =>
  JSON.parse(JSON.stringify(tree, (key, value) => (key === 'offset' ? undefined : value)));

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(
      fc.nat().map(String),
      fc.string({ unit: 'binary' }).map(printString),
      fc
        .oneof(fc.string({ minLength: 1 }), fc.constantFrom('ME', 'me', 'not', 'GET', 'SCORE', 'score', 'if', 'True'))
        .map(printId),
      fc.constantFrom('ME', 'X', 'SCORE'),
    ),
    fc
      .tuple(tie('expression'), fc.constantFrom('+', '-', '*', '/', '=', '<=', 'AND', 'OR'), tie('expression'))
      .map((parts) => `(${parts.join(' ')})`),
    fc.tuple(fc.constantFrom('-', 'NOT '), tie('expression')).map((parts) => `(${parts.join('')})`),
    tie('expression').map((inner) => `AT(${inner})`),
  ),
}));

test('what is printed parses back to the same tree', () => {
  const property = fc.property(expression, (source) => {
    const condition = parseCondition(source);
    expect(withoutOffsets(parseCondition(printExpression(condition)))).toEqual(withoutOffsets(condition));
    const effect = parseEffect(`IF(${source}, SAY(${source}); STOP, END('won'))`);
    expect(withoutOffsets(parseEffect(printEffect(effect)))).toEqual(withoutOffsets(effect));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.for([
  ["SAY('open", 4, 'never closed'],
  ['SAY(1) SAY(2)', 7, 'Expected ";"'],
  ["SAY('It's shut')", 8, 'An apostrophe ends the text'],
  ['SAY(1 == 1)', 7, 'one "="'],
  ['PUT(key)', 0, 'takes 2 arguments, not 1'],
  ['HAS(ME, key)', 0, 'not an action'],
  ['SAY(MOVE(hall))', 4, 'is an action'],
  ['SAY(“hi”)', 4, 'straight quotes'],
  [`SAY(${'('.repeat(5000)}`, 104, 'nesting 100 deep'],
  [`SAY(${'1+'.repeat(5000)}1)`, 2005, '1000 operators'],
])('a mistake is named, with its place (%#)', ([source, offset, words]) => {
  expect(() => parseEffect(source)).toThrow(RuleSyntaxError);
  expect(() => parseEffect(source)).toThrow(
    expect.objectContaining({ offset, message: expect.stringContaining(words) }),
  );
});

test('escape sequences go whole, and other text stays', () => {
  expect(plainText('a\x1b[1;31mb\x1b]0;title\x07c\u009b2Jd\x1bOAe\u202ef\r\ng\t🐉')).toBe('abcdef\ng\t🐉');
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'\x1b[]0;mO\x07\x9b\x9d\r\n\u2028a') }),
      (text) => !/[\p{Cc}\u2028]/u.test(plainLine(text)),
    ),
    { seed: 1 },
  );
});
