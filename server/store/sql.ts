// Runs statements, and opens a transaction only when something is written, so that a batch of looks costs nothing.
import type { Database, Statement } from 'better-sqlite3';
import { APPLICATION_ID } from './migrate.ts';

/** An object holds named parameters. */
type Parameter = string | number | Uint8Array | null | Readonly<Record<string, string | number>>;

/** A statement that is run for many rows at once, as most of a small write's cost is in running one at all. */
export interface BulkWrite {
  readonly columns: number;
  readonly mostRows: number;
  text(rows: number): string;
}

/** Any failure of the database. It fails the whole batch, as SQLite may have rolled the transaction back. */
export function isStoreFailure(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_');
}

export class Sql {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement<Parameter[]>>();
  /** The parameters of all the rows that `writeSoon` has yet to write. */
  #waiting: Map<BulkWrite, Parameter[]> | undefined;
  #savepoint: 'none' | 'wanted' | 'open' = 'none';

  constructor(database: Database) {
    this.#database = database;
  }

  row<Row>(text: string, ...parameters: Parameter[]): Row | undefined {
    this.#catchUp();
    return this.#prepare(text).get(...parameters) as Row | undefined;
  }

  rows<Row>(text: string, ...parameters: Parameter[]): Row[] {
    this.#catchUp();
    return this.#prepare(text).all(...parameters) as Row[];
  }

  /** The one value of a query that is sure to give a row. */
  value<Value>(text: string, ...parameters: Parameter[]): Value {
    return this.values<Value>(text, ...parameters)[0] as Value;
  }

  /** The values of a query that selects one column. */
  values<Value>(text: string, ...parameters: Parameter[]): Value[] {
    this.#catchUp();
    return this.#prepare(text)
      .pluck()
      .all(...parameters) as Value[];
  }

  /** Returns the id of the row inserted, if one was. */
  write(text: string, ...parameters: Parameter[]): number {
    this.#catchUp();
    this.#begin();
    if (this.#savepoint === 'wanted') {
      this.#prepare('SAVEPOINT attempt').run();
      this.#savepoint = 'open';
    }
    return Number(this.#prepare(text).run(...parameters).lastInsertRowid);
  }

  /** The row is written before any other statement runs, and so before the commit. Within an attempt, that is at once. */
  writeSoon(bulk: BulkWrite, ...row: Parameter[]): void {
    if (this.#savepoint !== 'none') return void this.write(bulk.text(1), ...row);
    this.#waiting ??= new Map();
    const parameters = this.#waiting.get(bulk);
    if (parameters) parameters.push(...row);
    else this.#waiting.set(bulk, row);
  }

  /** `parameters` are those of all the rows, one after another. */
  writeAll({ columns, mostRows, text }: BulkWrite, parameters: readonly Parameter[]): void {
    for (let start = 0; start < parameters.length; start += columns * mostRows) {
      const some = parameters.slice(start, start + columns * mostRows);
      this.write(text(some.length / columns), ...some);
    }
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
    this.#catchUp();
    if (!this.#database.inTransaction) return false;
    try {
      this.#prepare('COMMIT').run();
    } catch (error) {
      if (isStoreFailure(error) && /^SQLITE_(?:IOERR|FULL|NOMEM)/.test(error.code)) this.#eraseFailedCommit();
      throw error;
    }
    return true;
  }

  rollBack(): void {
    this.#waiting = undefined;
    if (this.#database.inTransaction) this.#prepare('ROLLBACK').run();
  }

  #begin(): void {
    if (!this.#database.inTransaction) this.#prepare('BEGIN IMMEDIATE').run();
  }

  #catchUp(): void {
    const waiting = this.#waiting;
    if (!waiting) return;
    this.#waiting = undefined;
    // These rows belong to earlier attempts, so they must not be taken back with one that is under way.
    const savepoint = this.#savepoint;
    this.#savepoint = 'none';
    for (const [bulk, parameters] of waiting) this.writeAll(bulk, parameters);
    this.#savepoint = savepoint;
  }

  /**
   * A commit that failed late, as at fsync, lies whole at the end of the log, where recovery from a crash would take it
   * for done. The next write goes over it and breaks its checksums, even if that write cannot be synced either. A log
   * that holds nothing else is emptied instead, as nothing is written to one whose header cannot be synced.
   */
  #eraseFailedCommit(): void {
    const failsToSync = (pragma: string): boolean => {
      try {
        this.#database.pragma(pragma);
        return false;
      } catch (error) {
        return isStoreFailure(error) && error.code === 'SQLITE_IOERR_FSYNC';
      }
    };
    this.rollBack();
    if (failsToSync(`application_id = ${APPLICATION_ID}`)) failsToSync('wal_checkpoint(TRUNCATE)');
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
