// Takes a deleted account's name out of the rows that outlast it.

import type { Fact } from '../engine/fact.ts';
import { factsAsJson, factsFromJson } from '../engine/fact-rows.ts';
import type { Account } from './accounts.ts';
import type { Sql } from './sql.ts';

export interface Erasure {
  readonly account: number;
  readonly name: string;
  /** Games, saves and discards are looked through together, by their ids. */
  readonly doneUpTo: number;
}

const SNAPSHOT_TABLES = ['saves', 'discards'] as const;

/** The name of the SQL function that does what `withoutName` does. */
export const WITHOUT_NAME = 'without_name';

/** For each table, the columns that can hold the name, and the test of whether a row is about its account. */
const RECORDS = {
  reports: { columns: ['reporter', 'subject', 'text', 'closed_by'], test: '@name IN (reporter, subject, closed_by)' },
  notes: { columns: ['player', 'text'], test: 'player = @name' },
  restrictions: { columns: ['admin', 'reason'], test: 'admin = @name OR account = @account' },
  admin_acts: {
    columns: ['admin', 'subject'],
    test: `admin = @name OR subject || ' ' LIKE @name || ' %' OR subject LIKE @name || '/%'
      OR subject LIKE '%(' || @name || ')%' OR subject LIKE '%(' || @name || '/%'`,
  },
  kept_events: {
    columns: ['event'],
    test: `event ->> '$.chat.speaker' = @name OR event ->> 'alert' LIKE @name || ' %'`,
  },
};

export class Erasures {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Does the small tables at once. Games and saves are left for `next`, if the account has ever played. */
  begin({ id: account, name }: Account): void {
    for (const [table, { columns, test }] of Object.entries(RECORDS)) {
      const erased = (column: string): string =>
        // A name may also be a key in the JSON, or a word such as "chat", so only the fields that hold text are changed.
        column === 'event'
          ? ['text', 'alert', 'chat.speaker'].reduce(
              (json, path) => `json_replace(${json}, '$.${path}', ${WITHOUT_NAME}(event ->> '$.${path}', @name))`,
              column,
            )
          : `${WITHOUT_NAME}(${column}, @name)`;
      const assignments = columns.map((column) => `${column} = ${erased(column)}`).join(', ');
      this.#sql.write(`UPDATE ${table} SET ${assignments} WHERE ${test}`, { name, account });
    }
    this.#sql.write(
      'INSERT INTO erasures (account, name) SELECT DISTINCT account, ? FROM progress WHERE account = ?',
      name,
      account,
    );
  }

  /** Gives an author's worlds new ids in other players' games, saves and progress. A prefix ends in a slash. */
  renameWorlds(from: string, to: string): void {
    const renamed = (column: string): string => `${column} = @to || substr(${column}, length(@from) + 1)`;
    const isTheirs = (column: string): string => `substr(${column}, 1, length(@from)) = @from`;
    // A save is named after its world, unless it is given a name.
    for (const table of SNAPSHOT_TABLES)
      this.#sql.write(`UPDATE OR IGNORE ${table} SET ${renamed('name')} WHERE ${isTheirs('name')}`, { from, to });
    for (const table of ['games', 'progress', 'removed_worlds', ...SNAPSHOT_TABLES])
      this.#sql.write(`UPDATE ${table} SET ${renamed('world_id')} WHERE ${isTheirs('world_id')}`, { from, to });
  }

  next(): Erasure | undefined {
    return this.#sql.row('SELECT account, name, done_up_to AS doneUpTo FROM erasures LIMIT 1');
  }

  /** The games, among the next `count` ids, in whose records the name may stand. */
  gamesNaming({ name, doneUpTo }: Erasure, count: number): number[] {
    const select = `SELECT DISTINCT game FROM facts
      WHERE game > ? AND game <= ? AND property GLOB '$*' AND instr(value, ?)`;
    return this.#sql.values(select, doneUpTo, doneUpTo + count, name);
  }

  /** Changes the facts of the saves and discards, among the next `count` ids, in which the name may stand. */
  changeSnapshots({ name, doneUpTo }: Erasure, count: number, change: (fact: Fact) => Fact): void {
    for (const table of SNAPSHOT_TABLES) {
      const select = `SELECT id, facts FROM ${table} WHERE id > ? AND id <= ? AND instr(facts, ?)`;
      for (const { id, facts } of this.#sql.rows<{ id: number; facts: string }>(
        select,
        doneUpTo,
        doneUpTo + count,
        name,
      ))
        this.#sql.write(
          `UPDATE ${table} SET facts = ? WHERE id = ?`,
          factsAsJson(factsFromJson(facts).map(change)),
          id,
        );
    }
  }

  /** Notes that the next `count` ids are done. After the last of them, the erasure itself is erased. */
  advance({ account, doneUpTo }: Erasure, count: number): void {
    const firstIds = ['games', ...SNAPSHOT_TABLES].map(
      (table) => `SELECT min(id) AS id FROM ${table} WHERE id > @done`,
    );
    const next = this.#sql.value<number | null>(`SELECT min(id) FROM (${firstIds.join(' UNION ALL ')})`, {
      done: doneUpTo + count,
    });
    if (next === null) this.#sql.write('DELETE FROM erasures WHERE account = ?', account);
    else this.#sql.write('UPDATE erasures SET done_up_to = ? WHERE account = ?', next - 1, account);
  }
}
