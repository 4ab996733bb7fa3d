import { describe, expect, it } from 'vitest';
import { floorsOf } from '../../client/screens/floors.ts';
import { firstStep } from '../../client/session/route.ts';
import { BLANK, ENTRIES_IN_A_LEAF, MOST_ENTRIES, withEntry } from '../../client/session/view.ts';
import { completions } from '../../client/text/completion.ts';
import { Names } from '../../client/text/names.ts';
import { paragraphsOf } from '../../client/text/paragraphs.ts';
import { MASK, withoutPassword } from '../../client/text/secrets.ts';
import { perceive } from '../../server/engine/perception.ts';
import { nameablesOf } from '../../server/interpreter/nameables.ts';
import { chartOfWorld } from '../../server/mapping/chart.ts';
import { alone, worldOf } from '../support/table.ts';

const ana = () =>
  alone(
    worldOf({
      rooms: {
        Yard: { text: 'Wet cobbles.', exits: { north: { to: 'Hall', door: 'gate' }, east: 'Lane' } },
        Lane: { exits: { north: 'Porch' } },
        Porch: { exits: { west: 'Hall' } },
        Hall: { exits: { down: { to: 'Vault', door: 'gate' } } },
        Vault: {},
      },
      things: { gate: { kind: 'door', props: { locked: true } }, 'Brass key': { in: 'Yard' }, kettle: { in: 'Yard' } },
    }),
  );

describe('passwords', () => {
  it.each([
    'register ',
    '/REGISTER  ',
    ' / password ',
    'connect Ana ',
    '/create  Ana  ',
    'look. register ',
    'n then register ',
    'regster ',
    'pasword ',
    'conect Ana ',
  ])('are masked after "%s"', (start) => expect(withoutPassword(`${start}correct horse. battery`)).toBe(start + MASK));

  it.each([
    'read register',
    'register',
    'say the password is fish',
    'connect wire to bell',
    'create fire',
    'say ok, create new games please',
    'tell Bo look. password is fish',
    'pass the salt',
  ])('are not imagined in "%s"', (line) => expect(withoutPassword(line)).toBe(line));
});

it.each([
  ['get BR', ['get Brass key']],
  ['get brass k', ['get Brass key']],
  ['put bun in k', ['put bun in kettle', 'put bun in Brass key']],
  ['key', ['Brass key']],
  ['no', ['north']],
  ['/sav', ['/save', '/saves']],
  ['exa', ['examine']],
  ['x gat', ['x gate']],
  ['go to vau', ['go to Vault']],
  ['get zebra', []],
  ['', []],
])('completes "%s"', (line, expected) => {
  const { game, id, state } = ana();
  const wholeState = {
    ...state(),
    nameable: nameablesOf(perceive(game, id)),
    map: chartOfWorld(game),
    verbs: ['examine'],
  };
  expect(completions(line, wholeState, undefined)).toEqual(expected);
});

it("keeps a picture in a world's text whole, and apart from the prose", () => {
  expect(paragraphsOf('A sign.\n\n /\\     /\\\n\n \\/     \\/\n\nIt creaks.\n')).toEqual([
    { text: 'A sign.', isPreformatted: false },
    { text: ' /\\     /\\\n\n \\/     \\/', isPreformatted: true },
    { text: 'It creaks.', isPreformatted: false },
  ]);
});

it('walks round a lock if it can, up to it if it must, and never against a one-way passage', () => {
  const chart = chartOfWorld(ana().game);
  expect(firstStep(chart, 'Yard', 'Hall')?.name).toBe('east');
  expect(firstStep(chart, 'Yard', 'Vault')?.name).toBe('north');
  expect(firstStep(chart, 'Hall', 'Yard')).toBeUndefined();
});

it('keeps only the newest entries of the transcript', () => {
  const entries = Array.from({ length: MOST_ENTRIES }, (_, id) => ({ id, kind: 'story', text: `${id}` }));
  const { transcript } = withEntry({ ...BLANK, transcript: { of: '', entries } }, { kind: 'story', text: 'new' });
  expect(transcript.entries.length).toBeLessThanOrEqual(MOST_ENTRIES);
  expect([transcript.entries[0].text, transcript.entries.at(-1).text]).toEqual([`${ENTRIES_IN_A_LEAF}`, 'new']);
});

it('finds the first mention of each thing, by a name, an alias or a last word, and never inside a word', () => {
  const things = [
    { name: 'iron handle', kind: 'item' },
    { name: 'pump (old)', kind: 'scenery', aliases: ['spout'] },
    { name: '灯', kind: 'item' },
  ];
  const pieces = new Names(things, [{ name: 'north' }, { name: 'up' }]).within(
    'Handlebars. The Handle is up north, by the spout; the iron handle again. 古い灯がある',
  );
  expect(pieces.flatMap(({ text, target }) => (target ? `${text}: ${target.name}` : []))).toEqual([
    'Handle: iron handle',
    'north: north',
    'spout: pump (old)',
    '灯: 灯',
  ]);
});

it('puts each room on its floor', () => {
  expect(Object.fromEntries(floorsOf(chartOfWorld(ana().game)))).toEqual({
    Yard: 0,
    Lane: 0,
    Porch: 0,
    Hall: 0,
    Vault: -1,
  });
});
