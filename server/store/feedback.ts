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

  addNote(draft: number, { player, room, roomName, text, at }: Omit<Note, 'id'>): void {
    const insert = `INSERT INTO notes (draft, player, room, room_name, text, at)
      VALUES (?, ?, ?, substr(?, 1, 200), ?, ?)`;
    this.#sql.write(insert, draft, player, room, roomName, text, at);
  }

  /** The newest first. */
  notes(draft: number): Note[] {
    const select =
      'SELECT id, player, room, room_name AS roomName, text, at FROM notes WHERE draft = ? ORDER BY id DESC';
    return this.#sql.rows(select, draft);
  }

  countNotes(draft: number, player: string | null = null): number {
    const select = 'SELECT count(*) AS count FROM notes WHERE draft = ? AND player = coalesce(?, player)';
    return this.#sql.row<{ count: number }>(select, draft, player)?.count ?? 0;
  }

  deleteNote(draft: number, id: number): void {
    this.#sql.write('DELETE FROM notes WHERE draft = ? AND id = ?', draft, id);
  }

  /** Past `most` games, the oldest give way. A game that has been won once stays won. */
  recordPlay(draft: number, { game, room, isWon }: Play, most: number): void {
    const upsert = `INSERT INTO plays VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET room = excluded.room, is_won = max(is_won, excluded.is_won)`;
    this.#sql.write(upsert, draft, game, room, isWon);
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
      room,
    );
  }

  hints(draft: number): { readonly room: string; readonly hints: number }[] {
    return this.#sql.rows('SELECT room, hints FROM hints_asked WHERE draft = ?', draft);
  }
}
