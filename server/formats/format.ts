// What a format that lives in one JSON file provides.
import type { Draft } from './draft.ts';
import type { Json } from './reading/json.ts';

export interface JsonFormat {
  readonly name: string;
  /** Whether the file is meant to be in this format, even if it has faults. */
  recognises(root: Json): boolean;
  /** Fills in the draft, and reports every fault that it meets. */
  read(root: Json, draft: Draft): void;
}
