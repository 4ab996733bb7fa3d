import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readScheme } from '../../server/formats/dungeon/scheme.ts';
import { EVENTS_DIALECT } from '../../server/formats/events/dialect.ts';
import { Source } from '../../server/formats/reading/source.ts';
import { Report } from '../../server/formats/report.ts';
import { parseCondition, parseEffect } from '../../server/world/language/parser.ts';
import { RuleSyntaxError } from '../../server/world/language/scanner.ts';
import { NATIVE_DIALECT } from '../../server/world/language/signatures.ts';
import { worldFromSnapshot } from '../../server/world/snapshot.ts';
import { alone } from '../support/table.ts';
import { codesOf, load, SAMPLES, transcript } from './support.ts';

const RUNS = { seed: 3, numRuns: 300 };
const soup = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
const PUNCTUATION = [...'()[]{}"\'`“”,:;.#|\\ \n-0', '#;', '#|', '|#', '#\\', '\u001b[', '\ud800'];
const AWKWARD = [
  '',
  ' ',
  '__proto__',
  'constructor',
  '@1',
  '@game',
  '$x',
  '0',
  '1',
  'X',
  'after x',
  "'",
  'a\nb',
  'AND',
  'a#1',
];
const ODD_VALUE = fc.oneof(
  fc.constantFrom(...AWKWARD, null, true, -1, 1, 0.5, 2 ** 31, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

function mangledText(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom('', ...PUNCTUATION, ...AWKWARD));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text));
}

/** Still JSON, with one value replaced, or one name replaced wherever it stands. */
function mangledValue(content) {
  const text = JSON.stringify(content);
  const strings = [...new Set(text.match(/"[^"]*"/g))];
  let count = 0;
  JSON.stringify(content, (_, value) => ++count && value);
  const replaced = fc.tuple(fc.nat(count), ODD_VALUE).map(([target, odd]) => {
    let index = 0;
    return JSON.stringify(content, (_, value) => (index++ === target ? odd : value));
  });
  const renamed = fc
    .tuple(fc.constantFrom(...strings), fc.constantFrom(...AWKWARD))
    .map(([name, odd]) => text.replaceAll(name, () => JSON.stringify(odd)));
  return fc.oneof(replaced, renamed);
}

describe.each(Object.entries(SAMPLES))('mangled %s', (_, { content, walkthrough }) => {
  const texts =
    typeof content === 'string'
      ? mangledText(content)
      : fc.oneof(mangledText(JSON.stringify(content)), mangledValue(content), mangledValue(content));

  test('gives an error with a place, or a world that can be stored and played', () => {
    const property = fc.property(texts, (text) => {
      const loaded = load(text);
      expect(codesOf(loaded)).not.toContain('import-failed');
      expect(loaded.diagnostics.some(({ severity }) => severity === 'error')).toBe(!loaded.world);
      for (const { line, column } of loaded.diagnostics) expect(Math.min(line, column)).toBeGreaterThan(0);
      if (!loaded.world) return;
      const played = transcript(alone(worldFromSnapshot(JSON.stringify(loaded.definition))), walkthrough);
      expect(played).toEqual(transcript(alone(loaded.world), walkthrough));
      expect(played.join('')).not.toContain('\u001b');
    });
    fc.assert(property, RUNS);
  });
});

test('the Scheme reader gives data or one error', () => {
  const property = fc.property(soup([...PUNCTUATION, 'a', '#lang ', '#(', ',@']), (text) => {
    const report = new Report();
    const forms = report.attempt(() => readScheme(new Source('a.scm', text), report));
    expect(report.errorCount).toBe(forms ? 0 : 1);
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});

test.each([NATIVE_DIALECT, EVENTS_DIALECT])(
  'the rule parser gives a tree or a syntax error within the text %#',
  (dialect) => {
    const words = Object.keys({ ...dialect.queries, ...dialect.actions }).map((name) => `${name}(`);
    const property = fc.property(
      soup([...PUNCTUATION, ...words, ' NOT ', ' OR ', 'IF(', 'X', '1', '<=', '+']),
      (text) => {
        for (const parse of [parseCondition, parseEffect]) {
          try {
            parse(text, dialect);
          } catch (error) {
            expect(error).toBeInstanceOf(RuleSyntaxError);
            expect(error.offset).toBeLessThanOrEqual(text.length);
          }
        }
      },
    );
    fc.assert(property, { ...RUNS, numRuns: 2000 });
  },
);
