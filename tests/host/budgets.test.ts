import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { startListening } from '../support/listening.ts';
import { comeBack } from '../support/party.ts';
import { callApi, filesOf } from '../support/studio.ts';
import { MILL } from '../support/worlds.ts';

const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`t${index}x`, value]));
const stores = (value) =>
  Array.from({ length: 100 }, (_, index) => `SET('t' + GET(GAME, 'n') + 'x', 'p${index}', ${value})`);

/** Each `hoard`, or each tick, stores a hundred more values. */
const hoarder = (on, value, more = {}) => ({
  rushlight: 2,
  start: 'a',
  rooms: { a: { exits: { east: 'b' } }, b: {} },
  things: many(400, {}),
  rules: [
    { on: 'start', do: `SET(GAME, 's', '${'x'.repeat(4000)}')` },
    { on, do: ["SET(GAME, 'n', GET(GAME, 'n') + 1)", ...stores(value)].join(';') },
  ],
  ...more,
});

async function untilRefused(player, line) {
  for (let count = 0; count < 400; count++) {
    const reply = await player.send(line);
    if (!reply.ok) return reply;
  }
  throw new Error(`"${line}" was never refused`);
}

test.for([
  ['1', '25,000 stored values'],
  ["GET(GAME, 's')", '2,000,000 stored characters'],
])('a game that stores %s without end meets a limit by name, and goes on whole', async ([value, limit]) => {
  const server = startHost({ worlds: { 'w.json': hoarder('hoard', value) } });
  const ana = await server.guest('Ana', 'new w');
  expect((await untilRefused(ana, 'hoard')).text).toContain(limit);
  await server.restart();
  const again = await comeBack(server, ana);
  expect((await again.do('east', 'save', 'restore')).state.room.id).toBe('b');
  expect((await again.send('hoard')).text).toContain(limit);
});

test('a game that is already past the limit opens, and can be played', async () => {
  const server = startHost({ worlds: { 'w.json': hoarder('hoard', '1') } });
  const ana = await server.guest('Ana', 'new w', 'hoard', 'quit');
  server.store.facts.writeAll(
    1,
    Array.from({ length: 30_000 }, (_, index) => ({ entity: 't0x', property: `old${index}`, value: 1 })),
  );
  server.store.sql.commit();
  expect((await (await comeBack(server, ana)).do('east')).state.room.id).toBe('b');
});

test('a paced clock that meets a limit stands still, and its players are told once', async () => {
  const server = startHost({ worlds: { 'w.json': hoarder('tick', "GET(GAME, 's')", { pace: 1 }) } });
  const ana = await server.guest('Ana', 'new w');
  await server.pass(100_000);
  expect((await ana.drain()).match(/Time stands still.*stored characters/g)).toHaveLength(1);
});

test('worlds and games in play share one budget of memory, and small ones are still let in', async () => {
  const heavy = (title) => ({
    ...MILL,
    title,
    rules: Array(30).fill({ on: 'zap', do: `SET(ME, 'n', ${Array(900).fill(1).join('+')})` }),
  });
  const worlds = {
    'a.json': heavy('A'),
    'b.json': heavy('B'),
    'mill.json': MILL,
    'w.json': hoarder('hoard', "GET(GAME, 's')"),
  };
  const server = startHost({ worlds, limits: { gameMebibytes: 8 } });
  const [ana, bo] = [await server.guest('Ana', 'new a'), await server.guest('Bo')];
  expect((await bo.send('new b')).text).toContain('limit of 8 MiB');
  expect((await bo.do('games')).lobby.games).toEqual([]);
  await bo.do('new mill');
  await ana.do('leave');
  expect((await bo.do('new b')).state.title).toBe('B');
});

test('the conditions of one view share a budget, which is named', async () => {
  const scan = Array(20).fill("FIND(b, 'no')").join('+');
  const rooms = { a: { text: Array(50).fill({ if: scan, text: 'x' }), exits: many(50, { to: 'b', if: scan }) }, b: {} };
  const server = startHost({
    worlds: { 'w.json': { rushlight: 2, start: 'a', rooms, things: many(500, { in: 'b' }), rules: [] } },
  });
  const { text, state } = await (await server.guest('Ana')).do('new w');
  expect([text, state.pastLimit]).toEqual(Array(2).fill(expect.stringContaining('limit of 100,000 units')));
});

test.for([
  ['many files', `{"files":{${Array.from({ length: 2000 }, (_, index) => `"f${index}":""`)}}}`],
  ['deep lists', `{"files":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
])('a body of %s is refused before it is parsed', async ([, body]) => {
  const server = await startListening({ worlds: {} });
  const { token } = await server.guest('Ada', 'register password1');
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`${server.url}/api/drafts/d`, { method: 'PUT', headers, body });
  expect([response.status, (await response.json()).error]).toEqual([413, expect.stringContaining('1,000 files')]);
});

test('bodies are counted before they are read, by account, and given back when a sender goes', async () => {
  const server = await startListening({ worlds: {}, limits: { maxIncomingMebibytes: 4 } });
  const [ada, bo] = [await server.guest('Ada', 'register password1'), await server.guest('Bo', 'register password1')];
  const save = async ({ token }) => (await callApi(server.port, token, 'POST drafts', { files: filesOf(MILL) })).status;
  const headers = {
    authorization: `Bearer ${ada.token}`,
    'content-type': 'application/json',
    'content-length': 2 ** 20,
    expect: '100-continue',
  };
  const slow = request(`${server.url}/api/drafts`, { method: 'POST', headers }).on('error', () => {});
  await once(slow, 'continue');
  expect([await save(ada), await save(bo)]).toEqual([429, 200]);
  slow.destroy();
  await expect.poll(() => save(ada)).toBe(200);
});
