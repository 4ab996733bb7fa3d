// The events that wait in the store until their player has received them.
import type { NumberedNews } from '../protocol/messages.ts';
import type { Sql } from './sql.ts';

export class KeptEvents {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The oldest first. */
  of(account: number): NumberedNews[] {
    return this.#sql
      .rows<{ event: string }>('SELECT event FROM kept_events WHERE account = ? ORDER BY id', account)
      .map(({ event }) => JSON.parse(event));
  }

  countChat(account: number): number {
    return this.#sql.value("SELECT count(*) FROM kept_events WHERE account = ? AND event ->> 'kind' = 'chat'", account);
  }

  add(account: number, event: NumberedNews): void {
    this.#sql.write('INSERT OR IGNORE INTO kept_events VALUES (?, ?, ?)', account, event.id, JSON.stringify(event));
  }

  /** Says whether any are left. */
  eraseUpTo(account: number, id: number): boolean {
    this.#sql.write('DELETE FROM kept_events WHERE account = ? AND id <= ?', account, id);
    return this.#sql.row('SELECT 1 FROM kept_events WHERE account = ?', account) !== undefined;
  }
}
