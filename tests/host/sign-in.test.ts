import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

test('a new name is offered an account, and a known one is asked for its password', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.connect();
  expect(await ana.send('Ana')).toMatchObject({ ok: true, secret: true, state: null });
  expect(await ana.send('short')).toMatchObject({
    ok: false,
    secret: true,
    text: expect.stringContaining('8 characters'),
  });
  await ana.do('two  spaces here');
  expect(await ana.send('something else')).toMatchObject({ ok: false, secret: true, prompt: 'Choose a password: ' });
  const welcome = await ana.do('two  spaces here', 'two  spaces here');
  expect(welcome).toMatchObject({ secret: false, token: expect.any(String), account: { name: 'Ana', guest: false } });
  expect(welcome.text).toContain('1. The Mill (mill), 5 rooms');

  const again = await server.connect();
  expect(await again.send('ANA')).toMatchObject({ secret: true, prompt: 'Password: ' });
  expect(await again.send('two spaces here')).toMatchObject({ ok: false, secret: true });
  expect((await again.do('two  spaces here')).token).not.toBe(welcome.token);
});

test('an empty line backs out of a password', async () => {
  const client = await startHost(MILL_ONLY).connect();
  await client.do('Ana');
  expect(await client.send('')).toMatchObject({ prompt: 'Name: ', secret: false });
});

test('an odd or reserved name is asked for again', async () => {
  const client = await startHost(MILL_ONLY).connect();
  for (const name of [
    '',
    '   ',
    '__proto__',
    'a/b',
    'a',
    '9lives',
    'x'.repeat(21),
    'Ѕerver',
    'A\u3164a',
    'Za\u0301\u0302\u0303\u0304\u0305\u0306l',
    'You',
    'SERVER',
    'admin',
    'two words',
  ]) {
    expect(await client.send(name), name).toMatchObject({ ok: false, prompt: 'Name: ' });
  }
  for (const line of ['guest guest', 'create connect password1', 'create Ana', 'connect Nobody password1']) {
    expect(await client.send(line), line).toMatchObject({ ok: false, prompt: 'Name: ' });
  }
  expect((await client.do('guest constructor')).account.name).toBe('constructor');
});

test('two who ask for one name at once get one account', async () => {
  const server = startHost({ ...MILL_ONLY, limits: { hashCost: 12 } });
  const [first, second] = [await server.connect(), await server.connect()];
  const replies = await Promise.all([first.send('create Tor password1'), second.send('create tor password2')]);
  expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect(replies.find(({ ok }) => !ok).text).toContain('is taken');
});

test('lines wait their turn behind a hash, and other players do not', async () => {
  const server = startHost({ ...MILL_ONLY, limits: { hashCost: 16 } });
  const bo = await server.guest('Bo', 'new mill');
  const ana = await server.connect();
  const replies = Promise.all(['create Ana password1', 'join mill', 'get lamp'].map((line) => ana.send(line)));
  await bo.do('look');
  expect(ana.token).toBeUndefined();
  expect((await replies).map(({ seq, ok }) => [seq, ok])).toEqual([
    [1, true],
    [2, true],
    [3, true],
  ]);
  expect(names(ana.state.inventory)).toEqual(['lamp']);
});

test("a guest's return code is their password, and is shown again on quit, even after a resume", async () => {
  const server = startHost(MILL_ONLY);
  const { token, returnCode } = await server.guest('Ana', 'join mill', 'get lamp');
  await server.restart();
  const resumed = await server.connect();
  await resumed.resume(token);
  expect((await resumed.do('quit')).text).toContain(`connect Ana ${returnCode}`);
  expect(await resumed.closed).toBe(1000);

  const back = await server.connect();
  expect((await back.send('connect Ana WRONGCODE')).ok).toBe(false);
  await back.do(`connect ana ${returnCode.toLowerCase()}`);
  expect(names(back.state.inventory)).toEqual(['lamp']);
});

test('a guest with no name is given one', async () => {
  const client = await startHost(MILL_ONLY).connect();
  expect((await client.do('guest')).account.name).toMatch(/^Guest\d+$/);
});

