// What typed commands have thrown away. Each belongs to one account, and every query here names that account.

import type { Fact } from '../engine/fact.ts';
import { factsAsJson, factsFromJson } from '../engine/fact-rows.ts';
import type { Pin } from './games.ts';
import type { Sql } from './sql.ts';

export interface NewDiscard extends Pin {
  /** A game as it was before it was restarted, or before the account left it for good; or a save. */
  readonly kind: 'restarted' | 'left' | 'save';
  /** A save's name, or a game's code. */
  readonly name: string;
  /** The game that it goes back into. With none, it comes back as a private copy. */
  readonly game: number | null;
  readonly at: number;
}

export interface Discard extends NewDiscard {
  readonly id: number;
}

export class Discards {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** An account's discards, the newest first. */
  of(account: number): Discard[] {
    const select = `SELECT id, kind, name, game, world_id AS worldId, title, world_hash AS worldHash, at
      FROM discards WHERE account = ? ORDER BY id DESC`;
    return this.#sql.rows(select, account);
  }

  facts(account: number, id: number): Fact[] {
    return factsFromJson(this.#sql.value('SELECT facts FROM discards WHERE account = ? AND id = ?', account, id));
  }

  /**
   * Stores a discard, and returns its id. Past `most` of its kind, the smallest is deleted, so that a command repeated
   * by mistake cannot push out the game that it first threw away.
   */
  add(account: number, discard: NewDiscard, facts: readonly Fact[], most: number): number {
    const { kind, name, game, worldId, title, worldHash, at } = discard;
    const surplus = `SELECT id FROM discards WHERE account = ? AND kind = ?
      ORDER BY octet_length(facts) DESC, id DESC LIMIT -1 OFFSET ?`;
    this.#sql.write(`DELETE FROM discards WHERE id IN (${surplus})`, account, kind, most - 1);
    const insert = 'INSERT INTO discards VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)';
    return this.#sql.write(insert, account, kind, name, game, worldId, title, worldHash, at, factsAsJson(facts));
  }

  delete(account: number, id: number): void {
    this.#sql.write('DELETE FROM discards WHERE account = ? AND id = ?', account, id);
  }

  /** Makes the discards of those who left a game come back as private copies, once that game has been replaced. */
  detachLeavers(game: number): void {
    this.#sql.write("UPDATE discards SET game = NULL WHERE game = ? AND kind = 'left'", game);
  }
}
