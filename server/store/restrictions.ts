// Mutes, bans and the closed door. One holds for as long as it has a row: the host lifts those that have ended.
import type { Sql } from './sql.ts';

export type Target =
  | { readonly kind: 'mute' | 'ban'; readonly account: number }
  | { readonly kind: 'address'; readonly address: string }
  | { readonly kind: 'door' };

export interface Terms {
  /** Null if it lasts until an admin lifts it. */
  readonly until: number | null;
  readonly reason: string;
}

export interface StoredRestriction extends Terms {
  readonly kind: Target['kind'];
  /** A name or an address, or '' for the door. */
  readonly target: string;
  readonly admin: string;
}

const SELECT = `SELECT kind, coalesce(name, restrictions.address, '') AS target, until, reason, admin
  FROM restrictions LEFT JOIN accounts ON accounts.id = account`;
const ON_TARGET = 'kind = ? AND account IS ? AND restrictions.address IS ?';

const keyOf = (target: Target): [string, number | null, string | null] => [
  target.kind,
  'account' in target ? target.account : null,
  'address' in target ? target.address : null,
];

export class Restrictions {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  on(target: Target): StoredRestriction | undefined {
    return this.#sql.row(`${SELECT} WHERE ${ON_TARGET}`, ...keyOf(target));
  }

  /** The newest first. Those that wait for a deleted account's name to be taken again are left out. */
  page(offset: number, most: number): StoredRestriction[] {
    return this.#sql.rows(
      `${SELECT} WHERE name_hash IS NULL ORDER BY restrictions.id DESC LIMIT ? OFFSET ?`,
      most,
      offset,
    );
  }

  count(): number {
    return this.#sql.value('SELECT count(*) FROM restrictions WHERE name_hash IS NULL');
  }

  /** Imposes a restriction, in place of any other on that target. */
  impose(target: Target, { until, reason }: Terms, admin: string): void {
    this.lift(target);
    const insert = 'INSERT INTO restrictions (kind, account, address, until, reason, admin) VALUES (?, ?, ?, ?, ?, ?)';
    this.#sql.write(insert, ...keyOf(target), until, reason, admin);
  }

  lift(target: Target): void {
    this.#sql.write(`DELETE FROM restrictions WHERE ${ON_TARGET}`, ...keyOf(target));
  }

  /** Returns the accounts that they were on. It writes nothing if none has ended. */
  liftEnded(now: number): number[] {
    const ended = this.#sql.rows<{ account: number | null }>('SELECT account FROM restrictions WHERE until <= ?', now);
    if (ended.length > 0) this.#sql.write('DELETE FROM restrictions WHERE until <= ?', now);
    return ended.flatMap(({ account }) => account ?? []);
  }
}
