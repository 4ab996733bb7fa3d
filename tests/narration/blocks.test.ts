import { expect, it } from 'vitest';
import { readingsOf } from '../../server/interpreter/onlookers.ts';
import { flattened } from '../../server/protocol/blocks.ts';
import { startHost } from '../support/host.ts';
import { alone, sit, worldOf } from '../support/table.ts';
import { MANOR_AND_MILL } from '../support/worlds.ts';

const YARD = {
  rushlight: 2,
  rooms: { Yard: { text: 'Exits: none that you trust.', exits: { north: 'Hall', down: 'Pit' } }, Hall: {}, Pit: {} },
  things: { note: { in: 'Yard', props: { writing: 'Dear Bo,\nRun.' } } },
  goals: [{ text: 'Find the hall', done: 'HERE = "Hall"' }],
  rules: [
    { on: 'enter', at: 'Pit', do: 'END("lost", "You fall.")' },
    { on: "'where *'", do: 'SET(GAME, "asked", 1); SAY("Who knows?")' },
  ],
};
const formsOf = ({ richText }) => richText.map(({ form }) => form);

it("gives a room a heading and lists whose spans name things, and leaves the world's own text as prose", () => {
  expect(alone(worldOf(YARD)).play('look').richText).toMatchObject([
    { form: 'heading', title: 'Yard' },
    { form: 'prose', text: 'Exits: none that you trust.\n\n' },
    { form: 'list', title: 'Items', of: 'things', spans: [{ name: 'note' }] },
    { form: 'list', title: 'Exits', of: 'exits', spans: [{ name: 'north' }, { name: 'down' }] },
  ]);
});

it('marks a goal, a map, a death, and the room that undo leads back to', () => {
  const ana = alone(worldOf(YARD));
  expect(ana.play('down').richText).toContainEqual(expect.objectContaining({ form: 'ending', ending: 'lost' }));
  expect(ana.play('undo').richText).toContainEqual(expect.objectContaining({ form: 'heading', title: 'Yard' }));
  expect(ana.play('north').richText.at(-1)).toMatchObject({ form: 'goal', isMet: true, body: 'Find the hall' });
  expect(formsOf(ana.play('map'))).toEqual(['drawing', 'prose']);
});

it('sets apart what another player read', () => {
  const ana = alone(worldOf(YARD));
  const bo = sit(ana.game, 'Bo');
  const reading = readingsOf(ana.game, ana.play('read note').onlookerMessages).get(bo.id);
  expect(reading.at(-1)).toMatchObject({ form: 'quotation', body: 'Dear Bo,\nRun.' });
});

it("never conjugates a world's phrase that begins with no verb", () => {
  const ana = alone(worldOf(YARD));
  const bo = sit(ana.game, 'Bo');
  const reading = flattened(readingsOf(ana.game, ana.play('where is it').onlookerMessages).get(bo.id));
  expect(reading).toMatch(/^Ana tries "where/);
});

it('sends blocks that add up to the text, and only to a client that asks', async () => {
  const server = startHost(MANOR_AND_MILL);
  const [page, bot] = [await server.connect({ wantsBlocks: true }), await server.connect()];
  for (const [client, name] of [
    [page, 'Ana'],
    [bot, 'Bo'],
  ])
    await client.send(`guest ${name}`);
  const [shaped, plain] = [await page.send('new manor'), await bot.send('new manor')];
  expect(flattened(shaped.blocks)).toBe(shaped.text);
  expect(shaped.blocks.map(({ form }) => form)).toContain('heading');
  expect(plain.blocks).toBeUndefined();
});
