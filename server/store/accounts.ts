// Accounts, and whom each ignores.
import type { Sql } from './sql.ts';

export interface Account {
  readonly id: number;
  readonly name: string;
  readonly passwordHash: string;
  readonly isGuest: 0 | 1;
  readonly isAdmin: 0 | 1;
  readonly isMuted: 0 | 1;
  readonly isBanned: 0 | 1;
  /** JSON. */
  readonly preferences: string;
  readonly currentGame: number | null;
}

export type Standing = 'is_admin' | 'is_muted' | 'is_banned';

const SELECT = `SELECT id, name, password_hash AS passwordHash, is_guest AS isGuest, is_admin AS isAdmin,
  is_muted AS isMuted, is_banned AS isBanned, preferences, current_game AS currentGame FROM accounts`;

export class Accounts {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  byId(id: number): Account | undefined {
    return this.#sql.row(`${SELECT} WHERE id = ?`, id);
  }

  /** Whatever its case. */
  byName(name: string): Account | undefined {
    return this.#sql.row(`${SELECT} WHERE name = ?`, name);
  }

  idleGuests(seenBefore: number, most: number): Account[] {
    return this.#sql.rows(`${SELECT} WHERE is_guest AND seen_at < ? LIMIT ?`, seenBefore, most);
  }

  create(name: string, passwordHash: string, isGuest: boolean, now: number): Account {
    const insert = 'INSERT INTO accounts (name, password_hash, is_guest, seen_at) VALUES (?, ?, ?, ?)';
    return this.byId(this.#sql.write(insert, name, passwordHash, Number(isGuest), now)) as Account;
  }

  /** A guest who is given a password is a guest no more. */
  setPassword(id: number, passwordHash: string): void {
    this.#sql.write('UPDATE accounts SET password_hash = ?, is_guest = 0 WHERE id = ?', passwordHash, id);
  }

  setStanding(id: number, standing: Standing, value: boolean): void {
    this.#sql.write(`UPDATE accounts SET ${standing} = ? WHERE id = ?`, Number(value), id);
  }

  setPreferences(id: number, json: string): void {
    this.#sql.write('UPDATE accounts SET preferences = ? WHERE id = ?', json, id);
  }

  setCurrentGame(id: number, game: number | null): void {
    this.#sql.write('UPDATE accounts SET current_game = ? WHERE id = ?', game, id);
  }

  markSeen(id: number, now: number): void {
    this.#sql.write('UPDATE accounts SET seen_at = ? WHERE id = ?', now, id);
  }

  delete(id: number): void {
    this.#sql.write('DELETE FROM accounts WHERE id = ?', id);
  }

  keepNotice(id: number, text: string): void {
    this.#sql.write('INSERT INTO kept_notices (account, text) VALUES (?, ?)', id, text);
  }

  /** Oldest first. They are kept no longer. */
  takeNotices(id: number): string[] {
    const rows = this.#sql.rows<{ text: string }>('SELECT text FROM kept_notices WHERE account = ? ORDER BY id', id);
    if (rows.length > 0) this.#sql.write('DELETE FROM kept_notices WHERE account = ?', id);
    return rows.map(({ text }) => text);
  }

  ignoredBy(id: number): { id: number; name: string }[] {
    const select = 'SELECT id, name FROM ignores JOIN accounts ON id = ignored WHERE account = ? ORDER BY name';
    return this.#sql.rows(select, id);
  }

  setIgnoring(id: number, ignored: number, ignoring: boolean): void {
    if (ignoring) this.#sql.write('INSERT OR IGNORE INTO ignores VALUES (?, ?)', id, ignored);
    else this.#sql.write('DELETE FROM ignores WHERE account = ? AND ignored = ?', id, ignored);
  }
}
