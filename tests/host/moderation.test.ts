import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL, MILL_ONLY, names } from '../support/worlds.ts';

async function moderated(options = MILL_ONLY) {
  const server = startHost(options);
  const ana = await server.guest('Ana', 'register password1');
  const bo = await server.guest('Bo', 'join mill', 'get lamp');
  await server.admin('grant', 'ana');
  return { server, ana, bo };
}

test('the first visitor is no admin until the host says so, and no longer than that', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana');
  await server.guest('Bo');
  for (const line of ['announce hi', 'mute Bo', 'ban Bo', 'reset mill', 'kick Bo'])
    expect((await ana.send(line)).ok, line).toBe(false);
  await expect(server.admin('grant', 'Ana')).rejects.toThrow('is a guest');
  await expect(server.admin('grant', 'Nobody')).rejects.toThrow('There is no account called Nobody.');

  await ana.do('register password1');
  await server.admin('grant', 'Ana');
  expect((await ana.do('help')).text).toContain('Admin: announce');
  await server.admin('revoke', 'Ana');
  expect((await ana.send('announce hi')).ok).toBe(false);
});

test('an admin can announce, mute, reset, kick and ban, and each act is logged', async () => {
  const { server, ana, bo } = await moderated();
  await ana.do('announce Tea at four', 'mute bo');
  await bo.hear('[Server] Ana announces: Tea at four');
  expect((await bo.send('say hello')).text).toContain('muted');
  await ana.do('unmute Bo', 'reset mill');
  expect(names((await bo.do('say hello')).state.room.items)).toContain('lamp');

  await ana.do('kick Bo');
  expect(await bo.closed).toBe(4002);
  const back = await server.connect();
  expect((await back.resume(bo.token)).ok).toBe(true);
  await ana.do('ban Bo');
  await back.closed;
  const banned = await server.connect();
  expect((await banned.resume(bo.token)).text).toContain('banned');
  expect((await banned.send(`connect Bo ${bo.returnCode}`)).text).toContain('banned');
  await ana.do('unban Bo');
  expect((await banned.resume(bo.token)).ok).toBe(true);

  const log = [...server.store.adminLog.all()].map(({ admin, act, subject }) => `${admin}: ${act} ${subject}\n`);
  expect(log.join('')).toBe(
    'the host: grant Ana\nAna: announce Tea at four\nAna: mute Bo\nAna: unmute Bo\nAna: reset mill\nAna: kick Bo\nAna: ban Bo\nAna: unban Bo\n',
  );
});

test('resetting a password ends the session and the tokens that the old one gave', async () => {
  const { server, ana } = await moderated();
  const [password] = /\S+$/.exec(await server.admin('reset-password', 'Ana'));
  expect(await ana.closed).toBe(4002);
  const back = await server.connect();
  expect((await back.resume(ana.token)).ok).toBe(false);
  expect((await back.send('connect Ana password1')).ok).toBe(false);
  await back.do(`connect Ana ${password}`);
});

const MINUTE = 60_000;
const patient = { ...MILL_ONLY, limits: { idleSeconds: 1e6 } };
const actsOf = ({ store }) => store.adminLog.all().map(({ act, subject }) => `${act} ${subject}`.trim());

test('a mute is told with its time and reason, outlasts a restart, and ends by itself', async () => {
  const { server, ana, bo } = await moderated(patient);
  expect((await ana.send('mute Bo 10 minutes')).text).toContain('"10" is not a time');
  await ana.do('mute bo 10m no  shouting');
  await bo.hear('An admin has muted you. That ends in 10 minutes. The reason: no shouting');
  expect((await ana.do('bans')).text).toBe('Bo is muted, by Ana. That ends in 10 minutes. The reason: no shouting\n');

  await server.pass(4 * MINUTE);
  await server.restart();
  const back = await server.connect();
  await back.resume(bo.token);
  expect(await back.send('say hello')).toMatchObject({ ok: false, text: expect.stringContaining('in 6 minutes') });
  await server.pass(6 * MINUTE + 250);
  await back.hear('You may talk again');
  await back.do('say hello');
  expect(actsOf(server)).toEqual(['grant Ana', 'mute Bo 10m no  shouting']);
});

test('a ban is told at every way in, and a jump of the date does not end it', async () => {
  const { server, ana, bo } = await moderated();
  await ana.do('ban Bo 2h spam');
  await bo.hear('banned you from this server. That ends in 2 hours. The reason: spam');
  server.time.jump(180 * MINUTE);
  await server.pass(1000);
  const back = await server.connect();
  expect((await back.resume(bo.token)).text).toContain('The reason: spam');
  expect((await back.send(`connect Bo ${bo.returnCode}`)).text).toContain('The reason: spam');
  expect((await server.request(bo, 'POST claim', { code: '' })).body.error).toContain('The reason: spam');
  await server.admin('ban', 'Bo', '1s');
  await server.restart();
  await server.pass(1250);
  expect((await (await server.connect()).resume(bo.token)).ok).toBe(true);
});

