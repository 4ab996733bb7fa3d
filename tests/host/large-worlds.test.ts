import { expect, test, vi } from 'vitest';
import { WorldOpener } from '../../server/catalogue/opening.ts';
import { MOST_RULES } from '../../server/formats/reading/limits.ts';
import { startHost } from '../support/host.ts';
import { MILL } from '../support/worlds.ts';

const large = (title) => ({ ...MILL, title, things: { ...MILL.things, tome: { text: 'On and on. '.repeat(20_000) } } });
const WORLDS = { 'mill.json': MILL, 'big.json': large('Big'), 'huge.json': large('Huge') };

const spyOnOpening = () => vi.spyOn(WorldOpener.prototype, 'open');

test('others play on while a large world opens, once for all who wait, whose lines keep their order', async () => {
  const opening = spyOnOpening();
  const server = startHost({ worlds: WORLDS });
  const [ana, bo, cy] = [await server.guest('Ana'), await server.guest('Bo'), await server.guest('Cy', 'new mill')];
  const replies = Promise.all([ana.send('join big'), ana.send('get lamp'), bo.send('join big')]);
  await cy.do('west');
  expect(ana.state).toBeNull();

  expect((await replies).map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(bo.state.game).toBe(ana.state.game);
  expect(ana.state.inventory).toEqual([{ name: 'lamp' }]);
  expect((await ana.do('games')).lobby.games).toHaveLength(1);
  expect(opening).toHaveBeenCalledTimes(1);
  const { worldHash } = server.store.games.byCode(ana.state.game);
  expect(server.store.worlds.snapshot(worldHash).length).toBeLessThan(10_000);
  expect(JSON.parse(server.store.worlds.definition(worldHash))).toMatchObject({
    ...WORLDS['big.json'],
    rushlight: expect.any(Number),
  });
});

test('the lobby names the room in each game, and opens no world', async () => {
  const server = startHost({ worlds: WORLDS, limits: { loadSeconds: 0.001, loadMebibytes: 1 } });
  const ana = await server.guest('Ana', 'new big', 'west', 'new mill', 'leave');
  server.offer({});
  await server.restart();
  const opening = spyOnOpening();
  const back = await server.connect();
  const { lobby } = await back.do(`connect Ana ${ana.returnCode}`);
  expect(lobby.games.map(({ title, room }) => `${title}: ${room}`).sort()).toEqual(['Big: Lane', 'The Mill: Yard']);
  expect(opening).not.toHaveBeenCalled();
  expect((await back.do(`join ${lobby.games.find(({ world }) => world === 'big').code}`)).state.room.name).toBe('Lane');
});

test('a stored game opens when its player signs in, though its world is past the limits on files', async () => {
  const server = startHost({ worlds: WORLDS });
  const ana = await server.guest('Ana', 'new mill', 'west');
  const { sql } = server.store;
  const rules = [...MILL.rules, ...Array(MOST_RULES).fill({ on: 'hum', at: 'shed' })];
  sql.write('UPDATE worlds SET definition = ?', JSON.stringify({ ...MILL, rules }));
  sql.commit();
  server.offer({});
  await server.restart();
  expect((await (await server.connect()).do(`connect Ana ${ana.returnCode}`)).state.room.name).toBe('Lane');
});

test('a world that cannot be opened just now keeps nobody from signing in, and loses nothing', async () => {
  const server = startHost({ worlds: WORLDS });
  const ana = await server.guest('Ana', 'new big', 'west');
  const join = `join ${ana.state.game}`;
  await server.restart();
  spyOnOpening().mockRejectedValueOnce(new Error('spawn EMFILE'));
  const back = await server.connect();
  const excuse = expect.stringContaining('cannot open so large a world just now');
  expect(await back.do(`connect Ana ${ana.returnCode}`)).toMatchObject({ state: null, text: excuse });
  expect(await back.send(join)).toMatchObject({ ok: false, text: excuse });
  await server.pass(10_000);
  expect((await back.do(join)).state.room.name).toBe('Lane');
});

test('an idle guest is cleared out of several large worlds that are not open', async () => {
  const server = startHost({ worlds: WORLDS });
  await server.guest('Ana', 'join big', 'join huge', 'quit');
  await server.guest('Bo', 'join big', 'join huge', 'leave', 'register a-long-password');
  await server.restart('shutdown', { guestDays: 0.0001 });
  await server.pass(20_000);
  await expect.poll(() => server.store.accounts.byName('Ana')).toBeUndefined();
  expect(server.store.games.of(server.store.accounts.byName('Bo').id)).toHaveLength(2);
  expect(server.logged).toEqual([]);
});

test('a hint that passes the limit of memory for a search is refused by name', async () => {
  const sum = (_, index) => ({ on: `sum${index}`, do: `SET(GAME, 'sum', ${Array(900).fill(1).join('+')})` });
  const rules = [...Array.from({ length: 120 }, sum), { on: 'win', do: "END('won')" }];
  const sums = JSON.stringify({ rushlight: 3, start: 'hall', rooms: { hall: {} }, rules });
  const ana = await startHost({ worlds: { 'sums.json': sums }, limits: { searchMebibytes: 16 } }).guest(
    'Ana',
    'new sums',
  );
  expect(await ana.send('hint')).toMatchObject({
    ok: false,
    text: 'This search passes the limit of 16 MiB of memory.\n',
  });
});
