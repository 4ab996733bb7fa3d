import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL, MILL_ONLY } from '../support/worlds.ts';

const homework = (number) => ({ ...MILL, title: `Tale ${number}`, blurb: number % 2 ? 'A café.' : 'A moor.' });
const CLASS = {
  worlds: Object.fromEntries(
    Array.from({ length: 45 }, (_, index) => [`pupil${10 + index}.json`, homework(10 + index)]),
  ),
};
const numbersIn = ({ text }) => [...text.matchAll(/^ *(\d+)\. /gm)].map(([, number]) => Number(number));

test('the text comes a page at a time, and a number means the same world on any page', async () => {
  const ana = await startHost(CLASS).guest('Ana');
  const first = await ana.do('worlds');
  expect(numbersIn(first)).toHaveLength(20);
  expect(first.text).toContain('Page 1 of 3 (45 worlds). Type worlds page 2 for more');
  for (const line of ['worlds page 3', 'worlds 3', 'worlds PAGE 99999999999999999999']) {
    expect(numbersIn(await ana.do(line))).toEqual([41, 42, 43, 44, 45]);
  }
  expect(numbersIn(await ana.do('worlds 0'))).toEqual(numbersIn(first));
  expect((await ana.do('join 43')).state.world).toBe('pupil52');
});

test('a search wants every word, in the id, the title or the blurb', async () => {
  const ana = await startHost(CLASS).guest('Ana');
  expect(numbersIn(await ana.do('worlds CAFE pupil2'))).toEqual([12, 14, 16, 18, 20]);
  expect((await ana.do('worlds moor')).text).toContain('Type worlds moor page 2 for more');
  expect(numbersIn(await ana.do('worlds moor page 2'))).toEqual([41, 43, 45]);
  expect(numbersIn(await ana.do('worlds 37 page 1'))).toEqual([28]);
  expect((await ana.do('worlds swamp')).text).toContain('No world has "swamp"');
});

test('lobby.worlds is whole unless the client asks for pages, and a bare Enter does not send it again', async () => {
  const server = startHost(CLASS);
  const [bot, browser] = [await server.connect(), await server.connect({ wantsPages: true })];
  for (const line of ['guest Ana', 'worlds moor page 2', 'games']) {
    expect((await bot.do(line)).lobby).toEqual({ worlds: server.host.worlds(), games: [] });
  }
  expect(server.host.worlds()).toHaveLength(45);
  expect(await bot.do('')).not.toHaveProperty('lobby');

  expect((await browser.do('guest Bo')).lobby.worlds).toHaveLength(20);
  expect((await browser.do('worlds moor page 2')).lobby).toMatchObject({
    worlds: [{ id: 'pupil50' }, { id: 'pupil52' }, { id: 'pupil54' }],
    page: { number: 2, count: 2, total: 23, search: 'moor' },
  });
});

test('a world that needs company says so', async () => {
  const ana = await startHost({ worlds: { 'a.json': { ...MILL, rushlight: 2, players: 3 }, 'b.json': MILL } }).guest(
    'Ana',
  );
  const { text, lobby } = await ana.do('worlds');
  expect(text.match(/for \d or more players/g)).toEqual(['for 3 or more players']);
  expect(lobby.worlds.map(({ fewestPlayers }) => fewestPlayers)).toEqual([3, undefined]);
});

test('whoever asks for a broken world is told what is wrong with it', async () => {
  const diagnostics = [{ file: 'ana/a.map', line: 7, message: 'There is no room 9.' }];
  const brokenWorlds = () => ['mil', 'mill'].map((worldId) => ({ worldId, diagnostics }));
  const ana = await startHost({ ...MILL_ONLY, brokenWorlds }).guest('Ana');
  const fault = 'ana/a.map, line 7: There is no room 9.';
  for (const line of ['new mil', 'join MIL']) {
    expect(await ana.send(line)).toMatchObject({ ok: false, text: expect.stringContaining(`mends it. ${fault}`) });
  }
  expect((await ana.do('new mill')).text).toContain(`an earlier version, as the latest has an error. ${fault}`);
});

test('a member who was away when their game began again is listed at its start', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'new mill');
  const bo = await server.guest('Bo', `join ${ana.state.game}`, 'west', 'leave');
  const room = async () => (await bo.do('games')).lobby.games[0].room;
  expect(await room()).toBe('Lane');
  await ana.do('restart', 'leave');
  expect(await room()).toBe('Yard');
});

test('a world has a cover with no names in it, and a game shows how far it has come and what it took', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.connect({ wantsPages: true });
  const [{ cover }] = (await ana.send('guest Ana')).lobby.worlds;
  expect(cover.minutes).toBeGreaterThan(0);
  expect(cover.sketch).toContainEqual([0, 0, 0, -1]);

  await ana.do('new mill', 'hint');
  await server.guest('Bo', `join ${ana.state.game}`);
  await server.pass(3 * 60_000);
  await ana.do('west');
  const [game] = (await ana.do('games')).lobby.games;
  expect(game).toMatchObject({ roomsSeen: 2, rooms: 5, hints: 1, playedMs: 3 * 60_000, awake: ['Bo'], cover });
});
