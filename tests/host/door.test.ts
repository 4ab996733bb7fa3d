import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY } from '../support/worlds.ts';

const PASSPHRASE = 'tallow and twine';
const withDoor = (door) =>
  startHost({ ...MILL_ONLY, logLevel: 'debug', door: { name: 'Attic', allowsGuests: true, ...door } });

async function withAdmin(server, ...answers) {
  const ana = await server.connect();
  await ana.do('create Ana password1', ...answers);
  await server.admin('grant', 'Ana');
  return ana;
}

test.for([['guest'], ['guest Bo'], ['create Bo password1']])(
  'the passphrase stands before %s, and is never echoed or logged',
  async (lines) => {
    const server = withDoor({ passphrase: PASSPHRASE });
    const bo = await server.connect();
    const replies = [await bo.do(...lines), await bo.send('tallow and twin')];
    for (const reply of replies) expect(reply).toMatchObject({ secret: true, prompt: 'Passphrase: ', state: null });
    expect([bo.token, server.store.accounts.startingWith('', 9)]).toEqual([undefined, []]);
    replies.push(await bo.do(PASSPHRASE));
    expect(replies[2]).toMatchObject({ secret: false, token: expect.any(String), server: { name: 'Attic' } });
    expect(JSON.stringify([replies, bo.events, server.logged])).not.toContain('tallow');
  },
);

test('those who have an account are never asked for it', async () => {
  const server = withDoor({ passphrase: PASSPHRASE });
  const bo = await server.connect();
  const { account } = await bo.do('guest Bo', PASSPHRASE);
  await withAdmin(server, PASSPHRASE);
  for (const line of ['connect Ana password1', `connect Bo ${account.returnCode}`])
    expect((await (await server.connect()).do(line)).account).toBeDefined();
  expect((await (await server.connect()).resume(bo.token)).ok).toBe(true);
});

test('wrong guesses are slowed across connections, the right one with them, and backing out is no guess', async () => {
  const server = withDoor({ passphrase: PASSPHRASE });
  for (let index = 0; index < 4; index++) {
    const eve = await server.connect({ address: `192.0.2.${index}` });
    await eve.do('guest Eve');
    expect(await eve.send('')).toMatchObject({ secret: false, prompt: 'Name: ' });
    await eve.do('guest Eve');
    await eve.send(`guess ${index}`);
  }
  const [bo, idler] = [await server.connect(), await server.connect()];
  await bo.do('guest Bo');
  const answered = bo.do(PASSPHRASE);
  await idler.do('who', 'who');
  expect(bo.token).toBeUndefined();
  await server.pass(500);
  expect((await answered).account.name).toBe('Bo');
});

test('a server with no guests says so, and still makes accounts', async () => {
  const bo = await withDoor({ allowsGuests: false }).connect();
  expect(bo.events[0].text).toBe('Welcome to Attic.\nType your name to sign in or make an account.\n\n');
  expect(await bo.send('guest Bo')).toMatchObject({ ok: false, text: expect.stringContaining('takes no guests') });
  await bo.do('create Bo password1');
});

test('a closed door turns away even one who is half through it, outlasts a restart, and opens by itself', async () => {
  const server = withDoor({ passphrase: PASSPHRASE });
  const ana = await withAdmin(server, PASSPHRASE);
  const bo = await server.connect();
  await bo.do('guest Bo');
  await ana.do('close-door 1m the class has begun');
  expect((await bo.send(PASSPHRASE)).text).toBe(
    'This server is closed to newcomers just now. That ends in 1 minute. The reason: the class has begun\n',
  );
  await server.restart();
  const again = await server.connect();
  for (const line of ['guest', 'create Bo password1'])
    expect(await again.send(line)).toMatchObject({ ok: false, secret: false });
  await again.do('Bo');
  expect(await again.send('')).toMatchObject({ ok: false, text: expect.stringContaining('closed to newcomers') });
  await (await server.connect()).do('connect Ana password1');
  await server.pass(61_000);
  await again.do('guest Bo', PASSPHRASE);
});

test('the message of the day greets each player, and reaches those who are on', async () => {
  const server = withDoor({});
  const ana = await withAdmin(server);
  const bo = await server.guest('Bo');
  await ana.do('motd Play the mill');
  expect(await bo.hear('Play the mill')).toMatchObject({ motd: 'Play the mill' });
  expect((await ana.do('motd')).text).toBe('Play the mill\n');
  await server.restart();
  expect((await (await server.connect()).do('guest Cy')).text).toContain('Play the mill');
  await server.admin('motd', 'off');
  expect(await (await server.connect()).do('guest Di')).toMatchObject({ motd: '' });
  expect(server.store.adminLog.all().map(({ subject }) => subject)).toEqual(['Ana', 'Play the mill', 'off']);
});

test("the first admin's code works once, only the latest, and gives a guest a password", async () => {
  const server = withDoor({});
  const stale = server.host.firstAdminCode();
  await server.restart();
  const code = server.host.firstAdminCode();
  const [ana, bo] = [await server.guest('Ana'), await server.guest('Bo', 'register password1')];
  const claim = async (client, input) => (await server.request(client, 'POST claim', input)).status;
  for (const wrong of [stale, '']) expect(await claim(bo, { code: wrong })).toBe(403);
  expect(await claim(ana, { code })).toBe(409);
  expect(await claim(ana, { code, password: 'short' })).toBe(422);
  expect(await claim(ana, { code, password: 'password1' })).toBe(200);
  expect((await ana.hear('You are now an admin')).account).toMatchObject({ name: 'Ana', guest: false, admin: true });
  await (await server.connect()).do('connect Ana password1', 'bans');
  expect(server.host.firstAdminCode()).toBeUndefined();
  await server.admin('revoke', 'Ana');
  expect(await claim(bo, { code })).toBe(403);
});
