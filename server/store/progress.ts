// How far each account has got in each world.
import type { Sql } from './sql.ts';

export interface Stint {
  readonly account: number;
  readonly worldId: string;
  readonly title: string;
  readonly isWon: 0 | 1;
  readonly roomsSeen: number;
  /** 0 for a world that was last played before rooms were counted. */
  readonly rooms: number;
  /** Null in a world that keeps none. */
  readonly score: number | null;
  readonly commands: number;
  readonly hints: number;
  readonly playedAt: number;
}

export interface ProgressRow extends Stint {
  readonly name: string;
  readonly isGuest: 0 | 1;
}

const SELECT = `SELECT account, name, is_guest AS isGuest, world_id AS worldId, title, is_won AS isWon,
  rooms_seen AS roomsSeen, rooms, score, commands, hints, played_at AS playedAt
  FROM accounts CROSS JOIN progress ON account = accounts.id`;

/** Counts add up, and the best of the rest is kept. */
export function withStint<Row extends Stint>(row: Row, stint: Stint): Row {
  return {
    ...row,
    ...stint,
    isWon: row.isWon || stint.isWon,
    roomsSeen: Math.max(row.roomsSeen, stint.roomsSeen),
    score: stint.score === null ? row.score : Math.max(stint.score, row.score ?? stint.score),
    commands: row.commands + stint.commands,
    hints: row.hints + stint.hints,
  };
}

export class Progress {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  add(stint: Stint): void {
    const known = this.#sql.row<ProgressRow>(
      `${SELECT} WHERE account = ? AND world_id = ?`,
      stint.account,
      stint.worldId,
    );
    const { account, worldId, title, isWon, roomsSeen, rooms, score, commands, hints, playedAt } = known
      ? withStint(known, stint)
      : stint;
    const replace = 'INSERT OR REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)';
    this.#sql.write(replace, account, worldId, title, isWon, roomsSeen, rooms, score, commands, hints, playedAt);
  }

  /** By name and then by world, going on from the last row of the page before. */
  after({ name, worldId }: Pick<ProgressRow, 'name' | 'worldId'>, most: number): ProgressRow[] {
    const select = `${SELECT} WHERE name >= ? AND (name > ? OR world_id > ?) ORDER BY name, world_id LIMIT ?`;
    return this.#sql.rows(select, name, name, worldId, most);
  }
}
