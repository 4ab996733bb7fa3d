import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadWorld } from '../../server/formats/load.ts';
import { ROOT } from '../support/process.ts';
import { solutionOf } from '../support/solutions.ts';
import { alone } from '../support/table.ts';

const { world } = loadWorld(join(ROOT, 'maps/observatory.json'));
const SOLUTION = solutionOf('observatory');

function inTheHall() {
  const ana = alone(world);
  for (const line of SOLUTION.filter((line) => !line.startsWith('accuse'))) ana.play(line);
  return ana;
}

test('the right name without proof gets the same answer as a wrong one', () => {
  const [guesser, blunderer] = [inTheHall(), inTheHall()];
  guesser.game.set('major', 'caught', 0);
  expect(guesser.say('accuse major')).toBe(blunderer.say('accuse fenn'));
});

test('a second blunder loses the case', () => {
  const ana = inTheHall();
  ana.play('accuse fenn');
  expect(ana.state().status).toBe('playing');
  ana.play('accuse alf');
  expect(ana.state()).toMatchObject({ status: 'lost', ending: { id: 'unsolved' } });
});
