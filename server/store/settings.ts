// The values that a database has one of.
import type { Sql } from './sql.ts';

/** `event_ids` is the highest id that an event may have been given. */
type Name = 'motd' | 'database' | 'name_key' | 'event_ids';

export class Settings {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** A setting's value, which is '' until it is set. */
  get(name: Name): string {
    return this.#sql.row<{ value: string }>('SELECT value FROM settings WHERE name = ?', name)?.value ?? '';
  }

  set(name: Name, value: string): void {
    this.#sql.write('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, value);
  }
}
