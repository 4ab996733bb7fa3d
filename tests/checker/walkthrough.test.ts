import { expect, test } from 'vitest';
import { checkLoaded } from '../../server/checker/check.ts';
import { Source } from '../../server/formats/reading/source.ts';
import { load } from '../formats/support.ts';
import { MILL, WIN_THE_MILL } from '../support/worlds.ts';

function walk(lines, world = MILL, seed = 1) {
  const walkthrough = { source: new Source('mine.txt', lines.join('\n')), seed };
  const finding = checkLoaded('w', load(world), { budgetMs: 30_000, walkthrough });
  return { ...finding, steps: finding.diagnostics.filter(({ file }) => file === 'mine.txt') };
}

test('one that wins is the proof, however it was copied', () => {
  const [first, second, third, ...rest] = ['get lamp', ...WIN_THE_MILL];
  const lines = ['# My way', '', `1. ${first}`, `> ${second} `, `- ${third}`, ...rest, 'after the end'];
  expect(walk(lines)).toMatchObject({ verdict: 'winnable', walkthrough: ['get lamp', ...WIN_THE_MILL], steps: [] });
});

test.each([
  [WIN_THE_MILL.slice(1), 2, 'Step 2, "east", in "Yard", is refused: The way east is locked.'],
  [
    ['', 'get tag', 'down', ...WIN_THE_MILL],
    3,
    /^Step 2, "down", in "Yard", ends the game without a win.*The water takes you/,
  ],
  [WIN_THE_MILL.slice(0, 3), 3, 'After 3 steps, none of them refused, the game is not won.'],
])('the first step that fails is named, and the search still gives the verdict %#', (lines, line, message) => {
  expect(walk(lines)).toMatchObject({
    verdict: 'winnable',
    steps: [{ code: 'walkthrough-fails', line, message: expect.stringMatching(message) }],
  });
});

test('a refused step on the way to a win is only a warning', () => {
  expect(walk(['north', ...WIN_THE_MILL]).steps).toMatchObject([
    { code: 'refused-step', severity: 'warning', line: 1 },
  ]);
});

test('quit ends it, as it would in play, whatever the rules say', () => {
  const world = { ...MILL, rules: [{ on: 'quit', do: "END('won')" }] };
  expect(walk(['quit'], world).steps).toMatchObject([
    { message: expect.stringContaining('ends the game without a win') },
  ]);
});

test('one that rolls dice comes with its seed', () => {
  const world = { ...MILL, rules: [{ on: 'roll', if: 'RAND(1, 6) > 0', do: "END('won')" }] };
  expect(walk(['roll'], world, 7)).toMatchObject({ walkthrough: ['roll'], seed: 7 });
});

test('a party takes turns', () => {
  const world = {
    ...MILL,
    rushlight: 2,
    players: 2,
    rules: [{ on: 'wave', at: 'yard', if: 'PLAYERS(lane)', do: "END('won')" }],
  };
  expect(walk(['2> west', '1> wave'], world)).toMatchObject({
    verdict: 'winnable',
    players: 2,
    partyWalkthrough: [{ line: 'west' }, { line: 'wave' }],
  });
});
