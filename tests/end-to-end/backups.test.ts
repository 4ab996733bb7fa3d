import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runOperation } from '../../server/cli/admin.ts';
import { grant } from '../../server/host/operations/accounts.ts';
import { PATIENCE_MS } from '../support/clients.ts';
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { callApi, filesOf } from '../support/studio.ts';
import { MANOR, MILL_ONLY, names } from '../support/worlds.ts';

const OFTEN = ['--backup-hours', '0.00005'];
const eventually = (read) => expect.poll(read, { timeout: 3 * PATIENCE_MS, interval: 50 });
const backupsIn = (folder) => (existsSync(folder) ? readdirSync(folder).filter((name) => /Z\.db$/.test(name)) : []);

test('scheduled backups are rotated, and one taken under load restores whole', { timeout: 180_000 }, async () => {
  const folder = scratchFolder({ 'rushlight-mine.db': 'Not the schedule’s to delete.' });
  const args = [...OFTEN, '--backups-kept', '2', '--backup-dir', folder, '--no-rate-limits'];
  const server = await startServer({ ...MILL_ONLY, args });
  const bots = await Promise.all(['Al', 'Bo', 'Cy', 'Di'].map((name) => server.guest(name, 'new mill')));
  const ana = await server.guest('Ana', 'register password1');
  await callApi(server.port, ana.token, 'PUT drafts/manor', { files: filesOf(MANOR) });
  await callApi(server.port, ana.token, 'POST drafts/manor/publish');
  const firstSeq = bots[0].seq;
  let isOver = false;
  const playing = bots.map(async (bot) => {
    while (!isOver) await bot.do('get key', 'drop key');
  });
  const taken = () => server.output.stderr.split('was backed up').length;
  const before = taken();
  await eventually(taken).toBeGreaterThanOrEqual(before + 3);
  isOver = true;
  await Promise.all(playing);
  await server.stop();
  expect(backupsIn(folder).filter((name) => !name.includes('stop'))).toHaveLength(2);
  expect(readdirSync(folder)).toContain('rushlight-mine.db');

  const data = scratchFolder();
  expect((await rushlight(['restore', join(folder, backupsIn(folder).sort()[0]), '--data', data])).code).toBe(0);
  const restored = startHost({ worlds: {}, data });
  for (const bot of bots) {
    // The key is held after an odd number of commands, so the game and the token must be of one moment.
    const { lastSeq, state } = await (await restored.connect()).resume(bot.token);
    expect(lastSeq).toBeGreaterThan(firstSeq);
    expect(names(state.inventory)).toEqual((lastSeq - firstSeq) % 2 ? ['key'] : []);
  }
  expect((await restored.request(ana, 'GET drafts/:slug', { slug: 'manor' })).body.files).toEqual(filesOf(MANOR));
  expect((await restored.guest('Ed', 'new ana/manor')).state.title).toBe(MANOR.title);
});

test('a failed backup shows on the page and in the metrics, until one succeeds', { timeout: 180_000 }, async () => {
  const folder = join(scratchFolder(), 'backups');
  writeFileSync(folder, 'In the way.');
  const server = await startServer({ ...MILL_ONLY, args: [...OFTEN, '--backup-dir', folder] });
  const ana = await server.guest('Ana', 'register password1');
  runOperation(server.data, grant, ['Ana']);
  const get = (path) => fetch(`${server.url}${path}`, { headers: { authorization: `Bearer ${ana.token}` } });
  const metrics = async () => (await get('/metrics')).text();
  const status = async () => (await (await get('/api/admin/overview')).json()).backups;

  await eventually(metrics).toMatch(/^rushlight_backup_failing 1$.*^rushlight_failed_backups_total [1-9]/ms);
  expect((await status()).failure).toContain(folder);
  rmSync(folder);
  await eventually(metrics).toMatch(/^rushlight_last_backup_timestamp_seconds [1-9].*^rushlight_backup_failing 0$/ms);
  expect(await status()).not.toHaveProperty('failure');
});
