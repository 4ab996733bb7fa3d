// Takes backups while the server runs, and one as it stops. Each is a job, so play never waits for it.

import { resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Backups } from '../host/core/context.ts';
import type { JobModule, JobRunner } from '../jobs/job-runner.ts';
import type { BackupStatus } from '../protocol/admin.ts';
import { databaseFile } from '../store/open.ts';
import type { BackupFile, BackupKind } from './backup-files.ts';
import { backupsIn, newBackupFile, restoreCommand } from './backup-files.ts';
import type * as databaseJobs from './database-jobs.ts';

export interface BackupOptions {
  readonly data: string;
  readonly folder: string;
  /** The time between scheduled backups. If absent, one is taken only when an admin asks. */
  readonly everyHours: number | undefined;
  readonly kept: number;
  readonly jobs: JobRunner;
  /** The database's version when the server started, if the last one stopped cleanly. */
  readonly backedUpVersion: number | undefined;
  /** Stores whatever waits in memory, and returns the database's version. */
  prepare(): number;
}

/** The wait after a start or a failure, so that constant restarts do not rotate the good backups away. */
const LEAST_WAIT_MS = 10 * 60_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const HOUR_MS = 3_600_000;

export const DATABASE_JOBS: JobModule<typeof databaseJobs> = {
  url: new URL('database-jobs', import.meta.url),
  lane: 'database',
};

export class BackupSchedule implements Backups {
  readonly #options: BackupOptions;
  readonly #log: Logger;
  #status: BackupStatus;
  #backedUpVersion: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #running: { readonly stopper: AbortController; readonly ended: Promise<void> } | undefined;
  #isStopped = false;

  constructor(options: BackupOptions, log: Logger) {
    const { folder, everyHours } = options;
    const earlier = backupsIn(folder);
    this.#options = options;
    this.#log = log;
    this.#backedUpVersion = options.backedUpVersion;
    this.#status = { folder: resolve(folder), everyHours, isRunning: false, failures: 0 };
    if (earlier[0]) this.#noteNewest(earlier[0]);
    this.#plan(Date.now() - (earlier.find(({ kind }) => kind === 'scheduled')?.takenAt ?? 0));
  }

  get status(): BackupStatus {
    return { ...this.#status, isRunning: this.#running !== undefined };
  }

  /** Takes a backup, or waits for the one under way. A failure goes into `status`, and is never thrown. */
  async take(kind: BackupKind): Promise<void> {
    if (this.#running) return this.#running.ended;
    const stopper = new AbortController();
    const ended = this.#attempt(kind, stopper.signal).finally(() => {
      this.#running = undefined;
    });
    this.#running = { stopper, ended };
    return ended;
  }

  /** An evening's play may all have come after the last scheduled backup, so one more is taken if anything has changed. */
  async stop({ mayTakeLast }: { mayTakeLast: boolean }): Promise<void> {
    const { everyHours, prepare } = this.#options;
    this.#isStopped = true;
    clearTimeout(this.#timer);
    if (!mayTakeLast) this.#running?.stopper.abort(new Error('The server is stopping.'));
    await this.#running?.ended;
    if (mayTakeLast && everyHours !== undefined && prepare() !== this.#backedUpVersion) await this.take('stop');
  }

  async #attempt(kind: BackupKind, signal: AbortSignal): Promise<void> {
    const { jobs, data, folder, kept, everyHours = 24, prepare } = this.#options;
    try {
      // An admin's request comes from within a batch, which must end before another is begun.
      const version = await Promise.resolve().then(prepare);
      const backup = newBackupFile(folder, kind);
      await jobs.run(DATABASE_JOBS, 'takeBackup', [databaseFile(data), backup, kept, everyHours * HOUR_MS], { signal });
      this.#backedUpVersion = version;
      this.#noteNewest(backup);
      this.#log.info({ file: backup.file }, 'The database was backed up');
    } catch (error) {
      const failure = (error as Error).message;
      this.#status = { ...this.#status, failure, failures: this.#status.failures + 1 };
      this.#log.error(`A backup failed: ${failure}`);
    }
  }

  #noteNewest({ file, takenAt }: BackupFile): void {
    const restoreWith = restoreCommand(file, this.#options.data);
    this.#status = { ...this.#status, lastAt: takenAt, lastFile: file, restoreWith, failure: undefined };
  }

  #plan(ageMs: number): void {
    const { everyHours } = this.#options;
    if (everyHours === undefined || this.#isStopped) return;
    const everyMs = everyHours * HOUR_MS;
    const waitMs = Math.min(Math.max(everyMs - ageMs, LEAST_WAIT_MS), everyMs, LONGEST_TIMER_MS);
    this.#timer = setTimeout(async () => {
      await this.#running?.ended;
      if (this.#isStopped) return;
      await this.take('scheduled');
      this.#plan(this.#status.failure ? Number.POSITIVE_INFINITY : 0);
    }, waitMs).unref();
  }
}
