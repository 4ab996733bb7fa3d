// How long a mute or a ban lasts, and why: as an admin types it, and as it is told.
import type { Terms } from '../../store/restrictions.ts';
import { squeeze } from '../../world/text.ts';
import { timeSpan, UNIT_MS } from '../durations.ts';

const MS_BY_LETTER = new Map(Object.entries(UNIT_MS).map(([unit, ms]) => [unit[0], ms]));

/** Any word that starts with a digit is taken for the time, or `mute Bo 10 minutes` would never end. */
export const TIME_AND_REASON = { time: /^\d/, reason: /./ } as const;

/** Reads a time and a reason, or returns a message if the time cannot be read. */
export function readTerms({ time, reason }: Readonly<Record<'time' | 'reason', string>>, now: number): Terms | string {
  if (!time) return { until: null, reason: squeeze(reason) };
  const [, count, letter] = /^([1-9]\d{0,4})([a-z])$/.exec(time.toLowerCase()) ?? [];
  const unitMs = MS_BY_LETTER.get(letter);
  if (!unitMs) return `"${time}" is not a time. Write it as in 10m, 2h or 7d, or leave it out for no end.`;
  return { until: now + Number(count) * unitMs, reason: squeeze(reason) };
}

/** The sentences that give the end and the reason of a mute or a ban, each with a space before it. */
export function wordTerms(terms: Terms | undefined, now: number): string {
  const end = terms?.until ? ` That ends in ${timeSpan(terms.until - now)}.` : '';
  return terms?.reason ? `${end} The reason: ${terms.reason}` : end;
}
