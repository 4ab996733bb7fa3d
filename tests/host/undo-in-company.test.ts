// Where undo, following, the journal and the light meet.
import { expect, test } from 'vitest';
import { startParty } from '../support/party.ts';

const portable = { portable: true };
const corridor = ['red hall', 'green hall', 'c', 'd', 'e'];
const rooms = Object.fromEntries(
  corridor.map((id, at) => [
    id,
    { exits: { ...(at < 4 && { east: corridor[at + 1] }), ...(at > 0 && { west: corridor[at - 1] }) } },
  ]),
);
rooms['red hall'].exits.down = 'crypt';
const HOUSE = {
  rushlight: 2,
  start: 'red hall',
  rooms: { ...rooms, crypt: { dark: true, exits: { up: 'red hall' } } },
  things: {
    ...Object.fromEntries(['cup', 'pen', 'hat', 'fan'].map((id) => [id, { in: 'red hall', props: portable }])),
    lamp: { in: 'red hall', props: { ...portable, lightable: true, lit: true } },
    note: { in: 'red hall', props: { writing: 'Under the stairs.' } },
    gem: {},
  },
  rules: [{ on: 'wait', at: 'green hall', do: "PUT(gem, ME); SAY('A gem drops.')" }],
};

const party = () => startParty('house', { worlds: { 'house.json': HOUSE } });

test('a followed chain makes each move once, however it is spaced', async () => {
  const { ana, bo } = await party();
  await bo.do('follow Ana');
  expect((await ana.do('e,e')).state.room.id).toBe('c');
  expect((await bo.do('look')).state.room.id).toBe('c');
});

test('a followed journey goes on from the answer to its question', async () => {
  const { ana, bo } = await party();
  await bo.do('follow Ana');
  await ana.do('e, e, e, e');
  await ana.send('go to hall');
  expect((await ana.do('red')).state.room.id).toBe('red hall');
});

test("a wait that a rule answers with a change stands in the way of another's undo", async () => {
  const { ana, bo } = await party();
  await bo.do('east');
  await ana.do('get cup');
  await bo.do('wait');
  expect((await ana.send('undo')).text).toContain('Bo has changed the game');
});

test('what a friend has read since stays in the journal', async () => {
  const { ana, bo } = await party();
  await ana.do('get cup');
  await bo.do('read note');
  const { text } = await ana.do('undo', 'journal');
  expect([text.includes('Under the stairs.'), text.includes('cup')]).toEqual([true, false]);
});

test('a sleeper is told once of what was taken', async () => {
  const { ana, bo, code } = await party();
  await bo.do('get cup, get pen', 'leave');
  await ana.do('get cup', 'get pen');
  expect((await bo.do(`join ${code}`)).text).toContain('took your');
  await ana.do('undo');
  expect((await bo.do('leave', `join ${code}`)).text).not.toContain('took your');
});

test('one who is away misses nothing for an undo', async () => {
  const { ana, bo, code } = await party();
  await ana.do('get cup', 'get pen');
  await bo.do('leave');
  await ana.do('get hat', 'undo', 'undo', 'get fan');
  expect((await bo.do(`join ${code}`)).text).toMatch(/While you were away.*fan/s);
});

test('everyone is told when an undo changes the light', async () => {
  const { ana, bo } = await party();
  await bo.do('down');
  await ana.do('get lamp, down', 'extinguish lamp');
  await bo.hear('too dark');
  expect((await ana.do('undo')).text).toContain('Now you can see.');
  expect((await bo.hear('takes back')).text).toContain('Now you can see.');
});
