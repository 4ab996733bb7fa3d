// The jobs that read the whole database while the server runs.
import { mkdirSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copyAndVerify } from '../store/backup.ts';
import { DamageError, inspect } from '../store/inspect.ts';
import { type BackupFile, backupsIn, surplusBackups } from './backup-files.ts';

/** Reads every page, and returns a message if the database is damaged. */
export function findDamage(database: string): string | undefined {
  try {
    inspect(database, true);
    return undefined;
  } catch (error) {
    if (error instanceof DamageError) return error.message;
    throw error;
  }
}

/** The copy gets its name only once it has been read through, and only then are older ones deleted. */
export function takeBackup(database: string, backup: BackupFile, kept: number, periodMs: number): void {
  const folder = dirname(backup.file);
  const incoming = join(folder, 'rushlight-incoming.tmp');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  rmSync(incoming, { force: true });
  const { bavail, bsize } = statfsSync(folder);
  // To fill the disk, even for a moment, would fail the players' commits.
  if (bavail * bsize < 2 * statSync(database).size) throw new Error(`${folder} is nearly full.`);
  copyAndVerify(database, incoming);
  renameSync(incoming, backup.file);
  for (const { file } of surplusBackups(backupsIn(folder), backup, kept, periodMs)) rmSync(file);
}
