// Looks a database over without writing to it, so that one that is damaged or not ours is left exactly as it is.
import { openDatabase } from './driver.ts';
import { APPLICATION_ID } from './migrate.ts';
import { isStoreFailure } from './sql.ts';

export function isDamage(error: unknown): error is Error {
  return isStoreFailure(error) && /^SQLITE_(?:CORRUPT|NOTADB)/.test(error.code);
}

export class DamageError extends Error {
  constructor(file: string, detail: string) {
    const cause = detail.replace(/^\*\*\*.*\n/, '').split('\n')[0];
    super(`The database ${file} is damaged (${cause}), and is left as it is. Use "rushlight restore" with a backup.`);
  }
}

/** Returns the number of migrations that it has had. `readEveryPage` takes time in proportion to its size. */
export function inspect(file: string, readEveryPage: boolean): number {
  const database = openDatabase(file, { readonly: true, fileMustExist: true });
  try {
    const tables = database.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    if (tables.length > 0 && database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new Error(`${file} is not a Rushlight database, and is left as it is.`);
    }
    for (const table of tables) database.prepare(`SELECT 1 FROM "${table}" LIMIT 1`).get();
    const verdict = readEveryPage ? String(database.pragma('quick_check(1)', { simple: true })) : 'ok';
    if (verdict !== 'ok') throw new DamageError(file, verdict);
    return Number(database.pragma('user_version', { simple: true }));
  } catch (error) {
    throw isDamage(error) ? new DamageError(file, error.message) : error;
  } finally {
    database.close();
  }
}
