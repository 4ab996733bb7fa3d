// The open database, as its tables. Writes gather in one transaction until `sql.commit`.

import type { Database } from 'better-sqlite3';
import { withoutName } from '../engine/anonymity.ts';
import { Accounts } from './accounts.ts';
import { AdminLog } from './admin-log.ts';
import { Discards } from './discards.ts';
import { Drafts } from './drafts.ts';
import { Erasures, WITHOUT_NAME } from './erasures.ts';
import { Facts } from './facts.ts';
import { FeedbackTables } from './feedback.ts';
import { FormerNames } from './former-names.ts';
import { Games } from './games.ts';
import { Invitations } from './invitations.ts';
import { KeptEvents } from './kept-events.ts';
import { Progress } from './progress.ts';
import { Publications } from './publications.ts';
import { Reports } from './reports.ts';
import { Restrictions } from './restrictions.ts';
import { Saves } from './saves.ts';
import { Settings } from './settings.ts';
import { Sql } from './sql.ts';
import { StoryHistory } from './story-history.ts';
import { Tokens } from './tokens.ts';
import { UploadedStories } from './uploaded-stories.ts';
import { Worlds } from './worlds.ts';

export class Store {
  readonly sql: Sql;
  readonly accounts: Accounts;
  readonly tokens: Tokens;
  readonly worlds: Worlds;
  readonly games: Games;
  readonly facts: Facts;
  readonly saves: Saves;
  readonly adminLog: AdminLog;
  readonly progress: Progress;
  readonly reports: Reports;
  readonly restrictions: Restrictions;
  readonly settings: Settings;
  readonly drafts: Drafts;
  readonly publications: Publications;
  readonly feedback: FeedbackTables;
  readonly keptEvents: KeptEvents;
  readonly invitations: Invitations;
  readonly discards: Discards;
  readonly formerNames: FormerNames;
  readonly erasures: Erasures;
  readonly storyHistory: StoryHistory;
  readonly uploadedStories: UploadedStories;
  readonly #database: Database;

  constructor(database: Database) {
    const sql = new Sql(database);
    this.#database = database;
    this.sql = sql;
    this.accounts = new Accounts(sql);
    this.tokens = new Tokens(sql);
    this.worlds = new Worlds(sql);
    this.games = new Games(sql);
    this.facts = new Facts(sql);
    this.saves = new Saves(sql);
    this.adminLog = new AdminLog(sql);
    this.progress = new Progress(sql);
    this.reports = new Reports(sql);
    this.restrictions = new Restrictions(sql);
    this.settings = new Settings(sql);
    this.drafts = new Drafts(sql);
    this.publications = new Publications(sql);
    this.feedback = new FeedbackTables(sql);
    this.keptEvents = new KeptEvents(sql);
    this.invitations = new Invitations(sql);
    this.discards = new Discards(sql);
    this.formerNames = new FormerNames(sql, this.settings);
    this.erasures = new Erasures(sql);
    this.storyHistory = new StoryHistory(sql);
    this.uploadedStories = new UploadedStories(sql);
    database.function(WITHOUT_NAME, (text: string | null, name: string) => text && withoutName(text, name));
  }

  /** A number that rises with every write, by this process or another. */
  version(): number {
    return this.sql.value<number>('SELECT total_changes()') + this.outsideVersion();
  }

  /** A number that changes when another process, such as `rushlight admin`, has written. */
  outsideVersion(): number {
    return this.sql.row<{ data_version: number }>('PRAGMA data_version')?.data_version ?? 0;
  }

  sizeBytes(): number {
    const select = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
    return this.sql.row<{ bytes: number }>(select)?.bytes ?? 0;
  }

  /** A write with no meaning, to find out whether writing works. */
  beat(now: number): void {
    this.sql.write('INSERT OR REPLACE INTO heartbeat VALUES (1, ?)', now);
  }

  close(): void {
    this.#database.close();
  }
}
