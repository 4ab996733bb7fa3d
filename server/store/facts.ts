// The state of each game, a row for each fact, so that a command writes only what it changed.
import { type FactRow, factOf, PLACE, rowOf } from '../engine/fact-rows.ts';
import type { Fact } from '../engine/game.ts';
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
    type Row = { entity: FactRow[0]; property: FactRow[1]; value: FactRow[2]; arrival: FactRow[3] };
    return this.#sql
      .rows<Row>('SELECT entity, property, value, arrival FROM facts WHERE game = ?', game)
      .map(({ entity, property, value, arrival }) => factOf([entity, property, value, arrival]));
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
