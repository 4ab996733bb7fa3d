import { describe, expect, it } from 'vitest';
import { firstStep } from '../../client/session/route.ts';
import { BLANK, MOST_ENTRIES, withEntry } from '../../client/session/view.ts';
import { completions } from '../../client/text/completion.ts';
import { paragraphsOf } from '../../client/text/paragraphs.ts';
import { MASK, withoutPassword } from '../../client/text/secrets.ts';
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
  ['get zebra', []],
  ['', []],
])('completes "%s"', (line, expected) => {
  expect(completions(line, ana().state(), undefined)).toEqual(expected);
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
  let view = BLANK;
  for (let i = 0; i < MOST_ENTRIES + 5; i++) view = withEntry(view, { kind: 'story', text: `${i}` });
  expect(view.transcript.entries).toHaveLength(MOST_ENTRIES);
  expect(view.transcript.entries[0]!.text).toBe('5');
});
