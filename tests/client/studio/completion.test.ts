import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { complete } from '../../../client/studio/text/completion.ts';

/** What is offered at the `|`. */
function offered(inside, version = 2) {
  const text = `{ "rushlight": ${version}, "things": { "old lamp": {} }, ${inside} }`;
  const state = EditorState.create({ doc: text.replace('|', '') });
  const result = complete(new CompletionContext(state, text.indexOf('|'), true));
  return result?.options.map(({ label, apply = label }) => apply);
}

test.for([
  ['"rooms": { "yard": { "name": "", "|" } }', 'darkText', 'name'],
  ['"rooms": { "yard": { | } }', '"exits": ', 'exits'],
  ['"rooms": { "yard": { "exits": { "north": { "|" } } } }', 'door', 'props'],
  ['"rooms": { "yard": { "exits": { "north": "|" } } }', 'yard', 'old lamp'],
  ['"rooms": { "yard": { "props": { "|" } } }', 'portable', 'exits'],
  ['"rooms": { "yard": { "seen": | } }', 'true', '"true"'],
  ['"voice": "|"', 'terse', 'true'],
  ['"rules": [{ "on": ["|"] }]', 'after get', 'old lamp'],
  ['"rules": [{ "do": "PUT(ol|" }]', '`old lamp`', 'after get'],
  ['"rules": [{ "if": "H|" }]', 'HAS(', 'SAY('],
])('in %s it offers %s, and not %s', ([inside, wanted, unwanted]) => {
  expect(offered(inside)).toContain(wanted);
  expect(offered(inside)).not.toContain(unwanted);
});

test('it offers a world only the words of its own version', () => {
  expect(offered('"rooms": { "yard": { "|" } }', 1)).not.toContain('dark');
  expect(offered('"rooms": { "yard": { "|" } }', 99)).toBeUndefined();
});

test('it knows the choices of a choice, the roles, and where braces are', () => {
  expect(
    offered('"rooms": {}, "things": { "cat": { "topics": [{ "choices": [{ "choices": [{ "|" }] }] }] } }', 3),
  ).toContain('say');
  expect(offered('"roles": { "spy": {} }, "things": { "cat": { "carried": "|" } }', 3)).toContain('spy');
  expect(offered('"rooms": { "yard": { "text": "It is {N|" } }', 3)).toContain('NAME(');
  expect(offered('"rooms": { "yard": { "text": "It is N|" } }', 3)).toEqual([]);
});
