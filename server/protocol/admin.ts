// What the routes below `/api/admin/` answer. Times are milliseconds since 1970.
import type { JournalEntry } from './messages.ts';
import type { Chart } from './state.ts';

export const PAGE_ROWS = 50;

/** One page of a list. It is the last page if `offset` was past the end. */
export interface Paged<Row> {
  readonly rows: readonly Row[];
  readonly offset: number;
  readonly total: number;
}

export interface Figures {
  readonly connections: number;
  readonly players: number;
  readonly games: number;
  readonly waitingHashes: number;
  readonly commands: number;
  readonly commits: number;
  readonly failedCommits: number;
  readonly faults: number;
}

export interface BackupStatus {
  readonly folder: string;
  readonly isRunning: boolean;
  /** When the newest good one was taken, and the path of its file. */
  readonly lastAt?: number;
  readonly lastFile?: string;
  /** The command that restores it, once the server is stopped. */
  readonly restoreWith?: string;
  /** Absent when there is no schedule. */
  readonly everyHours?: number;
  /** Why the latest try failed, if it did. */
  readonly failure?: string;
  /** Since the server started. */
  readonly failures: number;
}

export interface Restriction {
  readonly kind: 'mute' | 'ban' | 'address' | 'door';
  /** A name or an address, or '' for the door. */
  readonly target: string;
  readonly until: number | null;
  readonly reason: string;
  readonly admin: string;
}

export interface Overview {
  readonly name: string;
  readonly now: number;
  readonly startedAt: number;
  readonly isWritable: boolean;
  readonly figures: Figures;
  readonly memoryBytes: number;
  readonly databaseBytes: number;
  readonly backups?: BackupStatus;
  readonly link: string;
  readonly hasPassphrase: boolean;
  readonly allowsGuests: boolean;
  readonly closedDoor?: Restriction;
  readonly motd: string;
  readonly openReports: number;
  readonly brokenWorlds: number;
  /** Listed worlds with a new version that waits for approval. */
  readonly waitingWorlds: number;
}

export interface PlayerRow {
  readonly name: string;
  /** `dropped` is within the grace after a dropped line. Those who are `away` are listed only by a search. */
  readonly status: 'playing' | 'dozing' | 'lobby' | 'dropped' | 'away';
  readonly guest: boolean;
  readonly admin: boolean;
  readonly muted: boolean;
  readonly banned: boolean;
  readonly idleSeconds?: number;
  readonly game?: {
    readonly code: string;
    readonly world: string;
    readonly title: string;
    readonly room: string;
    readonly won: boolean;
  };
  /** The solver has found that they cannot go on as things stand. */
  readonly stuck: boolean;
  /** How many hints they have had lately, if that is enough to say that they lean on them. */
  readonly leaningOnHints?: number;
}

export interface GameView {
  readonly code: string;
  readonly title: string;
  readonly public: boolean;
  readonly players: readonly (PlayerRow & { readonly roomId: string; readonly carrying: readonly string[] })[];
  /** The rooms that those who are awake have seen. */
  readonly map: Chart;
  /** Its latest entries, the oldest first. */
  readonly journal: readonly JournalEntry[];
}

export interface Report {
  readonly id: number;
  readonly at: number;
  readonly reporter: string;
  readonly subject: string;
  readonly text: string;
  /** Where the reporter was. */
  readonly place: string;
  readonly closedBy: string | null;
}

/** A listed world's new version, which waits for approval. */
export interface NextVersion {
  /** The id that `new` takes, to try it. */
  readonly world: string;
  readonly revision: number;
  readonly title: string;
  readonly blurb: string;
}

export interface WorldRow {
  readonly id: string;
  /** Absent unless a version of it is on offer. */
  readonly offered?: {
    readonly title: string;
    readonly format: string;
    readonly rooms: number;
    readonly players: number;
  };
  /** Set on a story that an admin has uploaded. */
  readonly uploaded?: true;
  /** Present if an author has published it from the studio. */
  readonly published?: { readonly isListed: boolean; readonly next?: NextVersion };
  /** The title of a world that an admin has removed, and not allowed again. */
  readonly removed?: string;
  /** Why its files do not load now, each as `FILE:LINE:COLUMN: message`. */
  readonly problems: readonly string[];
}

export interface AdminAct {
  readonly at: number;
  readonly admin: string;
  readonly act: string;
  readonly subject: string;
}
