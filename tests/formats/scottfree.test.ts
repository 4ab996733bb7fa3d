// Holds the importer against the real ScottFree. RUSHLIGHT_SCOTT_GAMES names a folder of more games to compare.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/process.ts';
import { lacks } from '../support/programs.ts';
import { diceFrom, expectSameAsScottFree, rigged } from '../support/scottfree.ts';
import { solutionOf } from '../support/solutions.ts';
import { randomGame } from './random-scott.ts';

const read = (...path) => readFileSync(join(...path), 'latin1').replaceAll('\r', '');
const seeds = (count) => Array.from({ length: count }, (_, index) => 7919 * (index + 1));

describe.skipIf(lacks('scottfree'))('the state after each move is the same as in ScottFree', () => {
  const MAGPIE = read(ROOT, 'maps/magpie.sao');
  const win = solutionOf('magpie');

  test('as the bundled game is won', async () => {
    expect(await expectSameAsScottFree(rigged(MAGPIE, diceFrom(1)), diceFrom(1), 100, win)).toBe(win.length);
  });

  test.for([0, 10, 20, 30, 40])('in random play of the bundled game, from move %i of the win', async (moves) => {
    const roll = diceFrom(moves);
    await expectSameAsScottFree(rigged(MAGPIE, roll), roll, 150, win.slice(0, moves));
  });

  test.for(seeds(Number(process.env.RUSHLIGHT_SCOTT_SEEDS ?? 12)))('in random game %i', async (seed) => {
    const roll = diceFrom(seed);
    await expectSameAsScottFree(rigged(randomGame(roll), roll), roll, 60);
  });

  const folder = process.env.RUSHLIGHT_SCOTT_GAMES;
  test.for(folder ? readdirSync(folder) : [])('in %s', async (file) => {
    for (const roll of seeds(5).map(diceFrom)) await expectSameAsScottFree(rigged(read(folder, file), roll), roll, 150);
  });
});
