import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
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
