// Takes backups while the server runs, and one as it stops. Each is `rushlight backup` in a process of its own, so play
// never waits for it.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rename, rm, stat, statfs } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import type { Backups } from '../host/core/context.ts';
import type { BackupStatus } from '../protocol/admin.ts';
import { databaseFile } from '../store/open.ts';
import { counted } from '../world/text.ts';
import type { BackupFile, BackupKind } from './backup-files.ts';
import { backupsIn, newBackupFile, restoreCommand, surplusBackups } from './backup-files.ts';

export interface BackupOptions {
  readonly data: string;
  readonly folder: string;
  /** With none, a backup is taken only when an admin asks. */
  readonly everyHours: number | undefined;
  readonly kept: number;
  readonly mostSeconds: number;
  /** The database's version when the server started, if the last one stopped cleanly. */
  readonly backedUpVersion: number | undefined;
  /** Stores whatever waits in memory, and returns the database's version. */
  prepare(): number;
}

/** After a start or a failure, so that a server that keeps restarting does not rotate its good backups away. */
const LEAST_WAIT_MS = 10 * 60_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const HOUR_MS = 3_600_000;
const ENTRY = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));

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

  /** It never rejects. */
  async take(kind: BackupKind): Promise<void> {
    if (this.#running) return this.#running.ended;
    const stopper = new AbortController();
    const ended = this.#attempt(kind, stopper).finally(() => {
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

  async #attempt(kind: BackupKind, stopper: AbortController): Promise<void> {
    const { mostSeconds, prepare } = this.#options;
    const { signal } = stopper;
    const tooLong = new Error(`It passed the limit of ${counted(mostSeconds, 'second')}.`);
    const deadline = setTimeout(() => stopper.abort(tooLong), Math.min(mostSeconds * 1000, LONGEST_TIMER_MS));
    try {
      // An admin's request comes from within a batch, which must end before another is begun.
      const version = await Promise.resolve().then(prepare);
      // A disk that hangs may never give an answer, even to a process that is killed.
      const abandoned = once(signal, 'abort').then(() => Promise.reject(signal.reason));
      const backup = await Promise.race([this.#copy(kind, signal), abandoned]);
      this.#backedUpVersion = version;
      this.#noteNewest(backup);
      this.#log.info({ file: backup.file }, 'The database was backed up');
    } catch (error) {
      const failure = ((signal.reason ?? error) as Error).message;
      this.#status = { ...this.#status, failure, failures: this.#status.failures + 1 };
      this.#log.error(`A backup failed: ${failure}`);
    } finally {
      clearTimeout(deadline);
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

  /** The copy gets its name only once it has been opened and read through, and only then are older ones deleted. */
  async #copy(kind: BackupKind, signal: AbortSignal): Promise<BackupFile> {
    const { data, folder, kept, everyHours = 24 } = this.#options;
    const incoming = resolve(folder, 'rushlight-incoming.tmp');
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await rm(incoming, { force: true });
    const { bavail, bsize } = await statfs(folder);
    // To fill the disk, even for a moment, would fail the players' commits.
    if (bavail * bsize < 2 * (await stat(databaseFile(data))).size) throw new Error(`${folder} is nearly full.`);

    await new Promise<void>((succeed, fail) => {
      const loader = ENTRY.endsWith('.ts') ? process.execArgv : [];
      const args = [...loader, ENTRY, 'backup', incoming, '--data', resolve(data)];
      const child = execFile(process.execPath, args, (error, _, stderr) =>
        error ? fail(new Error(stderr.trim() || `Its process ended with ${error.signal ?? error.code}.`)) : succeed(),
      );
      signal.addEventListener('abort', () => child.kill('SIGKILL'));
    });
    signal.throwIfAborted();
    const backup = newBackupFile(folder, kind);
    await rename(incoming, backup.file);
    for (const { file } of surplusBackups(backupsIn(folder), backup, kept, everyHours * HOUR_MS)) await rm(file);
    return backup;
  }
}
