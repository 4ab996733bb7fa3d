// What is set while the server runs, rather than by a flag.
import type { Sql } from './sql.ts';

type Name = 'motd';

export class Settings {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** It is '' until it is set. */
  get(name: Name): string {
    return this.#sql.row<{ value: string }>('SELECT value FROM settings WHERE name = ?', name)?.value ?? '';
  }

  set(name: Name, value: string): void {
    this.#sql.write('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, value);
  }
}
