// Invitations by name, and offers to go on together.
import type { Sql } from './sql.ts';

export interface Invitation {
  readonly sender: number;
  readonly game: number;
  /** For an offer to go on together, the game that the party is leaving. Otherwise 0. */
  readonly fromGame: number;
  readonly isTaken: 0 | 1;
  readonly sentAt: number;
}

export class Invitations {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The newest first. An offer to go on stands however old it is. */
  to(account: number, sentSince: number): (Invitation & { readonly senderName: string })[] {
    const select = `SELECT sender, name AS senderName, game, from_game AS fromGame, is_taken AS isTaken, sent_at AS sentAt
      FROM invitations JOIN accounts ON accounts.id = sender
      WHERE account = ? AND (from_game OR sent_at > ?) ORDER BY invitations.id DESC`;
    return this.#sql.rows(select, account, sentSince);
  }

  /** Stores an invitation in place of the sender's last, or of their last offer to go on from the same game. */
  put(account: number, { sender, fromGame, game, isTaken, sentAt }: Invitation): void {
    const insert = `INSERT OR REPLACE INTO invitations (account, sender, from_game, game, is_taken, sent_at)
      VALUES (?, ?, ?, ?, ?, ?)`;
    this.#sql.write(insert, account, sender, fromGame, game, isTaken, sentAt);
  }

  markTaken(account: number, game: number): void {
    this.#sql.write('UPDATE invitations SET is_taken = 1 WHERE account = ? AND game = ?', account, game);
  }

  withdraw(game: number, account: number): void {
    this.#sql.write('DELETE FROM invitations WHERE game = ? AND account = ?', game, account);
  }

  /** Withdraws a game's invitations when its code changes. The party's offers to go on together still stand. */
  withdrawPlain(game: number): void {
    this.#sql.write('DELETE FROM invitations WHERE game = ? AND NOT from_game', game);
  }
}
