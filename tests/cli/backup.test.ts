import { chmodSync, chownSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backup } from '../../server/cli/backup.ts';
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

test('a backup taken while serving restores that moment, and keeps what it replaces', async () => {
  const server = await startServer(MILL_ONLY);
  const file = join(scratchFolder(), 'monday.db');
  const run = (command) => rushlight([command, file, '--data', server.data]);
  const ana = await server.guest('Ana', 'join mill', 'get key');
  expect((await run('backup')).code).toBe(0);
  await ana.do('get lamp', 'west');
  expect((await run('backup')).stderr).toContain('already exists');
  expect((await run('restore')).stderr).toContain('already using the data folder');

  await server.stop('SIGKILL');
  expect((await run('restore')).code).toBe(0);
  await server.restart();
  const { state } = await (await server.connect()).resume(ana.token);
  expect([state.room.id, names(state.inventory)]).toEqual(['yard', ['key']]);
  expect(readdirSync(server.data).join()).toContain('rushlight.db.replaced-');
});

test('what is not a backup is not restored', async () => {
  const folder = scratchFolder({ 'notes.txt': 'Not a database. '.repeat(99), 'empty.db': '' });
  for (const name of ['notes.txt', 'empty.db', 'missing.db']) {
    expect((await rushlight(['restore', join(folder, name), '--data', join(folder, 'data')])).code, name).toBe(1);
  }
  expect((await rushlight(['backup', join(folder, 'copy.db'), '--data', join(folder, 'data')])).stderr).toContain(
    'There is no database',
  );
});

const isRoot = process.getuid?.() === 0;
const NOBODY = 65_534;

async function dataWithAna() {
  const server = startHost(MILL_ONLY);
  await server.guest('Ana');
  await server.stop('shutdown');
  return server.data;
}

/** Permissions do not bind root, so root does `work` as somebody else. */
function unprivileged(work) {
  if (!isRoot) return work();
  process.seteuid(NOBODY);
  try {
    return work();
  } finally {
    process.seteuid(0);
  }
}

test('a backup into a folder that cannot be written names the folder', async () => {
  const [data, folder] = [await dataWithAna(), scratchFolder()];
  if (isRoot) for (const name of ['', ...readdirSync(data)]) chownSync(join(data, name), NOBODY, NOBODY);
  chmodSync(folder, 0o555);
  expect(() => unprivileged(() => backup(join(folder, 'monday.db'), { data }))).toThrow(
    `cannot be written in the folder ${folder} (EACCES)`,
  );
});

test.runIf(isRoot)("what root restores belongs to the folder's owner", async () => {
  const data = scratchFolder();
  chownSync(data, NOBODY, NOBODY);
  expect((await rushlight(['restore', join(await dataWithAna(), 'rushlight.db'), '--data', data])).code).toBe(0);
  const owners = readdirSync(data).map((name) => [name, statSync(join(data, name)).uid]);
  expect(Object.fromEntries(owners)).toEqual({ 'rushlight.db': NOBODY, 'rushlight.lock': NOBODY });
});
