// Opens the database in a data folder.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { asideName, copyDatabase } from './backup.ts';
import { openDatabase } from './driver.ts';
import { inspect } from './inspect.ts';
import { lockFile } from './lock.ts';
import { migrate, readMigrations } from './migrate.ts';
import { Store } from './store.ts';
import { upgradeFacts } from './upgrade-facts.ts';

/** Reading every page of a larger database would slow the start, so `serve` reads it in the background instead. */
const MOST_BYTES_READ_AT_START = 8 * 1024 * 1024;

/** The server's thread waits this long for `rushlight admin` to finish a write, before it fails the batch. */
const LOCK_WAIT_MS = 1000;

export const databaseFile = (folder: string): string => join(folder, 'rushlight.db');

/** The files in a data folder that SQLite holds open. */
export function filesInUse(folder: string): string[] {
  return [lockFile(folder), ...['', '-wal', '-shm'].map((suffix) => databaseFile(folder) + suffix)];
}

export const isCheckedAtStart = (file: string): boolean => statSync(file).size <= MOST_BYTES_READ_AT_START;

export function makeDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The data folder ${folder} cannot be written (${code}); choose another with --data.`);
  }
  for (const file of filesInUse(folder).filter(existsSync)) {
    try {
      accessSync(file, constants.R_OK | constants.W_OK);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Error(`${file} cannot be written (${code}); give it to the user who runs the server, as with chown.`);
    }
  }
}

/** For the holder of the folder's lock: makes the database if there is none, and migrates it if it is old. */
export function openStore(folder: string, migrationsFolder: string): Store {
  const file = databaseFile(folder);
  if (!existsSync(file)) closeSync(openSync(file, 'wx', 0o600));
  const migrations = readMigrations(migrationsFolder);
  const version = supportedVersion(file, migrations.length, isCheckedAtStart(file));
  const isOld = version < migrations.length;
  if (isOld && version > 0) copyDatabase(file, asideName(file, `version-${version}`));
  const database = connect(file);
  try {
    if (isOld) migrate(database, migrations, version);
    upgradeFacts(database);
    // An earlier release may have left what it deleted in the file's free pages.
    if (isOld && version > 0) database.exec('VACUUM');
  } catch (error) {
    database.close();
    throw error;
  }
  return new Store(database);
}

/** For a command that runs beside a server: the database must be there, and of this release. */
export function visitStore(folder: string, migrationsFolder: string): Store {
  const file = existingDatabase(folder);
  const latest = readMigrations(migrationsFolder).length;
  if (supportedVersion(file, latest, false) < latest) {
    throw new Error(`The database ${file} is from an older release. Start this release's server once to upgrade it.`);
  }
  return new Store(connect(file, 10 * LOCK_WAIT_MS));
}

export function existingDatabase(folder: string): string {
  const file = databaseFile(folder);
  if (!existsSync(file))
    throw new Error(`There is no database in ${folder}. Name the server's data folder with --data.`);
  return file;
}

function supportedVersion(file: string, latest: number, readEveryPage: boolean): number {
  const version = inspect(file, readEveryPage);
  if (version <= latest) return version;
  throw new Error(`The database ${file} is from a newer release of Rushlight. Upgrade Rushlight to open it.`);
}

function connect(file: string, lockWaitMs = LOCK_WAIT_MS): Database {
  const database = openDatabase(file, { timeout: lockWaitMs });
  database.pragma('journal_mode = WAL');
  // The driver reopens a WAL database as NORMAL, under which a commit may not survive a power cut.
  database.pragma('synchronous = FULL');
  // On macOS, a plain fsync stops at the drive's cache.
  database.pragma('fullfsync = ON');
  database.pragma('foreign_keys = ON');
  // A deleted account, and a message that has been read, must not stay in the file's free space.
  database.pragma('secure_delete = ON');
  // A statement that writes many rows keeps their pages as they were, which would otherwise go to a temporary file.
  database.pragma('temp_store = MEMORY');
  // A checkpoint holds up play, and busy players rewrite the same few pages, so rarer ones cost no more each.
  database.pragma('wal_autocheckpoint = 4000');
  return database;
}
