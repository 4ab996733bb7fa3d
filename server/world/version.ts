// A world's format version selects its vocabulary, so that a new built-in word never changes what an older world means.

export const FORMAT_VERSIONS = [1, 2] as const;

export type FormatVersion = (typeof FORMAT_VERSIONS)[number];

export const LATEST_VERSION: FormatVersion = 2;

/** A built-in word. In a world of an earlier version, its spelling is the author's own. */
export interface Versioned {
  /** The first version that has it, which is 1 unless it says otherwise. */
  readonly since?: FormatVersion;
}

export const isIn = (version: FormatVersion, { since = 1 }: Versioned): boolean => since <= version;
