// The record of what admins have done.
import type { Sql } from './sql.ts';

export interface AdminAct {
  readonly at: number;
  readonly admin: string;
  readonly act: string;
  readonly subject: string;
}

export class AdminLog {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  record({ at, admin, act, subject }: AdminAct): void {
    this.#sql.write('INSERT INTO admin_acts (at, admin, act, subject) VALUES (?, ?, ?, ?)', at, admin, act, subject);
  }

  /** The newest first. */
  page(offset: number, most: number): AdminAct[] {
    const select = 'SELECT at, admin, act, subject FROM admin_acts ORDER BY id DESC LIMIT ? OFFSET ?';
    return this.#sql.rows(select, most, offset);
  }

  count(): number {
    return this.#sql.value('SELECT count(*) FROM admin_acts');
  }

  /** The oldest first. */
  all(): AdminAct[] {
    return this.#sql.rows('SELECT at, admin, act, subject FROM admin_acts ORDER BY id');
  }
}
