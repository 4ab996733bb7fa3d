// The state of each game, a row for each fact, so that a command writes only what it changed.

import type { Fact } from '../engine/fact.ts';
import { factsFromJson, PLACE, rowOf, rowsOf } from '../engine/fact-rows.ts';
import type { BulkWrite, Sql } from './sql.ts';

const UPSERT: BulkWrite = {
  columns: 5,
  mostRows: 32,
  text: (rows) => `INSERT INTO facts VALUES ${'(?, ?, ?, ?, ?), '.repeat(rows - 1)}(?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET value = excluded.value, arrival = excluded.arrival`,
};

export class Facts {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  of(game: number): Fact[] {
    // One row of JSON crosses from SQLite several times as fast as a row for each fact.
    const select = 'SELECT json_group_array(json_array(entity, property, value, arrival)) FROM facts WHERE game = ?';
    return factsFromJson(this.#sql.value(select, game));
  }

  /** Stores all the facts of a game that has none yet. */
  writeAll(game: number, facts: readonly Fact[]): void {
    const parameters: (string | number | null)[] = [];
    for (const row of rowsOf(facts)) parameters.push(game, ...row);
    this.#sql.writeAll(UPSERT, parameters);
  }

  write(game: number, fact: Fact): void {
    const row = rowOf(fact);
    if (row) this.#sql.writeSoon(UPSERT, game, ...row);
    else {
      const remove = 'DELETE FROM facts WHERE game = ? AND entity = ? AND property = ?';
      this.#sql.write(remove, game, fact.entity, fact.property ?? PLACE);
    }
  }
}