test('registering keeps everything, and retires the return code', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'join mill', 'get lamp', 'register lamp,  then oil.');
  expect((await ana.do('quit')).text).not.toContain(ana.returnCode);
  const back = await server.connect();
  expect((await back.send(`connect Ana ${ana.returnCode}`)).ok).toBe(false);
  await back.do('connect Ana lamp,  then oil.');
  expect(names(back.state.inventory)).toEqual(['lamp']);
});

test('changing a password revokes every token but the new one', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.connect();
  const { token } = await ana.do('create Ana password1');
  await ana.do('password');
  expect(await ana.send('not my password')).toMatchObject({ ok: false, secret: false });
  const changed = await ana.do('password', 'password1', 'password2', 'password2');

  const other = await server.connect();
  expect((await other.resume(token)).ok).toBe(false);
  expect((await other.send('connect Ana password1')).ok).toBe(false);
  expect(await other.resume(changed.token)).toMatchObject({ ok: true, lastSeq: changed.seq });
});

test('deleting an account frees its name, returns its items and hands on its game', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana', 'register password1', 'new mill', 'get lamp', 'save');
  const bo = await server.guest('Bo', `join ${ana.state.game}`);
  await ana.do('delete account', 'password1');
  await ana.closed;
  const { state } = await bo.hear('Ana fades away');
  expect(names(state.room.items)).toContain('lamp');
  await bo.do('restart');

  const namesake = await server.guest('Ana');
  expect((await namesake.do('saves')).saves).toEqual([]);
  expect((await namesake.do('games')).lobby.games).toEqual([]);
});

test('logout revokes its token, and quit does not', async () => {
  const server = startHost(MILL_ONLY);
  const { token } = await server.guest('Ana', 'quit');
  const back = await server.connect();
  expect((await back.resume(token)).ok).toBe(true);
  await back.do('logout');
  expect((await (await server.connect()).resume(token)).ok).toBe(false);
});

test('the oldest token gives way at the cap', async () => {
  const server = startHost({ ...MILL_ONLY, limits: { maxTokens: 2 } });
  const tokens = [];
  for (const word of ['create', 'connect', 'connect'])
    tokens.push((await (await server.connect()).do(`${word} Ana password1`)).token);
  expect((await (await server.connect()).resume(tokens[0])).ok).toBe(false);
  expect((await (await server.connect()).resume(tokens[1])).ok).toBe(true);
});

test('no password, token, return code or chat reaches the log or the database', async () => {
  const server = startHost({ ...MILL_ONLY, logLevel: 'debug' });
  const bo = await server.guest('Bo', 'join mill');
  const ana = await server.connect();
  await ana.send('connect Bo wrongsecret');
  await ana.do('create Ana hunter2hunter2', 'join mill', 'tell Bo whisperword', 'say spokenword', 'get lamp');
  const kept =
    JSON.stringify(server.logged) +
    readdirSync(server.data)
      .map((file) => readFileSync(join(server.data, file), 'latin1'))
      .join();
  expect(kept).toContain('Signed in');
  for (const secret of ['hunter2', 'wrongsecret', 'whisperword', 'spokenword', ana.token, bo.token, bo.returnCode]) {
    expect(kept.includes(secret), secret).toBe(false);
  }
});

test('a name may be in any script, and one that looks like another is taken', async () => {
  const server = startHost();
  const names = ['José', 'Вера', '小明', 'अनीता', 'Alice'];
  for (const name of names) expect((await (await server.connect()).send(`guest ${name}`)).account.name).toBe(name);
  for (const name of ['Jose', 'JOSÉ', 'Jose\u0301', 'вера', 'Bepa', 'Аlice', 'AIice', 'Ａlice'])
    expect((await (await server.connect()).send(`guest ${name}`)).text, name).toContain('is taken');
});

test('a return code may be typed in the groups in which it is shown', async () => {
  const server = startHost();
  const { returnCode } = (await (await server.connect()).send('guest Zoë')).account;
  const grouped = returnCode.replace(/.{5}/g, '$& ').toLowerCase();
  expect((await (await server.connect()).send(`connect zoe ${grouped}`)).account).toMatchObject({
    name: 'Zoë',
    returnCode,
  });
});
