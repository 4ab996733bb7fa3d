import fc from 'fast-check';
import { parse, visit } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { applyChanges } from '../../../client/studio/document/json-edits.ts';

const TEXT = `{
  // The first.
  "a": { "x": 1, "y": [1, 2] }, // About a.
  "b": 2 // About b.
}`;

test.for([
  ['a value is replaced', { path: ['a', 'x'], value: 'z' }, ['"x": 1', '"x": "z"']],
  ['one line stays one line', { path: ['a', 'z'], value: true }, ['2] }', '2], "z": true }']],
  ['a new member goes below a comment', { path: ['c'], value: 3 }, ['2 // About b.', '2, // About b.\n  "c": 3']],
  ['the way to it is made', { path: ['a', 'y', 2, 'q', 0], value: 1 }, ['2]', '2, { "q": [1] }]']],
  ['the last of a list goes', { path: ['a', 'y', 1], value: undefined }, ['[1, 2]', '[1]']],
  ['the first of a list goes', { path: ['a', 'y', 0], value: undefined }, ['[1, 2]', '[2]']],
  ['the last member goes', { path: ['b'], value: undefined }, [', // About a.\n  "b": 2 ', ' // About a.\n  ']],
  ['a key is renamed', { path: ['b'], key: 'c' }, ['"b"', '"c"']],
  ['two trade places', { path: ['a', 'y', 0], swapWith: 1 }, ['[1, 2]', '[2, 1]']],
])('%s, and nothing else changes', ([, change, [before, after]]) => {
  expect(applyChanges(TEXT, [change])).toBe(TEXT.replace(before, after));
  const windows = (text) => text.replaceAll('\n', '\r\n');
  expect(applyChanges(windows(TEXT), [change])).toBe(windows(TEXT.replace(before, after)));
});

test('in any layout, an edit does to the text what it would to the value, and keeps the comments outside it', () => {
  const key = fc.constantFrom('a', 'b', 'c', 'constructor');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 'x, // y'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const property = fc.property(
    fc.dictionary(key, value),
    fc.option(value, { nil: undefined, freq: 2 }),
    fc.gen(),
    (start, next, gen) => {
      const pick = (...choices) => gen(fc.constantFrom, ...choices);
      let comments = 0;
      const gap = () => pick('', ' ', '\n  ', ' // N\n', ' /* N */ ').replace('N', () => comments++);
      function print(each) {
        if (typeof each !== 'object') return JSON.stringify(each);
        const isList = Array.isArray(each);
        const members = Object.entries(each).map(
          ([name, member]) => `${gap()}${isList ? '' : `"${name}": `}${print(member)}${gap()}`,
        );
        const inside = `${members.join(',')}${members.length > 0 ? pick('', ',') : ''}${gap()}`;
        return isList ? `[${inside}]` : `{${inside}}`;
      }
      const text = print(start);

      const expected = JSON.parse(JSON.stringify(start));
      const path = [];
      let holder = expected;
      for (;;) {
        path.push(Array.isArray(holder) ? pick(...holder.keys(), holder.length) : gen(() => key));
        const inner = Object.hasOwn(holder, path.at(-1)) ? holder[path.at(-1)] : undefined;
        if (typeof inner !== 'object' || pick(true, false, false)) break;
        holder = inner;
      }
      if (next !== undefined) holder[path.at(-1)] = next;
      else if (Array.isArray(holder)) holder.splice(path.at(-1), 1);
      else delete holder[path.at(-1)];

      const edited = applyChanges(text, [{ path, value: next }]);
      const errors = [];
      expect(JSON.stringify(parse(edited, errors, { allowTrailingComma: true }))).toBe(JSON.stringify(expected));
      expect(errors).toEqual([]);
      for (const comment of commentsOutside(text, path)) expect(edited).toContain(comment);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 1500 });
});

function commentsOutside(text, path) {
  const comments = [];
  const isInside = [];
  const begin = (_offset, _length, _line, _column, pathOf) => void isInside.push(pathOf().join() === path.join());
  const end = () => void isInside.pop();
  const onComment = (offset, length) => isInside.includes(true) || comments.push(text.slice(offset, offset + length));
  visit(
    text,
    { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onComment },
    { allowTrailingComma: true },
  );
  return comments;
}
