// How far each account has got in each world.
import type { Sql } from './sql.ts';

export interface ProgressDelta {
  readonly account: number;
  readonly worldId: string;
  readonly title: string;
  readonly roomsSeen: number;
  /** 0 for a world that was last played before rooms were counted. */
  readonly rooms: number;
  /** Null in a world that keeps none. */
  readonly score: number | null;
  readonly commands: number;
  readonly hints: number;
  readonly playedAt: number;
}

export interface ProgressRow extends ProgressDelta {
  readonly name: string;
  readonly isGuest: 0 | 1;
  readonly isWon: 0 | 1;
}

const SELECT = `SELECT account, name, is_guest AS isGuest, world_id AS worldId, title, is_won AS isWon,
  rooms_seen AS roomsSeen, rooms, score, commands, hints, played_at AS playedAt
  FROM accounts CROSS JOIN progress ON account = accounts.id`;

export class Progress {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Counts add up, and the best of the rest is kept. Only commands move the time of a row that is there already. */
  add({ account, worldId, title, roomsSeen, rooms, score, commands, hints, playedAt }: ProgressDelta): void {
    const upsert = `INSERT INTO progress VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
      title = excluded.title, rooms = excluded.rooms, rooms_seen = max(rooms_seen, excluded.rooms_seen),
      score = coalesce(max(score, excluded.score), score, excluded.score),
      commands = commands + excluded.commands, hints = hints + excluded.hints,
      played_at = iif(excluded.commands OR excluded.hints, excluded.played_at, played_at)`;
    this.#sql.write(upsert, account, worldId, title, roomsSeen, rooms, score, commands, hints, playedAt);
  }

  markWon(account: number, worldId: string): void {
    this.#sql.write('UPDATE progress SET is_won = 1 WHERE account = ? AND world_id = ?', account, worldId);
  }

  /** By name and then by world, going on from the last row of the page before. */
  after({ name, worldId }: Pick<ProgressRow, 'name' | 'worldId'>, most: number): ProgressRow[] {
    const select = `${SELECT} WHERE name >= ? AND (name > ? OR world_id > ?) ORDER BY name, world_id LIMIT ?`;
    return this.#sql.rows(select, name, name, worldId, most);
  }
}
