// Tokens, by their hashes, with the progress that makes each command run exactly once.
import type { BulkWrite, Sql } from './sql.ts';

export interface TokenProgress {
  readonly id: number;
  lastSeq: number;
  refusedSeqs: readonly number[];
}

export interface StoredToken extends TokenProgress {
  readonly account: number;
  readonly sealedCode: string | null;
  readonly usedAt: number;
}

/** Progress is written in bulk with the facts. Any other statement would make them be written one command at a time. */
const SAVE_PROGRESS: BulkWrite = {
  columns: 3,
  mostRows: 1,
  text: () => 'UPDATE tokens SET last_seq = ?, refused_seqs = ? WHERE id = ?',
};

/** A guest's token never expires, as it may be their only way back. */
const HAS_EXPIRED = '(used_at < ? AND NOT (SELECT is_guest FROM accounts WHERE accounts.id = account))';

export class Tokens {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Past `most` tokens for the account, the least recently used give way. */
  create(hash: string, account: number, sealedCode: string | null, now: number, most: number): TokenProgress {
    const insert = 'INSERT INTO tokens (hash, account, sealed_code, used_at) VALUES (?, ?, ?, ?)';
    const id = this.#sql.write(insert, hash, account, sealedCode, now);
    const surplus = 'SELECT id FROM tokens WHERE account = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?';
    this.#sql.write(`DELETE FROM tokens WHERE id IN (${surplus})`, account, most);
    return { id, lastSeq: 0, refusedSeqs: [] };
  }

  find(hash: string, usedSince: number): StoredToken | undefined {
    const row = this.#sql.row<Omit<StoredToken, 'refusedSeqs'> & { refusedSeqs: string }>(
      `SELECT id, account, sealed_code AS sealedCode, last_seq AS lastSeq, refused_seqs AS refusedSeqs,
       used_at AS usedAt FROM tokens WHERE hash = ? AND NOT ${HAS_EXPIRED}`,
      hash,
      usedSince,
    );
    return row && { ...row, refusedSeqs: JSON.parse(row.refusedSeqs) };
  }

  saveProgress({ id, lastSeq, refusedSeqs }: TokenProgress): void {
    this.#sql.writeSoon(SAVE_PROGRESS, lastSeq, JSON.stringify(refusedSeqs), id);
  }

  markUsed(id: number, now: number): void {
    this.#sql.write('UPDATE tokens SET used_at = ? WHERE id = ?', now, id);
  }

  revoke(id: number): void {
    this.#sql.write('DELETE FROM tokens WHERE id = ?', id);
  }

  revokeAll(account: number): void {
    this.#sql.write('DELETE FROM tokens WHERE account = ?', account);
  }

  unusedSince(time: number, most: number): { id: number; account: number }[] {
    return this.#sql.rows(`SELECT id, account FROM tokens WHERE ${HAS_EXPIRED} LIMIT ?`, time, most);
  }
}
