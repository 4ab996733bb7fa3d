import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { startParty } from '../support/party.ts';
import { ROOT, rushlight } from '../support/process.ts';
import { alone, worldOf } from '../support/table.ts';
import { solutionByOptions } from '../support/tapping.ts';

const STUDY = {
  rushlight: 2,
  rooms: { study: { text: 'Dust.', exits: { north: 'hall' } }, hall: {} },
  things: {
    safe: { in: 'study', aliases: ['dial'], props: { scenery: true } },
    box: { in: 'study', props: { container: true } },
    pin: { in: 'box', props: { portable: true } },
    lamp: { in: 'study', props: { portable: true, lightable: true } },
    ruby: { in: 'study', props: { portable: true, hidden: true } },
    maid: {
      kind: 'character',
      in: 'study',
      topics: [
        { about: ['dust'], text: 'Sorry.' },
        { about: ['murder'], text: 'Hush!', secret: true },
      ],
    },
    cook: { kind: 'character', in: 'study' },
  },
  rules: [
    { on: 'accuse X', at: 'cook', if: "GET(GAME, 'clues') > 2", do: "END('won')" },
    { on: ['scratch X with Y', 'scrape X with Y'], at: 'safe', do: "SAY('Eek.')" },
    { on: "'dial *'", at: 'safe', if: 'WORDS = 417', do: "SAY('Click.')" },
    { on: "'say xyzzy'", do: 'MOVE(hall)' },
    { on: "'kick safe'", at: 'hall', do: "SAY('Ow.')" },
    { on: "'give ruby to maid'", do: "SAY('Oh!')" },
    { on: 'tick', do: "SET(GAME, 'ticks', GET(GAME, 'ticks') + 1)" },
  ],
};
const study = () => alone(worldOf(STUDY));
const commands = (player, line) => player.play(line).options.map(({ command }) => command);
const everything = (player) => commands(player, 'options').flatMap((line) => commands(player, line));

test('lists all that can be named, scenery and contents too', () => {
  const names = ['maid', 'cook', 'safe', 'box', 'lamp', 'pin', 'north', 'me'];
  expect(study().play('options').options).toEqual(names.map((label) => ({ label, command: `options ${label}` })));
});

test('puts the likeliest first, and pairs a verb with each thing at hand', () => {
  const ana = study();
  expect(commands(ana, 'options lamp').slice(0, 3)).toEqual(['get lamp', 'examine lamp', 'light lamp']);
  expect(commands(ana, 'options maid').slice(0, 2)).toEqual(['talk to maid', 'ask maid about dust']);
  ana.play('get lamp');
  expect(commands(ana, 'options lamp')).toEqual(
    expect.arrayContaining([
      'give lamp to maid',
      'give lamp to cook',
      'put lamp in box',
      'scratch lamp with pin',
      'drop lamp',
    ]),
  );
  expect(commands(ana, 'options safe')).toEqual(expect.arrayContaining(['kick safe', 'dial ']));
});

test('is no oracle', () => {
  const ana = study();
  const withoutName = (name) =>
    commands(ana, `options ${name}`)
      .filter((line) => !line.startsWith('ask'))
      .map((line) => line.replace(/maid|cook/g, ''));
  expect(withoutName('cook')).toContain('accuse ');
  expect(withoutName('maid')).toEqual(withoutName('cook'));
  expect(everything(ana).join('\n')).not.toMatch(/ruby|murder|xyzzy|417/);
  expect(ana.play('options ruby')).toMatchObject({ ok: false, options: [] });
});

test('takes no time, and leaves a question and `again` as they were', () => {
  const ana = study();
  ana.play('get');
  const before = ana.game.changes.length;
  everything(ana);
  expect(ana.game.changes).toHaveLength(before);
  expect(ana.say('lamp')).toBe('You pick up the lamp.\n');
  ana.play('options lamp');
  expect(ana.say('again')).toMatch(/lamp/);
});

test('reaches a client of the protocol, and `play --json`', async () => {
  const { ana } = await startParty();
  expect((await ana.send('/options Bo')).options).toContainEqual(expect.objectContaining({ command: 'examine Bo' }));
  const { stdout } = await rushlight(['play', join(ROOT, 'maps/dawn.json'), '--json'], { input: 'options' });
  expect(JSON.parse(stdout.split('\n')[1]).options).toContainEqual({ label: 'me', command: 'options me' });
});

test.for(findWorlds(join(ROOT, 'maps')).worlds)('$id is won through options alone', ({ id, path }) => {
  const { status, untappable } = solutionByOptions(id, loadWorld(path).world);
  expect(status, `It went without: ${untappable}`).toBe('won');
});
