// Brings a database up to date. Its `user_version` is the number of migrations that it has had.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';

/** "Rush", in the file's header, so that another program's database is never taken for ours. */
export const APPLICATION_ID = 0x52757368;

export function readMigrations(folder: string): string[] {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort();
  return names.map((name, index) => {
    if (Number.parseInt(name, 10) !== index + 1) throw new Error(`The migration ${name} is out of sequence.`);
    return readFileSync(join(folder, name), 'utf8');
  });
}

/** All or nothing: a migration that fails leaves the database as the last release had it. */
export function migrate(database: Database, migrations: readonly string[], from: number): void {
  database
    .transaction(() => {
      for (const script of migrations.slice(from)) database.exec(script);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
