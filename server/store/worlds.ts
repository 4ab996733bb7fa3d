// The worlds that games and saves have pinned. Each is kept once, for as long as something refers to it.
import type { Sql } from './sql.ts';

export class Worlds {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  definition(hash: string): string | undefined {
    return this.#sql.row<{ definition: string }>('SELECT definition FROM worlds WHERE hash = ?', hash)?.definition;
  }

  /** The same in UTF-8, which is quicker to fetch and takes no room on the heap. */
  snapshot(hash: string): Buffer | undefined {
    const select = 'SELECT CAST(definition AS BLOB) AS bytes FROM worlds WHERE hash = ?';
    return this.#sql.row<{ bytes: Buffer }>(select, hash)?.bytes;
  }

  keep(hash: string, snapshot: Buffer): void {
    if (this.#sql.row('SELECT 1 FROM worlds WHERE hash = ?', hash)) return;
    this.#sql.write('INSERT INTO worlds VALUES (?, CAST(? AS TEXT))', hash, snapshot);
  }

  unused(): string[] {
    const select = `SELECT hash FROM worlds
      WHERE NOT EXISTS (SELECT 1 FROM games WHERE world_hash = hash)
        AND NOT EXISTS (SELECT 1 FROM saves WHERE world_hash = hash)`;
    return this.#sql.rows<{ hash: string }>(select).map(({ hash }) => hash);
  }

  delete(hash: string): void {
    this.#sql.write('DELETE FROM worlds WHERE hash = ?', hash);
  }
}
