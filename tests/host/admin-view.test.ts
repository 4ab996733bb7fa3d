import { expect, test } from 'vitest';
import { PIT } from '../solver/support/small-worlds.ts';
import { startHost } from '../support/host.ts';
import { MILL, names, WIN_THE_MILL } from '../support/worlds.ts';

async function classroom(mill = MILL) {
  const server = startHost({ worlds: { 'mill.json': mill, 'pit.json': JSON.stringify(PIT) } });
  const teacher = await server.guest('Teacher', 'register password1');
  await server.admin('grant', 'Teacher');
  const read = async (path, input) => (await server.request(teacher, `GET admin/${path}`, input)).body;
  /** Without the headings and the times. */
  const table = async () =>
    (await read('progress.csv'))
      .split('\r\n')
      .slice(1, -1)
      .map((row) => row.slice(0, -20));
  return { server, teacher, read, table };
}

test('the stuck come first, then those who lean on hints, and each only for as long as that is so', async () => {
  const { server, read } = await classroom();
  await server.guest('Al', 'new mill');
  await server.guest('Yan', 'new mill', 'hint', 'hint', 'hint', 'hint');
  const zed = await server.guest('Zed', 'new pit', 'east', 'get key', 'eat key');
  await server.passUntil(zed.hear('can no longer be won'));
  expect((await read('players')).rows).toMatchObject([
    { name: 'Zed', stuck: true, status: 'playing', game: { code: zed.state.game, room: zed.state.room.name } },
    { name: 'Yan', stuck: false, leaningOnHints: 4 },
    { name: 'Al', stuck: false, leaningOnHints: undefined },
    { name: 'Teacher', status: 'lobby', admin: true },
  ]);
  await zed.do('restart');
  expect(names((await read('players')).rows)).toEqual(['Yan', 'Al', 'Teacher', 'Zed']);
  await server.pass(601_000);
  const { rows } = await read('players');
  expect(rows[0]).toMatchObject({ name: 'Al', status: 'dozing', idleSeconds: expect.closeTo(650, -2) });
  expect(names(rows)).toEqual(['Al', 'Teacher', 'Yan', 'Zed']);
});

test('lists come in pages, and a search finds those who are not signed in too', async () => {
  const { server, read } = await classroom();
  for (let index = 100; index < 160; index++) await server.guest(`Pupil${index}`);
  await server.guest('pupil155b', 'quit');
  await server.guest('Miller', 'join mill');
  expect(await read('players')).toMatchObject({ offset: 0, total: 62, rows: { length: 50 } });
  expect(await read('players', { offset: '5000' })).toMatchObject({ offset: 50, rows: { length: 12 } });
  expect((await read('players', { search: 'PUPIL155' })).rows).toMatchObject([{ status: 'lobby' }, { status: 'away' }]);
  expect(names((await read('players', { search: 'the mill' })).rows)).toEqual(['Miller']);
  expect(await read('players', { offset: '-1' })).toHaveProperty('error');
});

test('each player is told once of a look, even one who comes later, and no chat is shown', async () => {
  const { server, teacher, read } = await classroom();
  const al = await server.guest(
    'Al',
    'new mill',
    'get key',
    'unlock gate',
    'drop key',
    'get tag',
    'east',
    'say sesame',
    'shout sesame',
  );
  const code = al.state.game;
  await read('games/:code', { code });
  const bo = await server.guest('Bo', `join ${code}`, 'tell Al sesame');
  const view = await read('games/:code', { code });
  expect(view.map.rooms).toMatchObject([
    { name: 'Yard', players: ['Bo'] },
    { name: 'Shed', players: ['Al'] },
  ]);
  expect(view.players).toMatchObject([{ name: 'Al', carrying: ['tag'] }, { name: 'Bo' }]);
  expect(view.journal).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/^Al unlocks/) }));
  expect(JSON.stringify(view)).not.toContain('sesame');
  for (const client of [al, bo])
    expect((await client.drain()).match(/Teacher, an admin, is looking in/g)).toHaveLength(1);
  expect((await read('log')).rows).toMatchObject([{ act: 'look-in', subject: `${code} (mill)` }, { act: 'grant' }]);

  await server.pass(61_000);
  expect((await teacher.do('look-in al')).text).toMatch(/Al: Shed.*Al unlocks/s);
  await al.hear('is looking in');
  await Promise.all([al.do('leave'), bo.do('leave')]);
  expect(await read('games/:code', { code })).toEqual({ error: 'Nobody is awake in that game.' });
});

test('the table counts every command without a write for it, over restarts and games given up', async () => {
  const { server, table } = await classroom();
  const al = await server.guest('Al', 'new mill', 'hint');
  const { commits } = server.host.figures();
  await al.do('look', 'look. inventory', 'who');
  expect(server.host.figures().commits).toBe(commits);
  expect(await table()).toEqual(['Al,yes,mill,The Mill,no,1,5,,3,1']);

  await al.do(...WIN_THE_MILL);
  await server.guest('bo', `join ${al.state.game}`, 'look');
  await al.do('restart', `abandon ${al.state.game}`, 'new mill', 'look');
  await server.restart('shutdown');
  expect(await table()).toEqual(['Al,yes,mill,The Mill,yes,3,5,,12,1', 'bo,yes,mill,The Mill,no,1,5,,1,0']);
});

test('a win is in the table for the whole party, even after a crash', async () => {
  const { server, table } = await classroom();
  await server.guest('Al', 'join mill', 'look');
  await server.guest('Bo', 'join mill', ...WIN_THE_MILL);
  await server.restart();
  expect(await table()).toEqual(['Al,yes,mill,The Mill,yes,1,5,,1,0', 'Bo,yes,mill,The Mill,yes,3,5,,8,0']);
});

test('a long table has every row once, and a title stays text in a spreadsheet', async () => {
  const { server, table } = await classroom({ ...MILL, title: '=SUM(1,"2");Café' });
  await server.guest('Al', 'new mill');
  const { store } = server;
  const [delta] = store.progress.after({ name: '', worldId: '' }, 1);
  for (let index = 0; index < 600; index++) store.progress.add({ ...delta, worldId: `w${index}` });
  store.sql.commit();
  const rows = await table();
  expect([rows.length, new Set(rows).size]).toEqual([601, 601]);
  expect(rows[0]).toBe(`Al,yes,mill,"'=SUM(1,""2"");Café",no,1,5,,0,0`);
});
