// What the players of a published world have told its author: in notes, by asking for hints, and by stopping.
import type { Note } from '../protocol/studio.ts';
import type { Sql } from './sql.ts';

/** How a game was last left. */
export interface Play {
  readonly game: number;
  readonly room: string;
  readonly isWon: 0 | 1;
}

export class FeedbackTables {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** As they were at the last save that had no errors. Nothing, for a draft that has never been published. */
  roomIds(draft: number): string[] | undefined {
    return (
      JSON.parse(this.#sql.value<string | null>('SELECT room_ids FROM drafts WHERE id = ?', draft) ?? 'null') ??
      undefined
    );
  }

  setRoomIds(draft: number, ids: readonly string[]): void {
    this.#sql.write('UPDATE drafts SET room_ids = ? WHERE id = ?', JSON.stringify(ids), draft);
    const inUse = 'SELECT value FROM drafts, json_each(room_ids) WHERE drafts.id = @draft';
    this.#sql.write(`DELETE FROM renamed_rooms WHERE draft = @draft AND old_id IN (${inUse})`, { draft });
  }

  /** Moves all that has been said of each room to its new id. */
  renameRooms(draft: number, renames: ReadonlyMap<string, string>): void {
    if (renames.size === 0) return;
    const parameters = { draft, renames: JSON.stringify(Object.fromEntries(renames)) };
    const move = (table: string, column: string): string => `UPDATE OR REPLACE ${table} SET ${column} = renames.value
      FROM json_each(@renames) AS renames WHERE draft = @draft AND ${column} = renames.key`;
    for (const table of ['notes', 'plays', 'hints_asked']) this.#sql.write(move(table, 'room'), parameters);
    this.#sql.write(move('renamed_rooms', 'new_id'), parameters);
    this.#sql.write(
      'INSERT OR REPLACE INTO renamed_rooms SELECT @draft, key, value FROM json_each(@renames)',
      parameters,
    );
  }

  /** The id that the draft now has for a room of any published version. */
  currentId(draft: number, room: string): string {
    return (
      this.#sql.values<string>('SELECT new_id FROM renamed_rooms WHERE draft = ? AND old_id = ?', draft, room)[0] ??
      room
    );
  }

  addNote(draft: number, { player, room, roomName, text, at }: Omit<Note, 'id'>): void {
    const insert = `INSERT INTO notes (draft, player, room, room_name, text, at)
      VALUES (?, ?, ?, substr(?, 1, 200), ?, ?)`;
    this.#sql.write(insert, draft, player, this.currentId(draft, room), roomName, text, at);
  }

  /** The newest first. */
  notes(draft: number): Note[] {
    const select =
      'SELECT id, player, room, room_name AS roomName, text, at FROM notes WHERE draft = ? ORDER BY id DESC';
    return this.#sql.rows(select, draft);
  }

  countNotes(draft: number, player: string | null = null): number {
    return this.#sql.value(
      'SELECT count(*) FROM notes WHERE draft = ? AND player = coalesce(?, player)',
      draft,
      player,
    );
  }

  deleteNote(draft: number, id: number): void {
    this.#sql.write('DELETE FROM notes WHERE draft = ? AND id = ?', draft, id);
  }

  /** Past `most` games, the oldest give way. A game that has been won once stays won. */
  recordPlay(draft: number, { game, room, isWon }: Play, most: number): void {
    const upsert = `INSERT INTO plays VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET room = excluded.room, is_won = max(is_won, excluded.is_won)`;
    this.#sql.write(upsert, draft, game, this.currentId(draft, room), isWon);
    const newestSurplus = 'SELECT game FROM plays WHERE draft = ? ORDER BY game DESC LIMIT 1 OFFSET ?';
    this.#sql.write(`DELETE FROM plays WHERE draft = ? AND game <= (${newestSurplus})`, draft, draft, most);
  }

  plays(draft: number): Play[] {
    const select = `SELECT game, room, max(plays.is_won, coalesce(games.is_won, 0)) AS isWon
      FROM plays LEFT JOIN games ON games.id = game WHERE draft = ?`;
    return this.#sql.rows(select, draft);
  }

  countHint(draft: number, room: string): void {
    this.#sql.write(
      'INSERT INTO hints_asked VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET hints = hints + 1',
      draft,
      this.currentId(draft, room),
    );
  }

  hints(draft: number): { readonly room: string; readonly hints: number }[] {
    return this.#sql.rows('SELECT room, hints FROM hints_asked WHERE draft = ?', draft);
  }
}