test('an address is banned only after a warning of who shares it, and never shuts out an admin', async () => {
  const { server, ana, bo } = await moderated();
  await server.guest('Cy', 'quit');
  const di = await server.guest('Di');
  const far = await server.connect({ address: '192.0.2.9' });
  await far.do('guest Far');
  const warning = await ana.send('ban-address bo 1h spam');
  expect(warning).toMatchObject({ ok: false, text: expect.stringContaining('shared by 2 other players (1 on now)') });
  expect((await server.request(ana, 'POST admin/ban-address', { name: 'Bo' })).status).toBe(409);
  await bo.do('look');

  await ana.do(/To go ahead: (.*)/.exec(warning.text)[1]);
  expect(await Promise.all([bo.closed, di.closed])).toEqual([4002, 4002]);
  await far.do('who');
  await server.restart();
  const back = await server.connect();
  for (const line of ['guest Bob', 'create Bob password1', `connect Bo ${bo.returnCode}`])
    expect((await back.send(line)).text).toContain('Your address has been banned from this server. That ends in');
  expect((await back.resume(bo.token)).ok).toBe(false);
  await back.do('connect Ana password1', 'unban-address ::ffff:127.0.0.1');
  await server.guest('Bob');
  expect(actsOf(server).slice(1)).toEqual(['ban-address 127.0.0.1 (bo) 1h spam', 'unban-address 127.0.0.1']);
});

test('a report reaches the admins at once and later, even after its subject has gone', async () => {
  const { server, ana, bo } = await moderated({ ...MILL_ONLY, limits: { maxOpenReports: 2 } });
  const cy = await server.guest('Cy');
  expect((await bo.send('report Nobody rude')).ok).toBe(false);
  expect((await bo.send('report Cy')).ok).toBe(false);
  await bo.do('report cy is rude');
  await ana.hear('[Server] Report 1, of Cy, by Bo in Yard (The Mill): is rude');
  await ana.do('mute Bo');
  await bo.do('report Cy still rude');
  expect((await bo.send('report Cy again')).text).toContain('limit');
  expect(await ana.drain()).not.toContain('still rude');
  expect(await cy.drain()).not.toContain('rude');
  await cy.do('delete account', cy.returnCode);

  await server.restart();
  const back = await server.connect();
  expect((await back.do('connect Ana password1')).text).toContain('There are 2 open reports');
  await back.do('close-report 2');
  expect((await back.do('reports')).text).toMatch(/^\(just now\) Report 1, of A former player.*\nType/);
  const { rows } = (await server.request(back, 'GET admin/reports')).body;
  expect(rows).toMatchObject([
    { id: 1, closedBy: null },
    { id: 2, closedBy: 'Ana' },
  ]);
});

test('a reset code sets a new password once, survives a dropped line, and is kept out of the logs', async () => {
  const { server, ana, bo } = await moderated({ ...MILL_ONLY, logLevel: 'debug' });
  await bo.do('register forgotten');
  expect((await ana.send('reset-code Ana')).ok).toBe(false);
  const [code] = /\w+(?=\n$)/.exec((await ana.do('reset-code Bo')).text);
  const dropped = await server.connect();
  expect((await dropped.do(`connect Bo ${code}`)).secret).toBe(true);
  await dropped.drop();

  const back = await server.connect();
  const { state } = await back.do('Bo', code.toLowerCase(), 'remembered', 'remembered');
  expect(names(state.inventory)).toEqual(['lamp']);
  const other = await server.connect();
  expect((await other.resume(bo.token)).ok).toBe(false);
  for (const old of [code, 'forgotten']) expect((await other.send(`connect Bo ${old}`)).ok).toBe(false);
  await other.do('connect Bo remembered');
  expect(JSON.stringify([server.logged, actsOf(server)])).not.toContain(code);
});

test.for(['a day', 'a grant'])('a reset code is no good after %s', async (what) => {
  const { server, ana, bo } = await moderated();
  await bo.do('register forgotten');
  const [code] = /\w+(?=\n$)/.exec((await ana.do('reset-code Bo')).text);
  if (what === 'a grant') await server.admin('grant', 'Bo');
  else server.time.jump(25 * 60 * MINUTE);
  await server.restart();
  expect((await (await server.connect()).send(`connect Bo ${code}`)).ok).toBe(false);
});

test("a server command's whole word beats the start of a world's name or an exit's", async () => {
  const rooms = { ...MILL.rooms, yard: { exits: { 'report room': 'lane' } } };
  const { ana } = await moderated({ worlds: { 'mill.json': MILL, 'banshee.json': { ...MILL, rooms } } });
  expect((await ana.do('bans')).text).toContain('Nobody is muted');
  expect((await ana.do('bansh')).state.world).toBe('banshee');
  expect((await ana.send('report')).text).toContain('Type it as');
  expect((await ana.do('report room')).state.room.id).toBe('lane');
  expect((await ana.do('report Bo is rude')).text).toContain('with the admins');
});
