// Copies of the database: taking one while it is in use, and putting one back.
import { closeSync, existsSync, fsyncSync, lchownSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { openDatabase } from './driver.ts';
import { DamageError, inspect, isDamage } from './inspect.ts';

/** Copies the database as it is at one moment. The copy gets its name only when it is whole. */
export function copyDatabase(file: string, destination: string): void {
  const partial = `${destination}.partial`;
  const source = openDatabase(file, { readonly: true, fileMustExist: true });
  let descriptor: number | undefined;
  try {
    rmSync(partial, { force: true });
    descriptor = openSync(partial, 'wx', 0o600);
    source.prepare('VACUUM INTO ?').run(partial);
    fsyncSync(descriptor);
    renameSync(partial, destination);
  } catch (error) {
    if (descriptor !== undefined) rmSync(partial, { force: true });
    if (isDamage(error)) throw new DamageError(file, error.message);
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`A copy of ${file} cannot be written in the folder ${resolve(dirname(destination))} (${code}).`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
    source.close();
  }
}

/** Copies the database, and keeps the copy only if every page of it can be read back. */
export function copyAndVerify(file: string, destination: string): void {
  copyDatabase(file, destination);
  try {
    inspect(destination, true);
  } catch (error) {
    rmSync(destination);
    throw new Error(`The copy did not read back whole, and was removed. ${(error as Error).message}`);
  }
}

/** What root makes in a data folder must be left to the user who runs the server. */
export function giveToFolderOwner(file: string): void {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(file));
  lchownSync(file, uid, gid);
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
  giveToFolderOwner(incoming);
  const kept = existsSync(file) ? asideName(file, 'replaced') : undefined;
  // The log goes with its database: beside the restored one, it would damage it.
  for (const suffix of ['-wal', '-shm', '']) {
    if (kept && existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
    else rmSync(file + suffix, { force: true });
  }
  renameSync(incoming, file);
  return kept;
}
