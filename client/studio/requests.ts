// The studio's line to the server.
import { requestWithin } from '../session/requests.ts';

/** Longer than a check may wait and run. */
const PATIENCE_MS = 120_000;

export const request = requestWithin(PATIENCE_MS);

export const draftPath = (slug: string, rest = ''): string => `drafts/${encodeURIComponent(slug)}${rest}`;
