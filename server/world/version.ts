// The versions of the native format. Only the latest is ever played: migration/ brings the others up to it.

export const FORMAT_VERSIONS = [1, 2, 3] as const;

export type FormatVersion = (typeof FORMAT_VERSIONS)[number];

export const LATEST_VERSION: FormatVersion = 3;
