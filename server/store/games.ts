// Games and their members.
import type { Sql } from './sql.ts';

/** The version of a world that a game or a save was made with. */
export interface Pin {
  readonly worldId: string;
  readonly title: string;
  readonly worldHash: string;
}

export interface StoredGame extends Pin {
  readonly id: number;
  readonly code: string;
  readonly isPublic: 0 | 1;
  readonly isWon: 0 | 1;
  readonly quietSince: number | null;
}

export interface Member {
  readonly account: number;
  readonly name: string;
}

/** What is known of a member without opening their game. */
export interface Standing {
  readonly roomName: string;
  readonly isStuck: 0 | 1;
}

/** What the lobby shows a member of their own game. */
export interface OwnGame extends StoredGame, Whereabouts {
  readonly playedAt: number;
  readonly playedMs: number;
  readonly hints: number;
}

export interface Whereabouts {
  readonly roomName: string;
  readonly roomsSeen: number;
  readonly rooms: number;
}

const COLUMNS = `games.id, code, world_id AS worldId, title, world_hash AS worldHash, is_public AS isPublic,
  is_won AS isWon, quiet_since AS quietSince`;

export class Games {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  byId(id: number): StoredGame | undefined {
    return this.#sql.row(`SELECT ${COLUMNS} FROM games WHERE id = ?`, id);
  }

  byCode(code: string): StoredGame | undefined {
    return this.#sql.row(`SELECT ${COLUMNS} FROM games WHERE code = ?`, code);
  }

  /** The public game that newcomers to a world join. */
  open(worldId: string): StoredGame | undefined {
    return this.#sql.row(`SELECT ${COLUMNS} FROM games WHERE world_id = ? AND is_open`, worldId);
  }

  /** The most recently played first. */
  of(account: number): OwnGame[] {
    const select = `SELECT ${COLUMNS}, played_at AS playedAt, played_ms AS playedMs, hints, room_name AS roomName,
      rooms_seen AS roomsSeen, rooms FROM members JOIN games ON games.id = game
      WHERE account = ? ORDER BY played_at DESC, members.id DESC`;
    return this.#sql.rows(select, account);
  }

