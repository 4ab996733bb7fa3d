// A line has one meaning on a server, in `play`, in the studio and in the checker.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestGame } from '../../client/studio/play/test-game.ts';
import { COMMANDS } from '../../server/host/commands/index.ts';
import { SERVER_COMMANDS } from '../../server/parser/requests.ts';
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { rushlight } from '../support/process.ts';
import { worldOf } from '../support/table.ts';

const QUAY = {
  rushlight: 2,
  start: 'quay',
  rooms: { quay: { exits: { out: 'sea' } }, sea: {} },
  things: {
    keeper: { kind: 'character', in: 'quay', topics: [{ about: ['lying'], text: 'Caught.', do: "END('won')" }] },
  },
  rules: [
    { on: 'enter', at: 'sea', do: "END('won')" },
    { on: 'set sail', do: "END('won')" },
    { on: 'kick X', at: 'keeper', do: "END('won')" },
  ],
};

test.for([
  ['leave', false],
  ['who', false],
  ['keeper, out', false],
  ['exit', true],
  ['set sail', true],
  ['kick keeper', true],
  ['tell keeper he is lying', true],
])('whether "%s" wins is %s in all four', async ([line, wins]) => {
  const folder = scratchFolder({ 'quay.json': QUAY, 'way.txt': line });
  const [world, way] = [join(folder, 'quay.json'), join(folder, 'way.txt')];
  const ana = await startHost({ worlds: { 'quay.json': QUAY } }).guest('Ana', 'new quay');
  const [played, checked] = await Promise.all([
    rushlight(['play', world], { input: line }),
    rushlight(['check', world, '--walkthrough', way]),
  ]);
  const [tester] = new TestGame(worldOf(QUAY), { seed: 1, cues: [{ player: 1 }, { player: 1, line }] }).testers;
  expect({
    server: (await ana.send(line)).state?.status === 'won',
    play: played.stdout.includes('You have won'),
    studio: tester.entries.some(({ text }) => text.includes('You have won')),
    checker: !(checked.stdout + checked.stderr).includes('walkthrough-fails'),
  }).toEqual({ server: wins, play: wins, studio: wins, checker: wins });
});

test('the grammar has a line for each server command, and no other', () => {
  expect(SERVER_COMMANDS.toSorted()).toEqual([...COMMANDS.keys()].sort());
});
