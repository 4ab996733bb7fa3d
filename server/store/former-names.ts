// What holds for a name after its account is deleted. The name itself is not kept, only a keyed hash of it.

import { createHmac } from 'node:crypto';
import { fold } from '../world/text.ts';
import type { Account } from './accounts.ts';
import type { Settings } from './settings.ts';
import type { Sql } from './sql.ts';

export class FormerNames {
  readonly #sql: Sql;
  readonly #settings: Settings;

  constructor(sql: Sql, settings: Settings) {
    this.#sql = sql;
    this.#settings = settings;
  }

  /** Call this before the account and its drafts are deleted. */
  retire({ id, name }: Account): void {
    const hash = this.#hash(name);
    this.#sql.write('UPDATE restrictions SET account = NULL, name_hash = ? WHERE account = ?', hash, id);
    this.#sql.write('INSERT OR IGNORE INTO ignored_names SELECT ?, account FROM ignores WHERE ignored = ?', hash, id);
    const ifAuthor = 'WHERE id = ? AND (spent_revision OR EXISTS (SELECT 1 FROM drafts WHERE account = accounts.id))';
    this.#sql.write(`INSERT OR IGNORE INTO former_authors SELECT ? FROM accounts ${ifAuthor}`, hash, id);
  }

  /** Puts a new account under whatever held for its name. Returns the accounts that now ignore it. */
  inherit({ id, name }: Account): number[] {
    const hash = this.#hash(name);
    this.#sql.write(
      'UPDATE restrictions SET account = ?, name_hash = NULL WHERE account IS NULL AND name_hash = ?',
      id,
      hash,
    );
    const ignorers = this.#sql.values<number>('SELECT account FROM ignored_names WHERE name_hash = ?', hash);
    for (const account of ignorers) this.#sql.write('INSERT INTO ignores VALUES (?, ?)', account, id);
    if (ignorers.length > 0) this.#sql.write('DELETE FROM ignored_names WHERE name_hash = ?', hash);
    return ignorers;
  }

  wasAnAuthors(name: string): boolean {
    return this.#sql.row('SELECT 1 FROM former_authors WHERE name_hash = ?', this.#hash(name)) !== undefined;
  }

  #hash(name: string): string {
    return createHmac('sha256', this.#settings.get('name_key')).update(fold(name)).digest('hex');
  }
}
