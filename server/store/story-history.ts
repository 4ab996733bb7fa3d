// What a story's game remembers beside its facts: its transcript, and the positions that can be gone back to. Neither
// is needed to play the next turn, so neither is kept in memory.

import { flattened, type RichText } from '../protocol/blocks.ts';
import type { Sql } from './sql.ts';

export interface TranscribedTurn {
  /** How much text came before it. */
  readonly start: number;
  /** Null once the account has been deleted. */
  readonly who: string | null;
  /** Null where the story began, or was restored. */
  readonly typed: string | null;
  readonly passage: RichText;
}

export interface EarlierPosition {
  readonly typed: string;
  readonly position: string;
}

/** What a turn counts for beside its words, so that even an empty one takes room. */
const CHARACTERS_IN_A_TURN = 20;

export class StoryHistory {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** How much text there has been, which is the `start` of the next turn. */
  length(game: number): number {
    const select = 'SELECT start + length FROM transcripts WHERE game = ? ORDER BY start DESC LIMIT 1';
    return this.#sql.values<number>(select, game)[0] ?? 0;
  }

  /** Returns the turn's `start`. Past `mostCharacters`, the earliest turns make way. */
  transcribe(
    game: number,
    turn: { account: number | null; typed: string | null; passage: RichText },
    mostCharacters: number,
  ): number {
    const { account, typed, passage } = turn;
    const start = this.length(game);
    const length = CHARACTERS_IN_A_TURN + (typed?.length ?? 0) + flattened(passage).length;
    const insert = 'INSERT INTO transcripts VALUES (?, ?, ?, ?, ?, ?)';
    this.#sql.write(insert, game, start, length, account, typed, JSON.stringify(passage));
    if (start > mostCharacters)
      this.#sql.write('DELETE FROM transcripts WHERE game = ? AND start < ?', game, start - mostCharacters);
    return start;
  }

  /** The turns that start in this stretch of the text, the earliest first. */
  between(game: number, from: number, to: number): TranscribedTurn[] {
    return this.#turns('start >= ? AND start < ? ORDER BY start', game, from, to);
  }

  /** The latest turns that start at `from` or after it, the earliest first. */
  latest(game: number, from: number, most: number): TranscribedTurn[] {
    return this.#turns('start >= ? ORDER BY start DESC LIMIT ?', game, from, most).reverse();
  }

  /** Past `most`, the earliest makes way. */
  pushPosition(game: number, { typed, position }: EarlierPosition, most: number): void {
    const depth = this.#depth(game) + 1;
    this.#sql.write('INSERT INTO earlier_positions VALUES (?, ?, ?, ?)', game, depth, typed, position);
    this.#sql.write('DELETE FROM earlier_positions WHERE game = ? AND depth <= ?', game, depth - most);
  }

  popPosition(game: number): EarlierPosition | undefined {
    const where = 'FROM earlier_positions WHERE game = ? AND depth = ?';
    const depth = this.#depth(game);
    const latest = this.#sql.row<EarlierPosition>(`SELECT typed, position ${where}`, game, depth);
    if (latest) this.#sql.write(`DELETE ${where}`, game, depth);
    return latest;
  }

  hasPositions(game: number): boolean {
    return this.#depth(game) > 0;
  }

  forgetPositions(game: number): void {
    this.#sql.write('DELETE FROM earlier_positions WHERE game = ?', game);
  }

  #depth(game: number): number {
    return this.#sql.value<number | null>('SELECT max(depth) FROM earlier_positions WHERE game = ?', game) ?? 0;
  }

  #turns(rest: string, ...parameters: number[]): TranscribedTurn[] {
    const select = `SELECT start, name AS who, typed, passage FROM transcripts LEFT JOIN accounts ON id = account
      WHERE game = ? AND ${rest}`;
    const rows = this.#sql.rows<TranscribedTurn & { passage: string }>(select, ...parameters);
    return rows.map((row) => ({ ...row, passage: JSON.parse(row.passage) }));
  }
}
