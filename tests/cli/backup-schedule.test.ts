import { execFileSync } from 'node:child_process';
import { readdirSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import pino from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backupsIn, surplusBackups } from '../../server/cli/backup-files.ts';
import { BackupSchedule } from '../../server/cli/backup-schedule.ts';
import { DAY_MS } from '../../server/host/core/context.ts';
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { startJobs } from '../support/jobs.ts';
import { rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

const nameFrom = (daysAgo, kind = '') =>
  `rushlight-${kind}${new Date(Date.now() - daysAgo * DAY_MS).toISOString().replace(/[-:.]/g, '')}.db`;
const aWeek = () => Array.from({ length: 7 }, (_, day) => nameFrom(day + 1));
const folderWith = (names) => scratchFolder(Object.fromEntries(names.map((name) => [name, 'An earlier backup.'])));

function scheduleOf(data, folder, options = {}) {
  const defaults = { data, folder, everyHours: 24, kept: 7, jobs: startJobs(), backedUpVersion: 0, prepare: () => 0 };
  const schedule = new BackupSchedule({ ...defaults, ...options }, pino({ enabled: false }));
  onTestFinished(() => schedule.stop({ mayTakeLast: false }));
  return schedule;
}

test('the daily backup comes a day after the last, and only the eighth day’s gives way', async () => {
  const server = startHost(MILL_ONLY);
  await server.guest('Ana', 'new mill');
  const week = Array.from({ length: 7 }, (_, day) => nameFrom(day + (day ? 1 : 0.5)));
  const folder = folderWith(week);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const schedule = scheduleOf(server.data, folder);
  await vi.advanceTimersByTimeAsync(11 * 3_600_000);
  expect(schedule.status.isRunning).toBe(false);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(schedule.status.isRunning).toBe(true);
  await schedule.take('scheduled');
  const { lastFile, lastAt } = schedule.status;
  expect(Date.now() - lastAt).toBeLessThan(3_600_000);
  expect(readdirSync(folder).sort().reverse()).toEqual([basename(lastFile), ...week.slice(0, 6)]);
});

test('backups that are taken by hand, or at stops, push out no daily one, and stops keep one a day', () => {
  const names = [
    ...aWeek(),
    nameFrom(0, 'stop-'),
    nameFrom(2, 'stop-'),
    ...[1, 2, 3].map((day) => nameFrom(day / 100, 'manual-')),
  ];
  const folder = folderWith(names);
  const surplus = (kind, kept) => {
    const newest = { file: 'new', kind, takenAt: backupsIn(folder)[0].takenAt };
    return surplusBackups(backupsIn(folder), newest, kept, DAY_MS).map(({ file }) => file);
  };
  expect(surplus('manual', 3)).toEqual([join(folder, names.at(-1))]);
  expect(surplus('stop', 7)).toEqual([join(folder, names[7])]);
});

test('a backup that hangs is flagged, and the next is taken', async () => {
  const [server, hanging] = [startHost(MILL_ONLY), scratchFolder()];
  execFileSync('mkfifo', [join(hanging, 'rushlight.db')]);
  const options = {
    data: hanging,
    folder: scratchFolder(),
    everyHours: 24,
    kept: 7,
    jobs: startJobs({ backupSeconds: 0.05 }),
    prepare: () => 0,
  };
  const schedule = new BackupSchedule(options, pino({ enabled: false }));
  await schedule.take('manual');
  expect(schedule.status).toMatchObject({
    isRunning: false,
    failure: expect.stringContaining('limit of 0.05 seconds'),
  });
  Object.assign(options, { data: server.data, jobs: startJobs() });
  await schedule.take('manual');
  expect(schedule.status).toMatchObject({
    failure: undefined,
    restoreWith: expect.stringContaining('rushlight-manual-'),
  });
  await schedule.stop({ mayTakeLast: false });
});

test('a clean stop takes a backup if anything has changed, and an emptied database is refused beside it', async () => {
  const server = await startServer(MILL_ONLY);
  expect(server.output.stdout).toContain(`Data:   ${server.data}\nThis database is new.`);
  const ana = await server.guest('Ana', 'new mill', 'get key');
  await server.restart('SIGTERM');
  const [backup] = backupsIn(join(server.data, 'backups'));
  expect(server.output.stdout).not.toContain('is new');
  await server.stop();
  expect(backupsIn(join(server.data, 'backups'))).toEqual([backup]);

  truncateSync(join(server.data, 'rushlight.db'));
  await expect(server.restart()).rejects.toThrow(
    `is empty, but it has backups. To put the newest in its place, run: rushlight restore "${backup.file}"`,
  );
  expect((await rushlight(['restore', backup.file, '--data', server.data])).code).toBe(0);
  await server.restart();
  expect(names((await (await server.connect()).resume(ana.token)).state.inventory)).toEqual(['key']);
});
