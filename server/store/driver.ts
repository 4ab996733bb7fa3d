// Opens a SQLite file. The driver loads its native part only then, so this is where an install that lacks it shows.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Database from 'better-sqlite3';

export function openDatabase(file: string, options: Database.Options): Database.Database {
  try {
    return new Database(file, options);
  } catch (error) {
    const isUnbuilt = error instanceof Error && error.message.startsWith('Could not locate the bindings file');
    if (!isUnbuilt && (error as NodeJS.ErrnoException).code !== 'ERR_DLOPEN_FAILED') throw error;
    // The driver's install script is run directly, as `npm rebuild` skips a script that the project has not allowed.
    const folder = join(createRequire(import.meta.url).resolve('better-sqlite3/package.json'), '..');
    throw new Error(
      `SQLite has not been built for Node ${process.versions.node}; to build it, run: npm run install --prefix "${folder}"`,
    );
  }
}
