// Keeps a second server off a data folder. The system drops the lock when its process ends, even by SIGKILL.
import { join } from 'node:path';
import { openDatabase } from './driver.ts';
import { isStoreFailure } from './sql.ts';

export const lockFile = (folder: string): string => join(folder, 'rushlight.lock');

/** Returns the function that unlocks it. */
export function lockFolder(folder: string): () => void {
  // Node has no file locks, but SQLite's are portable, so an empty database serves as one.
  const lock = openDatabase(lockFile(folder), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isStoreFailure(error) || error.code !== 'SQLITE_BUSY') throw error;
    throw new Error(`Another Rushlight server is already using the data folder ${folder}.`);
  }
  return () => lock.close();
}
