import type { Fact } from '../engine/fact.ts';
import { factsAsJson, factsFromJson } from '../engine/fact-rows.ts';
import type { Pin } from './games.ts';
import type { Sql } from './sql.ts';

export interface Save extends Pin {
  readonly name: string;
  readonly savedAt: number;
}

const COLUMNS = 'name, world_id AS worldId, title, world_hash AS worldHash, saved_at AS savedAt';

export class Saves {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** An account's saves, the newest first. */
  of(account: number): Save[] {
    return this.#sql.rows(`SELECT ${COLUMNS} FROM saves WHERE account = ? ORDER BY saved_at DESC, id DESC`, account);
  }

  facts(account: number, name: string): Fact[] {
    return factsFromJson(this.#sql.value('SELECT facts FROM saves WHERE account = ? AND name = ?', account, name));
  }

  /** Stores a save, in place of any with the same name. */
  put(account: number, { name, worldId, title, worldHash, savedAt }: Save, facts: readonly Fact[]): void {
    const insert = `INSERT OR REPLACE INTO saves (account, name, world_id, title, world_hash, saved_at, facts)
      VALUES (?, ?, ?, ?, ?, ?, ?)`;
    this.#sql.write(insert, account, name, worldId, title, worldHash, savedAt, factsAsJson(facts));
  }

  delete(account: number, name: string): void {
    this.#sql.write('DELETE FROM saves WHERE account = ? AND name = ?', account, name);
  }
}
