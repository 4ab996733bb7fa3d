// The drafts that have been published. The worlds themselves are kept with those that games have pinned.
import type { Cover } from '../protocol/messages.ts';
import type { Pin } from './games.ts';
import type { Sql } from './sql.ts';

export interface NewPublication extends Pin {
  readonly draft: number;
  readonly revision: number;
  readonly blurb: string;
  readonly format: string;
  readonly rooms: number;
  readonly fewestPlayers: number;
  readonly cover: Cover;
}

export interface StoredPublication extends NewPublication {
  /** The author's account. */
  readonly author: number;
  readonly isListed: 0 | 1;
}

const SELECT = `SELECT draft, publications.revision, world_id AS worldId, world_hash AS worldHash, publications.title,
  blurb, format, rooms, fewest_players AS fewestPlayers, cover, is_listed AS isListed, account AS author
  FROM publications JOIN drafts ON drafts.id = draft`;

const SELECT_SUBMISSION = `SELECT draft, submissions.revision, world_id AS worldId, submissions.world_hash AS worldHash,
  submissions.title, submissions.blurb, submissions.format, submissions.rooms,
  submissions.fewest_players AS fewestPlayers, submissions.cover FROM submissions JOIN publications USING (draft)`;

export class Publications {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  byWorld(worldId: string): StoredPublication | undefined {
    return this.#read<StoredPublication>(`${SELECT} WHERE world_id = ?`, worldId)[0];
  }

  ofDraft(draft: number): StoredPublication | undefined {
    return this.#read<StoredPublication>(`${SELECT} WHERE draft = ?`, draft)[0];
  }

  listed(): StoredPublication[] {
    return this.#read(`${SELECT} WHERE is_listed ORDER BY world_id`);
  }

  all(): StoredPublication[] {
    return this.#read(`${SELECT} ORDER BY world_id`);
  }

  /** Publishes a revision in place of the draft's earlier or waiting one. Whether it is listed stays. */
  put(publication: NewPublication): void {
    const { draft, revision, worldId, worldHash, title, blurb, format, rooms, fewestPlayers, cover } = publication;
    const isListed = this.ofDraft(draft)?.isListed ?? 0;
    const values = [draft, revision, worldId, worldHash, title, blurb, format, rooms, fewestPlayers, isListed];
    this.delete(draft);
    this.#sql.write(
      'INSERT INTO publications VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...values,
      JSON.stringify(cover),
    );
  }

  /** The version of a listed world that waits for an admin's approval. */
  submission(draft: number): NewPublication | undefined {
    return this.#read(`${SELECT_SUBMISSION} WHERE draft = ?`, draft)[0];
  }

  countSubmissions(): number {
    return this.#sql.value('SELECT count(*) FROM submissions');
  }

  submit({ draft, revision, worldHash, title, blurb, format, rooms, fewestPlayers, cover }: NewPublication): void {
    const values = [draft, revision, worldHash, title, blurb, format, rooms, fewestPlayers, JSON.stringify(cover)];
    this.#sql.write('INSERT OR REPLACE INTO submissions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
  }

  markRemoved({ worldId, worldHash, title }: Pin): void {
    this.#sql.write('INSERT OR REPLACE INTO removed_worlds VALUES (?, ?, ?)', worldId, worldHash, title);
  }

  /** Whether an admin has removed the world with this id, or this very world under another. */
  isRemoved({ worldId, worldHash }: Omit<Pin, 'title'>): boolean {
    const select = 'SELECT 1 FROM removed_worlds WHERE world_id = ? OR world_hash = ?';
    return this.#sql.row(select, worldId, worldHash) !== undefined;
  }

  removed(): Pin[] {
    return this.#sql.rows('SELECT world_id AS worldId, world_hash AS worldHash, title FROM removed_worlds');
  }

  liftRemoval(worldId: string): void {
    this.#sql.write('DELETE FROM removed_worlds WHERE world_id = ?', worldId);
  }

  setListed(draft: number, isListed: boolean): void {
    this.#sql.write('UPDATE publications SET is_listed = ? WHERE draft = ?', Number(isListed), draft);
  }

  delete(draft: number): void {
    this.#sql.write('DELETE FROM publications WHERE draft = ?', draft);
  }

  #read<Row extends NewPublication>(select: string, ...values: (string | number)[]): Row[] {
    const rows = this.#sql.rows<Omit<Row, 'cover'> & { cover: string }>(select, ...values);
    return rows.map((row) => ({ ...row, cover: JSON.parse(row.cover) }) as Row);
  }
}
