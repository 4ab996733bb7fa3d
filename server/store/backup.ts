// Copies of the database: taking one while it is in use, and putting one back.
import { chmodSync, closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { inspect } from './inspect.ts';

/** The copy is of one moment, and appears under its name only when it is whole. */
export function copyDatabase(file: string, destination: string): void {
  const partial = `${destination}.partial`;
  const source = new Database(file, { readonly: true, fileMustExist: true });
  try {
    rmSync(partial, { force: true });
    source.prepare('VACUUM INTO ?').run(partial);
    chmodSync(partial, 0o600);
    const descriptor = openSync(partial, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, destination);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

/** A name beside `file` that says what it is and when it was made. */
export function asideName(file: string, reason: string): string {
  return `${file}.${reason}-${new Date().toISOString().replace(/[-:.]/g, '')}`;
}

/** Puts a backup in the place of `file`. Returns the name under which the old database is kept, if there was one. */
export function replaceDatabase(file: string, backup: string): string | undefined {
  if (inspect(backup, true) === 0) throw new Error(`${backup} is empty, and is not a backup.`);
  const incoming = `${file}.incoming`;
  copyDatabase(backup, incoming);
  const kept = existsSync(file) ? asideName(file, 'replaced') : undefined;
  // The log goes with its database: beside the restored one, it would damage it.
  for (const suffix of ['-wal', '-shm', '']) {
    if (kept && existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
    else rmSync(file + suffix, { force: true });
  }
  renameSync(incoming, file);
  return kept;
}
