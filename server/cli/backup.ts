// `rushlight backup` and `rushlight restore`.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { copyAndVerify, giveToFolderOwner, replaceDatabase } from '../store/backup.ts';
import { lockFile, lockFolder } from '../store/lock.ts';
import { databaseFile, existingDatabase, makeDataFolder } from '../store/open.ts';

export function backup(destination: string, { data }: { readonly data: string }): void {
  const file = existingDatabase(data);
  if (existsSync(destination))
    throw new Error(`${destination} already exists. Choose a new name, so that nothing is overwritten.`);
  if (!existsSync(dirname(destination)))
    throw new Error(`There is no folder ${dirname(destination)} to put the backup in.`);
  copyAndVerify(file, destination);
  console.log(`Backed up to ${destination}.`);
}

export function restore(source: string, { data }: { readonly data: string }): void {
  if (!existsSync(source)) throw new Error(`There is no backup at ${source}.`);
  makeDataFolder(data);
  const unlock = lockFolder(data);
  try {
    giveToFolderOwner(lockFile(data));
    const kept = replaceDatabase(databaseFile(data), source);
    console.log(`Restored ${source}.${kept ? ` The database that it replaces is kept as ${kept}.` : ''}`);
  } finally {
    unlock();
  }
}
