// Edits that the server does not have yet, kept in the browser so that a reload or a closed tab loses none.
import type { DraftFiles } from '../../../server/protocol/studio.ts';
import { type Slot, slot } from '../../session/storage.ts';

export interface Version {
  readonly revision: number;
  readonly files: DraftFiles;
}

export interface Edits {
  /** What they were made to. */
  readonly base: Version;
  readonly files: DraftFiles;
  /** A save that had no answer, and so may or may not have been stored. */
  readonly sent?: DraftFiles;
}

/** By the tab that made them, so that two tabs never write over each other's. */
export type UnsavedEdits = Slot<Readonly<Record<string, Edits>>>;

export const unsavedEditsOf = (author: string, slug: string): UnsavedEdits =>
  slot('localStorage', `unsaved ${author} ${slug}`);
