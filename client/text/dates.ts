// Dates, in the reader's own convention.

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const whenWas = (epochMs: number): string => FORMAT.format(epochMs);

/** "3 minutes", or "1.5 hours". */
export function lasting(minutes: number): string {
  const [count, unit] = minutes < 60 ? [Math.max(1, Math.round(minutes)), 'minute'] : [minutes / 60, 'hour'];
  return count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 1 });
}

/** For an estimate, which should not look more exact than it is. */
export function roughly(minutes: number): string {
  const step = minutes < 45 ? 5 : 30;
  return lasting(Math.max(step, Math.round(minutes / step) * step));
}
