// What players have reported to the admins.
import type { Sql } from './sql.ts';

export interface NewReport {
  readonly at: number;
  readonly reporter: string;
  readonly subject: string;
  readonly text: string;
  readonly place: string;
}

export interface StoredReport extends NewReport {
  readonly id: number;
  readonly closedBy: string | null;
}

const SELECT = 'SELECT id, at, reporter, subject, text, place, closed_by AS closedBy FROM reports';

export class Reports {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Returns its number. */
  add({ at, reporter, subject, text, place }: NewReport): number {
    const insert = 'INSERT INTO reports (at, reporter, subject, text, place) VALUES (?, ?, ?, ?, ?)';
    return this.#sql.write(insert, at, reporter, subject, text, place);
  }

  byId(id: number): StoredReport | undefined {
    return this.#sql.row(`${SELECT} WHERE id = ?`, id);
  }

  /** The open ones first, and then the newest. */
  page(offset: number, most: number): StoredReport[] {
    return this.#sql.rows(`${SELECT} ORDER BY closed_by IS NOT NULL, id DESC LIMIT ? OFFSET ?`, most, offset);
  }

  count(): number {
    return this.#count('');
  }

  countOpen(reporter?: string): number {
    return reporter === undefined
      ? this.#count('WHERE closed_by IS NULL')
      : this.#count('WHERE closed_by IS NULL AND reporter = ?', reporter);
  }

  close(id: number, admin: string): void {
    this.#sql.write('UPDATE reports SET closed_by = ? WHERE id = ?', admin, id);
  }

  #count(condition: string, ...values: string[]): number {
    return this.#sql.value(`SELECT count(*) FROM reports ${condition}`, ...values);
  }
}
