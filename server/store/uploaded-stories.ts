// The stories that admins have uploaded. Their code is among the pinned worlds.

import type { Pin } from './games.ts';
import type { Sql } from './sql.ts';

export interface UploadedStory extends Pin {
  readonly blurb: string;
}

export class UploadedStories {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  all(): (UploadedStory & { readonly hasPicture: 0 | 1 })[] {
    return this.#sql.rows(`SELECT world_id AS worldId, title, blurb, world_hash AS worldHash,
      picture IS NOT NULL AS hasPicture FROM uploaded_stories ORDER BY world_id`);
  }

  pictureOf(worldHash: string): Uint8Array | undefined {
    const select = 'SELECT picture FROM uploaded_stories WHERE world_hash = ? AND picture IS NOT NULL';
    return this.#sql.values<Uint8Array>(select, worldHash)[0];
  }

  /** Stores a story, in place of any with the same id. */
  put({ worldId, title, blurb, worldHash }: UploadedStory, picture: Uint8Array | undefined): void {
    const insert = 'INSERT OR REPLACE INTO uploaded_stories VALUES (?, ?, ?, ?, ?)';
    this.#sql.write(insert, worldId, title, blurb, worldHash, picture ?? null);
  }

  delete(worldId: string): void {
    this.#sql.write('DELETE FROM uploaded_stories WHERE world_id = ?', worldId);
  }
}
