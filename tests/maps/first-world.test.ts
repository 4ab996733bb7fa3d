// The example in docs/first-world.md, taken from the page itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { ROOT, rushlight } from '../support/process.ts';
import { alone, worldOf } from '../support/table.ts';

const page = readFileSync(join(ROOT, 'docs/first-world.md'), 'utf8');
const block = (language) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];

test('the example is won by the commands that the page gives, with no warning', async () => {
  const cwd = scratchFolder({ 'goose.json': block('json') });
  const { stdout, stderr } = await rushlight(['play', 'goose.json'], { cwd, input: block('text') });
  expect(stderr).toBe('');
  expect(stdout).toMatch(/There is cake\.\nYou have won!\n$/);
});

test('the goose bars the way, and the suggested rule refuses a wrong gift', () => {
  const definition = JSON.parse(block('json'));
  definition.things.boot = { carried: true };
  definition.rules.push(JSON.parse(/`(\{ "on": "give".*\})`/.exec(page)[1]));
  const ana = alone(worldOf(definition));
  expect(ana.say('north')).toBe('The goose lowers her neck. You think again.\n');
  expect(ana.say('give boot to goose')).toBe('She hisses.\n');
  expect(ana.holding()).toEqual(['boot']);
});
