// The worlds that games, saves and publications have pinned. Each is kept once, for as long as something refers to it.

import { gunzipSync } from 'node:zlib';
import type { Pinnable, Snapshot } from '../world/snapshot.ts';
import { isStory } from '../world/snapshot.ts';
import { LATEST_VERSION } from '../world/version.ts';
import type { Sql } from './sql.ts';

export class Worlds {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  definition(hash: string): string | undefined {
    const snapshot = this.snapshot(hash);
    return typeof snapshot === 'object' ? gunzipSync(snapshot).toString() : snapshot;
  }

  snapshot(hash: string): Snapshot | undefined {
    const select = 'SELECT coalesce(gzipped, definition) AS snapshot FROM worlds WHERE hash = ?';
    return this.#sql.row<{ snapshot: Snapshot }>(select, hash)?.snapshot;
  }

  pinned(hash: string): Pinnable | undefined {
    const [story] = this.#sql.values<Uint8Array | null>('SELECT story FROM worlds WHERE hash = ?', hash);
    return story ? { story } : this.snapshot(hash);
  }

  keep(hash: string, pinned: Pinnable): void {
    if (this.#sql.row('SELECT 1 FROM worlds WHERE hash = ?', hash)) return;
    const definition = typeof pinned === 'string' ? pinned : '';
    const gzipped = pinned instanceof Uint8Array ? pinned : null;
    const story = isStory(pinned) ? pinned.story : null;
    this.#sql.write('INSERT INTO worlds VALUES (?, ?, ?, ?, ?)', hash, definition, gzipped, LATEST_VERSION, story);
  }

  unused(): string[] {
    const select = `SELECT hash FROM worlds
      WHERE NOT EXISTS (SELECT 1 FROM games WHERE world_hash = hash)
        AND NOT EXISTS (SELECT 1 FROM saves WHERE world_hash = hash)
        AND NOT EXISTS (SELECT 1 FROM discards WHERE world_hash = hash)
        AND NOT EXISTS (SELECT 1 FROM uploaded_stories WHERE world_hash = hash)
        AND NOT EXISTS (SELECT 1 FROM submissions WHERE world_hash = hash)
        AND NOT EXISTS (SELECT 1 FROM publications WHERE world_hash = hash)`;
    return this.#sql.rows<{ hash: string }>(select).map(({ hash }) => hash);
  }

  delete(hash: string): void {
    this.#sql.write('DELETE FROM worlds WHERE hash = ?', hash);
  }
}
