// How long a mute or a ban lasts, and why: as an admin types it, and as it is told.
import type { Terms } from '../../store/restrictions.ts';
import { counted, squeeze } from '../../world/text.ts';

const UNITS = [
  { letter: 'd', name: 'day', ms: 86_400_000 },
  { letter: 'h', name: 'hour', ms: 3_600_000 },
  { letter: 'm', name: 'minute', ms: 60_000 },
  { letter: 's', name: 'second', ms: 1000 },
] as const;

/** Any word that starts with a digit is taken for the time, or `mute Bo 10 minutes` would never end. */
export const TIME_AND_REASON = { time: /^\d/, reason: /./ } as const;

/** Returns why not, if the time cannot be read. */
export function readTerms({ time, reason }: Readonly<Record<'time' | 'reason', string>>, now: number): Terms | string {
  if (!time) return { until: null, reason: squeeze(reason) };
  const [, count, letter] = /^([1-9]\d{0,4})([a-z])$/.exec(time.toLowerCase()) ?? [];
  const unit = UNITS.find((each) => each.letter === letter);
  if (!unit) return `"${time}" is not a time. Write it as in 10m, 2h or 7d, or leave it out for no end.`;
  return { until: now + Number(count) * unit.ms, reason: squeeze(reason) };
}

/** The sentences that follow the news of it, each with a space before it. */
export function wordTerms(terms: Terms | undefined, now: number): string {
  const end = terms?.until ? ` That ends in ${wordSpan(terms.until - now)}.` : '';
  return terms?.reason ? `${end} The reason: ${terms.reason}` : end;
}

/** The server does not know a player's time zone, so it says how long. 90 minutes are not rounded to 2 hours. */
function wordSpan(spanMs: number): string {
  const { name, ms } = UNITS.find(({ ms }) => spanMs >= 2 * ms || (spanMs > 0 && spanMs % ms === 0)) ?? UNITS[3];
  return counted(Math.max(1, Math.round(spanMs / ms)), name);
}
