// `rushlight restore`.
import { existsSync } from 'node:fs';
import { replaceDatabase } from '../store/backup.ts';
import { lockFolder } from '../store/lock.ts';
import { databaseFile, makeDataFolder } from '../store/open.ts';

export function restore(backup: string, { data }: { readonly data: string }): void {
  if (!existsSync(backup)) throw new Error(`There is no backup at ${backup}.`);
  makeDataFolder(data);
  const unlock = lockFolder(data);
  try {
    const kept = replaceDatabase(databaseFile(data), backup);
    console.log(`Restored ${backup}.${kept ? ` The database that it replaces is kept as ${kept}.` : ''}`);
  } finally {
    unlock();
  }
}
