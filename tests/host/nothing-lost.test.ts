import { expect, test } from 'vitest';
import { DAY_MS } from '../../server/host/core/context.ts';
import { startHost } from '../support/host.ts';
import { comeBack, startParty } from '../support/party.ts';
import { startStudio } from '../support/studio.ts';
import { MANOR, MANOR_AND_MILL, MILL_ONLY, names } from '../support/worlds.ts';

const recoveryIn = ({ discard }) => `recover ${discard}`;

test('a server that is started again 100 days later has its guests, their games, saves, rows and tokens', async () => {
  const server = startHost({ ...MILL_ONLY, logLevel: 'info' });
  const ana = await server.guest('Ana', 'new mill', 'get key', 'save', 'west');
  const gone = await server.guest('Bo', 'new mill');
  await gone.do(`abandon ${gone.state.game}`);
  const idler = await server.guest('Cy');
  await server.stop('shutdown');
  server.time.jump(100 * DAY_MS);
  await server.restart();
  await server.pass(2 * 60 * 60_000);

  const again = await comeBack(server, ana);
  expect(again.welcome.state).toMatchObject({ room: { id: 'lane' }, inventory: [{ name: 'key' }] });
  expect((await again.do('restore')).state.room.id).toBe('yard');
  expect((await comeBack(server, gone)).welcome.ok).toBe(true);
  expect((await comeBack(server, idler)).welcome.ok).toBe(false);
  expect(server.logged.filter(({ msg }) => /cleared away/.test(msg))).toMatchObject([{ player: 'Cy', lost: [] }]);
});

test('a token that is used only over HTTP does not expire', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'register password1', 'quit');
  for (let month = 0; month < 3; month++) {
    await server.pass(20 * DAY_MS);
    expect((await server.request(ana, 'GET drafts')).status).toBe(200);
  }
  await server.pass(31 * DAY_MS);
  expect((await server.request(ana, 'GET drafts')).status).toBe(401);
});

test('a restart is told to every member, and can be taken back long afterwards, however often it is repeated', async () => {
  const { server, code, ana, bo, cy } = await startParty('manor', { ...MANOR_AND_MILL, limits: { maxDiscards: 3 } });
  await bo.do('get coin', 'north', 'quit');
  const first = await ana.do('restart');
  expect(await cy.drain()).toContain('Ana has restarted the game');
  await ana.do('restart', 'restart', 'restart', 'restart');
  await server.restart();
  await server.pass(100 * DAY_MS);
  expect((await (await comeBack(server, ana)).do(recoveryIn(first))).state.game).toBe(code);
  const again = await comeBack(server, bo);
  expect(again.welcome.state).toMatchObject({ room: { id: 'study' }, inventory: [{ name: 'coin' }] });
  expect(await again.drain()).toMatch(/restarted the game.*back as it was/s);
});

test('undo takes back a restart, but only once there is no move to take back', async () => {
  const ana = await startHost(MILL_ONLY).guest('Ana', 'new mill', 'get key', 'restart', 'get lamp');
  expect((await ana.do('undo')).state.inventory).toEqual([]);
  expect(names((await ana.do('undo')).state.inventory)).toEqual(['key']);
});

test('a game that is given up can be had again: alone as it was, and in company with what is still there', async () => {
  const { server, code, ana, bo } = await startParty('mill');
  await bo.do('get key', 'get lamp', 'get tag', 'east', 'west');
  const abandoned = await bo.do(`abandon ${code}`);
  await ana.do('get lamp');
  const { state } = await bo.do(recoveryIn(abandoned));
  expect([state.game, names(state.inventory)]).toEqual([code, ['key', 'tag']]);
  expect(state.room.exits.find(({ name }) => name === 'east').to).toBeDefined();

  const di = await server.guest('Di', 'new mill', 'get key');
  await di.do(`abandon ${di.state.game}`);
  await server.pass(30 * 60_000);
  expect(names((await di.do('recover')).state.inventory)).toEqual(['key']);
  expect((await di.send('recover')).ok).toBe(false);
});

