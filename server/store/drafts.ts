// Authors' drafts, and the revisions of each.
import type { RevisionSummary } from '../protocol/studio.ts';
import type { Sql } from './sql.ts';

export interface StoredDraft {
  readonly id: number;
  readonly account: number;
  readonly slug: string;
  readonly title: string;
  /** The latest. */
  readonly revision: number;
}

export interface Revision extends RevisionSummary {
  readonly format: string | null;
  /** As JSON. */
  readonly diagnostics: string;
  readonly archive: Uint8Array;
}

/** What is known of a revision without reading its files. */
export type RevisionFacts = Omit<Revision, 'diagnostics' | 'archive'>;

const DRAFT = 'SELECT id, account, slug, title, revision FROM drafts';
const FACTS = 'revision, saved_at AS savedAt, bytes, errors, format';

export class Drafts {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  of(account: number): StoredDraft[] {
    return this.#sql.rows(`${DRAFT} WHERE account = ?`, account);
  }

  bySlug(account: number, slug: string): StoredDraft | undefined {
    return this.#sql.row(`${DRAFT} WHERE account = ? AND slug = ?`, account, slug);
  }

  /** Makes a draft with no revision, so one must be added in the same commit. */
  create(account: number, slug: string, title: string): StoredDraft {
    const insert = `INSERT INTO drafts (account, slug, title, revision)
      SELECT id, ?, ?, spent_revision FROM accounts WHERE id = ?`;
    this.#sql.write(insert, slug, title, account);
    return this.bySlug(account, slug) as StoredDraft;
  }

  delete({ id, account, revision }: StoredDraft): void {
    this.#sql.write('UPDATE accounts SET spent_revision = max(spent_revision, ?) WHERE id = ?', revision, account);
    this.#sql.write('DELETE FROM drafts WHERE id = ?', id);
  }

  addRevision(draft: number, title: string, added: Revision): void {
    const { revision, savedAt, bytes, format, errors, diagnostics, archive } = added;
    const insert = 'INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?, ?, ?)';
    this.#sql.write(insert, draft, revision, savedAt, bytes, format, errors, diagnostics, archive);
    this.#sql.write('UPDATE drafts SET title = ?, revision = ? WHERE id = ?', title, revision, draft);
  }

  revision(draft: number, revision: number): Revision | undefined {
    const select = `SELECT ${FACTS}, diagnostics, archive FROM revisions WHERE draft = ? AND revision = ?`;
    return this.#sql.row(select, draft, revision);
  }

  latest({ id, revision }: StoredDraft): RevisionFacts {
    const select = `SELECT ${FACTS} FROM revisions WHERE draft = ? AND revision = ?`;
    return this.#sql.row(select, id, revision) as RevisionFacts;
  }

  /** The oldest first, each with the space that it takes here. */
  history(draft: number): (RevisionFacts & { readonly storedBytes: number })[] {
    const select = `SELECT ${FACTS}, octet_length(diagnostics) + length(archive) AS storedBytes
      FROM revisions WHERE draft = ? ORDER BY revision`;
    return this.#sql.rows(select, draft);
  }

  setStoredBytes(draft: number, bytes: number): void {
    this.#sql.write('UPDATE drafts SET stored_bytes = ? WHERE id = ?', bytes, draft);
  }

  /** Over every account. */
  totals(): { readonly drafts: number; readonly bytes: number } {
    const select = 'SELECT count(*) AS drafts, total(stored_bytes) AS bytes FROM drafts';
    return this.#sql.row(select) ?? { drafts: 0, bytes: 0 };
  }

  deleteRevision(draft: number, revision: number): void {
    this.#sql.write('DELETE FROM revisions WHERE draft = ? AND revision = ?', draft, revision);
  }
}
