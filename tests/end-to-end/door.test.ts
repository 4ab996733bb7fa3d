import { cpSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import expected from '../fixtures/releases/0.1.0/expected.json' with { type: 'json' };
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { ROOT, rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { MILL, MILL_ONLY } from '../support/worlds.ts';

test('without the passphrase a stranger gets nothing, by telnet, WebSocket or HTTP', async () => {
  const env = { RUSHLIGHT_PASSPHRASE: 'tallow', RUSHLIGHT_LOG_LEVEL: 'debug' };
  const server = await startServer({ ...MILL_ONLY, env, args: ['--public-url', 'https://attic.example'] });
  expect(server.output.stdout).toContain('The door is shut');
  const ana = await server.telnet();
  const [WONT_NAWS, WILL_ECHO] = [Buffer.of(255, 252, 31), Buffer.of(255, 251, 1)];
  ana.write(WONT_NAWS);
  await ana.send('guest Ana', 'Passphrase: ');
  expect(ana.bytes.includes(WILL_ECHO)).toBe(true);
  await ana.send('tallow', 'Lobby> ');
  const [, code] = /code (\w{8})/.exec(await ana.send('new mill', 'cobbles'));

  const [byTelnet, bySocket] = [await server.telnet(), await server.connect()];
  await byTelnet.send('create Eve password1', 'Passphrase: ');
  await byTelnet.send(code, 'not the passphrase');
  for (const line of [`join ${code}`, 'guest Eve', `join ${code}`])
    expect(await bySocket.send(line)).toMatchObject({ state: null });
  const [, claimCode] = /#claim=(\S+)/.exec(server.output.stdout);
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: `{"code":"${claimCode}"}` };
  expect((await fetch(`${server.url}/api/claim`, init)).status).toBe(401);

  expect((await (await server.connect()).send('connect Eve password1')).text).toContain('do not go together');
  expect(ana.text + server.output.stdout + server.output.stderr).not.toContain('tallow');
  expect(server.output.stderr).not.toContain(claimCode);
});

test('a passphrase that is blank is refused, and not taken for an open door', async () => {
  const { code, stderr } = await rushlight(['serve', '--data', scratchFolder(), '--passphrase', ' ']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('must not be empty')]);
});

test('several folders are served beside the bundled worlds, and the first keeps an id that two have', async () => {
  const more = scratchFolder({ 'mill.json': { ...MILL, title: 'Second' }, 'other.json': MILL });
  const args = ['--maps', more, '--with-bundled', '--no-guests', '--public-url', 'https://attic.example'];
  const server = await startServer({ ...MILL_ONLY, args });
  const worlds = await (await fetch(`${server.url}/api/worlds`)).json();
  expect(worlds.map(({ id }) => id)).toEqual(expect.arrayContaining(['mill', 'other', 'dawn']));
  expect(worlds.filter(({ id }) => id === 'mill')).toMatchObject([{ title: 'The Mill' }]);
  await expect.poll(() => server.output.stderr).toContain('has the same id');
  expect(server.output.stdout).toContain('The door is open');
  expect(await (await fetch(`${server.url}/api/server`)).json()).toEqual({
    name: 'Rushlight',
    database: expect.any(String),
    guests: false,
    authors: 'members',
  });
});

test.for(['is_muted', 'is_banned'])("the first release's %s holds, and everyone else comes in", async (column) => {
  const { admin, guest } = expected;
  const data = scratchFolder();
  cpSync(join(ROOT, 'tests/fixtures/releases/0.1.0/rushlight.db'), join(data, 'rushlight.db'));
  new Database(join(data, 'rushlight.db')).exec(`UPDATE accounts SET ${column} = 1 WHERE is_guest`).close();
  const server = startHost({ worlds: {}, data });
  const old = await server.connect();
  const { ok } = await old.send(`connect ${guest.name} ${guest.returnCode}`);
  expect(ok).toBe(column === 'is_muted');
  if (ok) expect((await old.send('say hello')).text).toContain('muted');

  await server.guest('Newcomer');
  const ana = await server.connect();
  await ana.do(`connect ${admin.name} ${admin.password}`, `${ok ? 'unmute' : 'unban'} ${guest.name}`);
  await (await server.connect()).do(`connect ${guest.name} ${guest.returnCode}`, 'say hello');
  expect((await server.request(ana, 'GET admin/progress.csv')).body).toContain(`\n${admin.name},no,`);
});
