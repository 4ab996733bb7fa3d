import { expect, test } from 'vitest';
import { load } from './support.ts';

const world = (more) => ({ rushlight: 2, start: 'hall', rooms: { hall: {} }, ...more });

test.each([
  ['a route through an unknown room', { things: { cat: { route: ['hall', 'moon'] } } }, 'unknown-id', '"moon"'],
  ['a pace of 0', { pace: 0 }, 'bad-value', '"pace"'],
  ['a pace of over an hour', { pace: 3601 }, 'bad-value', '"pace"'],
  ['ME in a timer', { rules: [{ on: 'timer egg', do: "SET(ME, 'wet', 1)" }] }, 'no-player', 'SET(ME'],
  ['a timer with no name', { rules: [{ on: 'timer' }] }, 'bad-trigger', '"timer"'],
  ['a computed timer', { rules: [{ on: 'go', do: 'START(WORDS, 1)' }] }, 'bad-argument', 'START'],
  ['dice in a text', { rooms: { hall: { text: [{ if: 'RAND(0, 1)', text: 'x' }] } } }, 'bad-argument', 'RAND'],
  ['darkness that asks itself', { rooms: { hall: { dark: 'DARK(hall)' } } }, 'bad-argument', 'DARK'],
  ['an unknown clue', { rules: [{ on: 'go', clue: 'map' }] }, 'unknown-id', '"clue"'],
  ['a goal that does not parse', { goals: [{ text: 'Win', done: 'AT(' }] }, 'rule-syntax', '"done"'],
])('%s is an error at its line', (_, more, code, written) => {
  const { diagnostics } = load(world(more));
  expect(diagnostics).toMatchObject([{ severity: 'error', code }]);
  expect(JSON.stringify(world(more), null, 1).split('\n')[diagnostics[0].line - 1]).toContain(written);
});
