// The drafts that have been published. The worlds themselves are kept with those that games have pinned.
import type { Pin } from './games.ts';
import type { Sql } from './sql.ts';

export interface NewPublication extends Pin {
  readonly draft: number;
  readonly revision: number;
  readonly blurb: string;
  readonly format: string;
  readonly rooms: number;
  readonly fewestPlayers: number;
}

export interface StoredPublication extends NewPublication {
  /** The author's account. */
  readonly author: number;
  readonly isListed: 0 | 1;
}

const SELECT = `SELECT draft, publications.revision, world_id AS worldId, world_hash AS worldHash, publications.title,
  blurb, format, rooms, fewest_players AS fewestPlayers, is_listed AS isListed, account AS author
  FROM publications JOIN drafts ON drafts.id = draft`;

export class Publications {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  byWorld(worldId: string): StoredPublication | undefined {
    return this.#sql.row(`${SELECT} WHERE world_id = ?`, worldId);
  }

  ofDraft(draft: number): StoredPublication | undefined {
    return this.#sql.row(`${SELECT} WHERE draft = ?`, draft);
  }

  listed(): StoredPublication[] {
    return this.#sql.rows(`${SELECT} WHERE is_listed ORDER BY world_id`);
  }

  all(): StoredPublication[] {
    return this.#sql.rows(`${SELECT} ORDER BY world_id`);
  }

  /** A new version of a listed world stays listed. */
  put({ draft, revision, worldId, worldHash, title, blurb, format, rooms, fewestPlayers }: NewPublication): void {
    const isListed = this.ofDraft(draft)?.isListed ?? 0;
    const values = [draft, revision, worldId, worldHash, title, blurb, format, rooms, fewestPlayers, isListed];
    this.#sql.write('INSERT OR REPLACE INTO publications VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
  }

  setListed(draft: number, isListed: boolean): void {
    this.#sql.write('UPDATE publications SET is_listed = ? WHERE draft = ?', Number(isListed), draft);
  }

  delete(draft: number): void {
    this.#sql.write('DELETE FROM publications WHERE draft = ?', draft);
  }
}
