// Runs statements, and opens a transaction only when something is written, so that a batch of looks costs nothing.
import type { Database, Statement } from 'better-sqlite3';

type Parameter = string | number | Buffer | null;

/** Any failure of the database. It fails the whole batch, as SQLite may have rolled the transaction back. */
export function isStoreFailure(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_');
}

export class Sql {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement<Parameter[]>>();
  #savepoint: 'none' | 'wanted' | 'open' = 'none';

  constructor(database: Database) {
    this.#database = database;
  }

  row<Row>(text: string, ...parameters: Parameter[]): Row | undefined {
    return this.#prepare(text).get(...parameters) as Row | undefined;
  }

  rows<Row>(text: string, ...parameters: Parameter[]): Row[] {
    return this.#prepare(text).all(...parameters) as Row[];
  }

  /** Returns the id of the row inserted, if one was. */
  write(text: string, ...parameters: Parameter[]): number {
    if (!this.#database.inTransaction) this.#prepare('BEGIN IMMEDIATE').run();
    if (this.#savepoint === 'wanted') {
      this.#prepare('SAVEPOINT attempt').run();
      this.#savepoint = 'open';
    }
    return Number(this.#prepare(text).run(...parameters).lastInsertRowid);
  }

  /** Runs `work`, takes back what it wrote if it throws, and says whether it wrote anything. */
  attempt(work: () => void): boolean {
    const hasWritten = (): boolean => this.#savepoint === 'open' && this.#database.inTransaction;
    this.#savepoint = 'wanted';
    try {
      work();
      return hasWritten();
    } catch (error) {
      if (hasWritten()) this.#prepare('ROLLBACK TO attempt').run();
      throw error;
    } finally {
      const mustRelease = hasWritten();
      this.#savepoint = 'none';
      if (mustRelease) this.#prepare('RELEASE attempt').run();
    }
  }

  /** Says whether there was anything to commit. */
  commit(): boolean {
    if (!this.#database.inTransaction) return false;
    this.#prepare('COMMIT').run();
    return true;
  }

  rollBack(): void {
    if (this.#database.inTransaction) this.#prepare('ROLLBACK').run();
  }

  #prepare(text: string): Statement<Parameter[]> {
    let statement = this.#statements.get(text);
    if (!statement) {
      statement = this.#database.prepare<Parameter[]>(text);
      this.#statements.set(text, statement);
    }
    return statement;
  }
}
