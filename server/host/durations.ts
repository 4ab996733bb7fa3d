// Words lengths of time. The server does not know a player's time zone, so it says how long, and never at what time.

export const UNIT_MS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 } as const;

const LARGEST_FIRST = Object.keys(UNIT_MS) as (keyof typeof UNIT_MS)[];

export function timeAgo(then: number, now: number): string {
  const unit = LARGEST_FIRST.find((each) => now - then >= UNIT_MS[each]) ?? 'second';
  if (unit === 'second') return 'just now';
  return `${inWords(Math.floor((now - then) / UNIT_MS[unit]), unit)} ago`;
}

/** A unit is used only if it fits twice or exactly, so that 90 minutes are not rounded to 2 hours. */
export function timeSpan(ms: number): string {
  const unit =
    LARGEST_FIRST.find((each) => ms >= 2 * UNIT_MS[each] || (ms > 0 && ms % UNIT_MS[each] === 0)) ?? 'second';
  return inWords(Math.max(1, Math.round(ms / UNIT_MS[unit])), unit);
}

const inWords = (count: number, unit: string): string =>
  count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