  /** A new public game becomes the open one, in place of any other. */
  create(code: string, { worldId, title, worldHash }: Pin, isPublic: boolean): StoredGame {
    if (isPublic) this.#sql.write('UPDATE games SET is_open = 0 WHERE world_id = ? AND is_open', worldId);
    const insert =
      'INSERT INTO games (code, world_id, title, world_hash, is_public, is_open) VALUES (?, ?, ?, ?, ?, ?)';
    const flag = Number(isPublic);
    return this.byId(this.#sql.write(insert, code, worldId, title, worldHash, flag, flag)) as StoredGame;
  }

  /** Empties a game, for other facts on this version of its world. */
  reset(id: number, { title, worldHash }: Pin): void {
    this.#sql.write('DELETE FROM facts WHERE game = ?', id);
    this.#sql.write('UPDATE games SET title = ?, world_hash = ?, is_won = 0 WHERE id = ?', title, worldHash, id);
  }

  /** Notes that an account was put out of a game, which has a new code from now on. */
  shutOut(id: number, account: number, newCode: string): void {
    this.#sql.write('INSERT OR IGNORE INTO put_out VALUES (?, ?)', id, account);
    this.#sql.write('INSERT OR REPLACE INTO old_codes SELECT code, id FROM games WHERE id = ?', id);
    this.#sql.write('UPDATE games SET code = ? WHERE id = ?', newCode, id);
  }

  byOldCode(code: string): StoredGame | undefined {
    return this.#sql.row(`SELECT ${COLUMNS} FROM games WHERE id = (SELECT game FROM old_codes WHERE code = ?)`, code);
  }

  wasPutOut(game: number, account: number): boolean {
    return this.#sql.row('SELECT 1 FROM put_out WHERE game = ? AND account = ?', game, account) !== undefined;
  }

  setQuietSince(id: number, time: number | null): void {
    this.#sql.write('UPDATE games SET quiet_since = ? WHERE id = ?', time, id);
  }

  /** Adds the time since this was last called, up to `mostMs`. */
  addPlayTime(id: number, now: number, mostMs: number): void {
    const update = `UPDATE games SET played_ms = played_ms + max(0, min(? - played_until, ?)), played_until = ?
      WHERE id = ? AND NOT is_won`;
    this.#sql.write(update, now, mostMs, now, id);
  }

  countHint(id: number): void {
    this.#sql.write('UPDATE games SET hints = hints + 1 WHERE id = ? AND NOT is_won', id);
  }

  forgetTimeAndHints(id: number): void {
    this.#sql.write('UPDATE games SET played_ms = 0, hints = 0 WHERE id = ?', id);
  }

  markWon(id: number): void {
    this.#sql.write('UPDATE games SET is_won = 1, is_open = 0 WHERE id = ?', id);
    this.#sql.write('UPDATE members SET is_stuck = 0 WHERE game = ? AND is_stuck', id);
  }

  /** Newcomers to its world will get a fresh game. Its members keep it. */
  closeToNewcomers(id: number): void {
    this.#sql.write('UPDATE games SET is_open = 0 WHERE id = ?', id);
  }

  delete(id: number): void {
    this.#sql.write('DELETE FROM games WHERE id = ?', id);
  }

  /** The earliest first, who owns a private game. */
  members(game: number): Member[] {
    const select = `SELECT account, name FROM members JOIN accounts ON accounts.id = account
      WHERE game = ? ORDER BY members.id`;
    return this.#sql.rows(select, game);
  }

  /** The names of the earliest members, and how many there are in all. */
  firstMembers(game: number, most: number): { members: string[]; memberCount: number } {
    const select = `SELECT name, count(*) OVER () AS total FROM members JOIN accounts ON accounts.id = account
      WHERE game = ? ORDER BY members.id LIMIT ?`;
    const rows = this.#sql.rows<{ name: string; total: number }>(select, game, most);
    return { members: rows.map(({ name }) => name), memberCount: rows[0]?.total ?? 0 };
  }

  isMember(game: number, account: number): boolean {
    return this.standing(game, account) !== undefined;
  }

  standing(game: number, account: number): Standing | undefined {
    const select = 'SELECT room_name AS roomName, is_stuck AS isStuck FROM members WHERE game = ? AND account = ?';
    return this.#sql.row(select, game, account);
  }

  setStuck(game: number, account: number, isStuck: boolean): void {
    this.#sql.write('UPDATE members SET is_stuck = ? WHERE game = ? AND account = ?', Number(isStuck), game, account);
  }

  setRoomName(game: number, account: number, name: string): void {
    this.#sql.write(
      'UPDATE members SET room_name = substr(?, 1, 200) WHERE game = ? AND account = ?',
      name,
      game,
      account,
    );
  }

  setLeader(game: number, account: number, leader: number | null): void {
    this.#sql.write('UPDATE members SET leader = ? WHERE game = ? AND account = ?', leader, game, account);
  }

  followers(game: number): { readonly account: number; readonly leader: number }[] {
    return this.#sql.rows('SELECT account, leader FROM members WHERE game = ? AND leader IS NOT NULL', game);
  }

  /** Makes them a member, if they are not one. */
  markPlayed(game: number, account: number, now: number, { roomName, roomsSeen, rooms }: Whereabouts): void {
    const upsert = `INSERT INTO members (game, account, played_at, room_name, rooms_seen, rooms)
      VALUES (?, ?, ?, substr(?, 1, 200), ?, ?) ON CONFLICT (game, account) DO UPDATE SET played_at = excluded.played_at,
      room_name = excluded.room_name, rooms_seen = excluded.rooms_seen, rooms = excluded.rooms`;
    this.#sql.write(upsert, game, account, now, roomName, roomsSeen, rooms);
  }

  removeMember(game: number, account: number): void {
    this.#sql.write('DELETE FROM members WHERE game = ? AND account = ?', game, account);
    this.#sql.write('UPDATE accounts SET current_game = NULL WHERE id = ? AND current_game = ?', account, game);
  }
}
