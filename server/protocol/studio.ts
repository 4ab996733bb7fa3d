// What the studio's routes answer. Times are milliseconds since 1970.

/** Each file's text, by its name. A name may have folders in it. */
export type DraftFiles = Readonly<Record<string, string>>;

/** An error or a warning, as `check --json` gives it. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
  readonly advice: string;
  /** One of the draft's names, unless the problem is with the draft as a whole. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units. */
  readonly column: number;
}

export const isError = ({ severity }: Pick<Problem, 'severity'>): boolean => severity === 'error';

export interface Publication {
  /** The id that `new` takes. */
  readonly world: string;
  readonly link: string;
  readonly revision: number;
  readonly isListed: boolean;
  /** A later revision of a listed world. Players get it once an admin has approved it. */
  readonly waitingRevision?: number;
}

export interface DraftSummary {
  readonly slug: string;
  /** The world's own, or the last that could be read, or else the slug. */
  readonly title: string;
  readonly format: string | null;
  readonly revision: number;
  readonly savedAt: number;
  readonly errors: number;
  readonly notes: number;
  readonly published?: Publication;
}

export interface DraftContent extends DraftSummary {
  readonly files: DraftFiles;
  readonly diagnostics: readonly Problem[];
}

export interface Saved {
  readonly slug: string;
  readonly revision: number;
  readonly format: string | null;
  readonly diagnostics: readonly Problem[];
  /** The files that were not kept, as they are hidden or are not text. */
  readonly leftOut: readonly string[];
}

export interface RevisionSummary {
  readonly revision: number;
  readonly savedAt: number;
  readonly bytes: number;
  readonly errors: number;
}

/** The words by which a reason or a message points at a line, and that line. */
export interface Citation {
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

/** What `check --json` prints, and what the studio needs beside it. */
export interface Checked {
  readonly revision: number;
  /** The draft's slug. */
  readonly world: string;
  readonly format: string | null;
  readonly ignoredKeys: readonly string[];
  readonly verdict: 'winnable' | 'unwinnable' | 'no-goal' | 'unknown' | 'invalid';
  readonly diagnostics: readonly Problem[];
  readonly reason?: string;
  readonly citations?: readonly Citation[];
  readonly walkthrough?: readonly string[];
  /** In place of `walkthrough`, for a world that needs several players. They count from 1. */
  readonly partyWalkthrough?: readonly { readonly player: number; readonly line: string }[];
  readonly players?: number;
  readonly seed?: number;
}

export interface Note {
  readonly id: number;
  readonly player: string;
  readonly room: string;
  readonly roomName: string;
  readonly text: string;
  readonly at: number;
}

/** What players of a published world have told its author, in words or by what they did. */
export interface Feedback {
  /** The newest first. */
  readonly notes: readonly Note[];
  readonly games: number;
  readonly wins: number;
  /** Only the rooms with something to count. */
  readonly rooms: readonly { readonly room: string; readonly hints: number; readonly gaveUp: number }[];
}

/** What the studio tells an author before any draft is open. */
export interface Studio {
  readonly author: string;
  /** The bundled worlds, any of which can be copied. */
  readonly examples: readonly { readonly world: string; readonly title: string; readonly blurb: string }[];
  readonly maxDraftBytes: number;
  readonly maxUploadBytes: number;
}
