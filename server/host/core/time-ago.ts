// Words a past time. The server does not know a player's time zone, so it says how long ago.
import { counted } from '../../world/text.ts';
import { DAY_MS } from './context.ts';

const UNITS = [
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function timeAgo(then: number, now: number): string {
  const unit = UNITS.find(([, ms]) => now - then >= ms);
  return unit ? `${counted(Math.floor((now - then) / unit[1]), unit[0])} ago` : 'just now';
}
