import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, statSync, truncateSync, writeFileSync, writeSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { launch, ROOT, rushlight } from '../support/process.ts';
import { lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;
const serve = (data, ...args) =>
  rushlight(['serve', '--data', data, '--port', '0', '--telnet-port', '0', ...args], { timeout: 120_000 });
const oneSentence = (words) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^rushlight: [^\n]*${words}[^\n]*\n$`)),
});

test.skipIf(lacks('prlimit'))(
  'when the disk takes no more, commands are refused, and play recovers by itself',
  async () => {
    const server = await startServer(MILL_ONLY);
    const ana = await server.guest('Ana', 'join mill', 'get key');
    const limitFilesTo = (bytes) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);

    limitFilesTo(statSync(join(server.data, 'rushlight.db-wal')).size);
    expect(await ana.send('get lamp')).toMatchObject({ ok: false, text: expect.stringContaining('did not happen') });
    expect(names((await ana.do('look')).state.inventory)).toEqual(['key']);
    expect(await health(server)).toBe(503);

    limitFilesTo('unlimited');
    await expect.poll(() => health(server)).toBe(200);
    await ana.do('get tag');
    await server.restart();
    expect(names((await (await server.connect()).resume(ana.token)).state.inventory)).toEqual(['key', 'tag']);
  },
);

test.for(['SIGTERM', 'SIGHUP'])('%s warns the players and exits cleanly', async (signal) => {
  const server = await startServer(MILL_ONLY);
  const ana = await server.guest('Ana', 'join mill', 'get key');
  const stranger = await server.telnet();
  expect(await server.stop(signal)).toBe(0);
  await Promise.all([ana.hear('shutting down'), stranger.until('shutting down')]);
  expect(await ana.closed).toBe(1001);
  await server.restart();
  expect(names((await (await server.connect()).resume(ana.token)).state.inventory)).toEqual(['key']);
});

test('SIGTERM to npm start stops the server beneath it', async () => {
  const flags = ['--data', scratchFolder(), '--port', '0', '--telnet-port', '0'];
  const npm = await launch(['npm', 'start', '--prefix', ROOT, '--ignore-scripts', '--', ...flags]);
  // This waits for its output to close, which the server holds open for as long as it runs.
  await npm.stop('SIGTERM');
  expect(npm.output.stderr).toContain('Shutting down');
});

describe('the server refuses, in one sentence,', () => {
  test('a data folder that another server has', async () => {
    const server = await startServer(MILL_ONLY);
    expect(await serve(server.data)).toMatchObject(oneSentence('already using the data folder'));
    expect(await health(server)).toBe(200);
  });

  test.for(['--port', '--telnet-port'])('a busy %s', async (flag) => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    expect(await serve(scratchFolder(), '--maps', scratchFolder(MILL_ONLY.worlds), flag, `${port}`)).toMatchObject(
      oneSentence(`Port ${port} is already in use.*${flag}`),
    );
  });

  test('a data folder that cannot be made, maps that are not there, and half of TLS', async () => {
    const folder = scratchFolder({ file: '' });
    expect(await serve(join(folder, 'file', 'data'))).toMatchObject(oneSentence('cannot be written'));
    expect(await serve(folder, '--maps', join(folder, 'none'))).toMatchObject(oneSentence('no world or folder'));
    expect(await serve(folder, '--tls-cert', join(folder, 'file'))).toMatchObject(oneSentence('needs both'));
  });

  const withDatabase = (file, sql) => new Database(file).exec(sql).close();
  const overwrite = (file, position) => {
    const descriptor = openSync(file, 'r+');
    writeSync(descriptor, Buffer.alloc(4096, 0xa5), 0, 4096, position);
    closeSync(descriptor);
  };
  const padThenDamage = (file) => {
    withDatabase(
      file,
      "INSERT INTO admin_acts WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 5000) SELECT i, 0, '', '', hex(zeroblob(1000)) FROM n",
    );
    overwrite(file, statSync(file).size - 40 * 4096);
  };
  test.for([
    ['from a newer release', 'newer release', (file) => withDatabase(file, 'PRAGMA user_version = 9999')],
    [
      "that is another program's",
      'not a Rushlight database',
      (file) => withDatabase(file, 'PRAGMA application_id = 7'),
    ],
    ['that is not one at all', 'is damaged', (file) => writeFileSync(file, 'Dear diary, '.repeat(999))],
    ['that was cut short', 'is damaged', (file) => truncateSync(file, 5 * 4096)],
    ['with a bad page', 'is damaged', (file) => overwrite(file, 6 * 4096)],
    ['that is large, with a bad page deep inside', 'is damaged', padThenDamage],
  ])('a database %s, and leaves it as it is', async ([, words, spoil]) => {
    const server = startHost(MILL_ONLY);
    await server.guest('Ana', 'join mill');
    await server.stop('shutdown');
    const file = join(server.data, 'rushlight.db');
    spoil(file);
    const before = readFileSync(file);
    expect(await serve(server.data, '--maps', scratchFolder(MILL_ONLY.worlds), '--log-level', 'silent')).toMatchObject(
      oneSentence(words),
    );
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});
