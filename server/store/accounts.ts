// Accounts, and whom each ignores.

import { fold } from '../world/text.ts';
import { skeletonOf } from './skeleton.ts';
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
  /** Where it last signed in from. */
  readonly address: string | null;
}

const restricted = (kind: 'mute' | 'ban'): string =>
  `EXISTS (SELECT 1 FROM restrictions WHERE account = accounts.id AND kind = '${kind}')`;

const SELECT = `SELECT id, name, password_hash AS passwordHash, is_guest AS isGuest, is_admin AS isAdmin,
  ${restricted('mute')} AS isMuted, ${restricted('ban')} AS isBanned, preferences, current_game AS currentGame,
  address FROM accounts`;

const IS_IDLE_GUEST = `is_guest AND seen_at < ? AND NOT ${restricted('ban')}`;

export class Accounts {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  byId(id: number): Account | undefined {
    return this.#sql.row(`${SELECT} WHERE id = ?`, id);
  }

  /** Whatever its case and its accents. */
  byName(name: string): Account | undefined {
    return this.#sql.row(`${SELECT} WHERE folded_name = ?`, fold(name.normalize()));
  }

  lookingLike(name: string): Account | undefined {
    return this.#sql.row(`${SELECT} WHERE skeleton = ?`, skeletonOf(name));
  }

  /** Whatever its case and its accents. */
  startingWith(prefix: string, most: number): Account[] {
    const select = `${SELECT} WHERE folded_name >= ? AND folded_name < ? ORDER BY folded_name LIMIT ?`;
    return this.#sql.rows(select, fold(prefix), `${fold(prefix)}\u{10ffff}`, most);
  }

  /** Those who last signed in from an address, but for admins and for one name: how many, and the names of a few. */
  sharingAddress(address: string, butName: string, most: number): { count: number; names: string[] } {
    const from = 'FROM accounts WHERE address = ? AND name <> ? AND NOT is_admin';
    return {
      count: this.#sql.value(`SELECT count(*) ${from}`, address, butName),
      names: this.#sql.values(`SELECT name ${from} ORDER BY id DESC LIMIT ?`, address, butName, most),
    };
  }

  adminIds(): number[] {
    return this.#sql.rows<{ id: number }>('SELECT id FROM accounts WHERE is_admin').map(({ id }) => id);
  }

  /** A banned guest is never among them, as the ban would go too. */
  idleGuests(seenBefore: number, most: number): Account[] {
    return this.#sql.rows(`${SELECT} WHERE ${IS_IDLE_GUEST} LIMIT ?`, seenBefore, most);
  }

  /** Idle guests who have nothing to lose. */
  emptyGuests(seenBefore: number, most: number): Account[] {
    const haveNothing = ['progress', 'members', 'saves', 'kept_events'].map(
      (table) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE account = accounts.id)`,
    );
    return this.#sql.rows(`${SELECT} WHERE ${[IS_IDLE_GUEST, ...haveNothing].join(' AND ')} LIMIT ?`, seenBefore, most);
  }

  create(name: string, passwordHash: string, isGuest: boolean, now: number): Account {
    const insert = `INSERT INTO accounts (name, folded_name, skeleton, password_hash, is_guest, seen_at)
      VALUES (?, ?, ?, ?, ?, ?)`;
    const names = [name.normalize(), fold(name.normalize()), skeletonOf(name)];
    return this.byId(this.#sql.write(insert, ...names, passwordHash, Number(isGuest), now)) as Account;
  }

  /** A guest who is given a password is a guest no more. */
  setPassword(id: number, passwordHash: string): void {
    this.#sql.write('UPDATE accounts SET password_hash = ?, is_guest = 0 WHERE id = ?', passwordHash, id);
    this.dropResetCode(id);
  }

  /** The hash of an account's reset code, if that was made recently enough. */
  resetCode(id: number, madeSince: number): string | undefined {
    const select = 'SELECT hash FROM reset_codes WHERE account = ? AND made_at >= ?';
    return this.#sql.row<{ hash: string }>(select, id, madeSince)?.hash;
  }

  setResetCode(id: number, hash: string, now: number): void {
    this.#sql.write('INSERT OR REPLACE INTO reset_codes VALUES (?, ?, ?)', id, hash, now);
  }

  dropResetCode(id: number): void {
    this.#sql.write('DELETE FROM reset_codes WHERE account = ?', id);
  }

  setAdmin(id: number, isAdmin: boolean): void {
    this.#sql.write('UPDATE accounts SET is_admin = ? WHERE id = ?', Number(isAdmin), id);
  }

  setAddress(id: number, address: string): void {
    this.#sql.write('UPDATE accounts SET address = ? WHERE id = ?', address, id);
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

  ignoredBy(id: number): { id: number; name: string }[] {
    const select = 'SELECT id, name FROM ignores JOIN accounts ON id = ignored WHERE account = ? ORDER BY name';
    return this.#sql.rows(select, id);
  }

  setIgnoring(id: number, ignored: number, ignoring: boolean): void {
    if (ignoring) this.#sql.write('INSERT OR IGNORE INTO ignores VALUES (?, ?)', id, ignored);
    else this.#sql.write('DELETE FROM ignores WHERE account = ? AND ignored = ?', id, ignored);
  }
}
