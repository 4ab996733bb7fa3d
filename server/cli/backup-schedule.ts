// Takes backups while the server runs. Each is `rushlight backup` in a process of its own, so play never waits for it.
import { type ChildProcess, execFile } from 'node:child_process';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { rename, rm, statfs } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import type { Backups } from '../host/core/context.ts';
import type { BackupStatus } from '../protocol/admin.ts';
import { databaseFile } from '../store/open.ts';

export interface BackupOptions {
  readonly data: string;
  readonly folder: string;
  /** With none, a backup is taken only when an admin asks. */
  readonly everyHours: number | undefined;
  readonly kept: number;
}

/** Nothing else in the folder is ever deleted. */
const OUR_NAME = /^rushlight-\d{8}T\d{9}Z\.db$/;
/** After a start or a failure, so that a server that keeps restarting does not rotate its good backups away. */
const LEAST_WAIT_MS = 10 * 60_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const ENTRY = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));

export class BackupSchedule implements Backups {
  readonly #options: BackupOptions;
  readonly #log: Logger;
  #status: BackupStatus;
  #timer: NodeJS.Timeout | undefined;
  #child: ChildProcess | undefined;
  #isStopped = false;

  constructor(options: BackupOptions, log: Logger) {
    const { folder, everyHours } = options;
    this.#options = options;
    this.#log = log;
    this.#status = { folder: resolve(folder), everyHours, isRunning: false, failures: 0, lastAt: newestIn(folder) };
    this.#plan(Date.now() - (this.#status.lastAt ?? 0));
  }

  get status(): BackupStatus {
    return this.#status;
  }

  /** It never rejects. */
  async take(): Promise<void> {
    if (this.#status.isRunning || this.#isStopped) return;
    clearTimeout(this.#timer);
    this.#status = { ...this.#status, isRunning: true };
    try {
      const file = await this.#copy();
      this.#status = { ...this.#status, lastAt: Date.now(), failure: undefined };
      await this.#rotate(file);
      this.#log.info({ file }, 'The database was backed up');
      this.#plan(0);
    } catch (error) {
      if (this.#isStopped) return;
      const failure = (error as Error).message;
      this.#status = { ...this.#status, failure, failures: this.#status.failures + 1 };
      this.#log.error(`A backup failed: ${failure}`);
      this.#plan(Number.POSITIVE_INFINITY);
    }
    this.#status = { ...this.#status, isRunning: false };
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#child?.kill('SIGKILL');
  }

  #plan(ageMs: number): void {
    const { everyHours } = this.#options;
    if (everyHours === undefined || this.#isStopped) return;
    const everyMs = everyHours * 3_600_000;
    const waitMs = Math.min(Math.max(everyMs - ageMs, LEAST_WAIT_MS), everyMs, LONGEST_TIMER_MS);
    this.#timer = setTimeout(() => void this.take(), waitMs).unref();
  }

  /** It gets its name only once it has been opened and read through. */
  async #copy(): Promise<string> {
    const { data, folder } = this.#options;
    const incoming = resolve(folder, 'rushlight-incoming.tmp');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    await rm(incoming, { force: true });
    const { bavail, bsize } = await statfs(folder);
    // To fill the disk, even for a moment, would fail the players' commits.
    if (bavail * bsize < 2 * statSync(databaseFile(data)).size) throw new Error(`${folder} is nearly full.`);
    await new Promise<void>((succeed, fail) => {
      const loader = ENTRY.endsWith('.ts') ? process.execArgv : [];
      const args = [...loader, ENTRY, 'backup', incoming, '--data', resolve(data)];
      this.#child = execFile(process.execPath, args, (error, _, stderr) =>
        error ? fail(new Error(stderr.trim() || `Its process ended with ${error.signal ?? error.code}.`)) : succeed(),
      );
    });
    const file = join(folder, `rushlight-${new Date().toISOString().replace(/[-:.]/g, '')}.db`);
    await rename(incoming, file);
    return file;
  }

  /** The one just taken stays even if the date has been set back. */
  async #rotate(newest: string): Promise<void> {
    const { folder, kept } = this.#options;
    const older = backupsIn(folder).filter((file) => file !== newest);
    for (const file of older.slice(kept - 1)) await rm(file);
  }
}

/** The newest first. */
function backupsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => OUR_NAME.test(name));
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

function newestIn(folder: string): number | undefined {
  try {
    const [newest] = backupsIn(folder);
    return newest === undefined ? undefined : Math.round(statSync(newest).mtimeMs);
  } catch {
    // If the folder cannot be used, the first backup will say so.
    return undefined;
  }
}