test('one who is put out can recover only a copy, and nobody can recover another’s discard', async () => {
  const { ana, bo, cy } = await startParty('mill');
  await bo.do('get key');
  await ana.do('kick Bo');
  const [command] = /recover \d+/.exec((await bo.hear('put you out')).text);
  expect((await cy.send(command)).ok).toBe(false);
  const { state } = await bo.do(command);
  expect(names(state.inventory)).toEqual(['key']);
  expect(state.game).not.toBe(ana.state.game);
});

test('a save never replaces one of another world, or any while its player is dead', async () => {
  const ana = await startHost(MANOR_AND_MILL).guest('Ana', 'new mill', 'get key', 'save 1', 'new manor');
  expect((await ana.do('save 1', 'save 1')).saves).toMatchObject([{ name: '1 (The Manor)' }, { name: '1' }]);
  await ana.do('save', 'east');
  expect(await ana.send('save')).toMatchObject({ ok: false, text: expect.stringContaining('kept as it was') });
  expect((await ana.do('restore manor')).state.status).toBe('playing');
  expect(names((await ana.do('restore 1')).state.inventory)).toEqual(['key']);
});

test('a save that is replaced or deleted can be recovered', async () => {
  const ana = await startHost(MILL_ONLY).guest('Ana', 'new mill', 'get key', 'save', 'drop key');
  await ana.do(recoveryIn(await ana.do('save')));
  await ana.do(recoveryIn(await ana.do('unsave mill')));
  expect(names((await ana.do('restore')).state.inventory)).toEqual(['key']);
  expect((await ana.do('discarded')).text).toMatch(/^ {2}\d+: the save "mill" of The Mill/m);
});

test('delete account lists what will go', async () => {
  const ada = await startStudio(MILL_ONLY).author('Ada');
  await ada.save('manor', MANOR);
  await ada.call('POST drafts/manor/publish');
  const { text } = await ada.do('new mill', 'save keep', 'delete account');
  expect(text).toMatch(/1 game \(The Mill\).*1 save \(keep\).*1 draft \(The Manor\).*1 published world \(The Manor\)/s);
});

test('the credits are whole, though the journal has dropped the early deeds', async () => {
  const count = { on: 'count', do: "SET(GAME, 'n', GET(GAME, 'n') + 1); SAY('That makes ' + GET(GAME, 'n'))" };
  const { ana, bo } = await startParty('manor', {
    worlds: { 'manor.json': { ...MANOR, rules: [...MANOR.rules, count] } },
  });
  await bo.do('wind winch');
  await ana.do(...Array(3).fill(Array(80).fill('count').join(',')));
  expect((await ana.do('journal winch')).journal).toEqual([]);
  const { credits } = (await ana.do('accuse butler')).state.ending;
  expect(credits).toContainEqual({ name: 'Bo', deeds: ['winds the winch'] });
});

test('a sleeper’s things can be had in the dark', async () => {
  const things = { ...MANOR.things, lamp: { in: 'hall', props: { portable: true, lit: true } } };
  const { ana, bo } = await startParty('manor', { worlds: { 'manor.json': { ...MANOR, things } } });
  await bo.do('get lamp', 'down', 'leave');
  expect((await ana.do('down')).state.room).toMatchObject({
    dark: true,
    sleepers: [{ name: 'Bo', items: [{ name: 'lamp' }] }],
  });
  expect((await ana.do('get lamp')).state.room.dark).toBeUndefined();
});

test.for(['give watch to Ana', 'put watch in box', 'drop watch', 'look'])(
  'coming and going after "%s" leaves no more starting items than members',
  async (line) => {
    const things = {
      watch: { carried: true, props: { portable: true } },
      box: { in: 'a', props: { container: true } },
    };
    const server = startHost({ worlds: { 'w.json': { rushlight: 2, start: 'a', rooms: { a: {} }, things } } });
    const ana = await server.guest('Ana', 'new w');
    const bo = await server.guest('Bo', `join ${ana.state.game}`);
    for (const back of [`join ${ana.state.game}`, 'recover', `join ${ana.state.game}`]) {
      await bo.send(line);
      await bo.do(`abandon ${ana.state.game}`, back);
    }
    expect(server.store.sql.value("SELECT count(*) FROM facts WHERE entity LIKE 'watch#%' AND property = ''")).toBe(2);
  },
);
