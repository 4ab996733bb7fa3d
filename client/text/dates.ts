// Dates, in the reader's own convention.

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const whenWas = (epochMs: number): string => FORMAT.format(epochMs);
