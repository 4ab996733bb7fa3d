import { linkSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { MILL } from '../support/worlds.ts';

const FILES = ['rushlight.db', 'rushlight.db-wal', 'rushlight.db-shm', 'rushlight.lock'];

const linkEach = (link) => (data, maps) => {
  for (const file of FILES) link(join(data, file), join(maps, `${file}.json`));
  link(join(data, 'rushlight.lock'), join(maps, 'mill.rules.json'));
};

test.each([
  ['is below the maps folder', true, () => {}],
  ['is linked to from the maps folder', false, (data, maps) => symlinkSync(data, join(maps, 'data'))],
  ['has symbolic links to its files among the worlds', false, linkEach(symlinkSync)],
  ['has hard links to its files among the worlds', false, linkEach(linkSync)],
])('a data folder that %s keeps its locks, and loses no write', async (_, isInside, addLinks) => {
  const maps = scratchFolder({ 'mill.json': MILL });
  const data = isInside ? join(maps, 'data') : scratchFolder();
  const server = await startServer({ maps, data });
  await (await server.connect()).do('create Ana a-long-password');
  addLinks(data, maps);
  writeFileSync(join(maps, 'zenith.json'), JSON.stringify(MILL));
  await expect.poll(async () => (await fetch(`${server.url}/api/worlds`)).text()).toContain('zenith');

  await expect(startServer({ maps, data })).rejects.toThrow('already using the data folder');
  expect((await rushlight(['admin', 'grant', 'Ana', '--data', data])).code).toBe(0);
  await (await server.connect()).do('create Bo a-long-password');
  await server.restart('SIGKILL');
  expect((await (await server.connect()).send('connect Bo a-long-password')).ok).toBe(true);
});
