import { join } from 'node:path';
import { expect, test } from 'vitest';
import { levers } from '../solver/support/large-worlds.ts';
import { PIT } from '../solver/support/small-worlds.ts';
import { scratchFolder } from '../support/files.ts';
import { rushlight } from '../support/process.ts';

const fileOf = (world) => join(scratchFolder({ 'w.json': JSON.stringify(world, undefined, 1) }), 'w.json');

test('the walkthrough from check wins when piped to play, and play offers the same first move as a hint', async () => {
  const file = fileOf(PIT);
  const { code, stdout, stderr } = await rushlight(['check', file, '--json']);
  expect([code, stderr]).toEqual([0, '']);
  const { walkthrough } = JSON.parse(stdout);
  const played = await rushlight(['play', file, '--json'], {
    input: ['hint', 'hint', 'hint', ...walkthrough].join('\n'),
  });
  const replies = played.stdout.trim().split('\n').map(JSON.parse);
  expect(replies.slice(1, 4).map(({ suggestion }) => suggestion)).toEqual([undefined, undefined, walkthrough[0]]);
  expect(replies.at(-1).state.status).toBe('won');
});

test('a world that is proved unwinnable fails the check, with findings at their places', async () => {
  const { code, stdout } = await rushlight([
    'check',
    fileOf({ ...PIT, things: { key: { ...PIT.things.key, in: 'vault' } } }),
  ]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/w\.json:\d\d:\d+: warning: "vault" can never be reached.*\[locked-away\]/);
  expect(stdout).toMatch(/It cannot be won\.\n {2}Winning takes.*behind the door that it opens/);
});

test('one that outruns its budget is unknown, which is no failure', async () => {
  const file = fileOf({ rushlight: 1, start: 'r0', ...levers(40) });
  const { code, stdout } = await rushlight(['check', file, '--json', '--budget', '0.3']);
  expect([code, JSON.parse(stdout).verdict]).toEqual([0, 'unknown']);
});

test('play says that a game is lost only when asked', async () => {
  const { stdout } = await rushlight(['play', fileOf(PIT), '--json'], { input: 'unstuck\ndown\nunstuck\n' });
  const [, before, fall, after] = stdout.trim().split('\n').map(JSON.parse);
  expect([before, fall, after].map(({ text }) => text.includes('no longer be won'))).toEqual([false, false, true]);
});
