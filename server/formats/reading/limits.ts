// The limits that reading a file enforces, in the words that name them.
import { WORLD_LIMITS } from '../../world/limits.ts';
import { counted } from '../../world/text.ts';

export const MOST_THINGS = 400_000;
export const MOST_RULES = 50_000;
/** Bounds a parsed file's memory, which a file of nothing but `0,0,0` would otherwise multiply forty times. */
export const MOST_VALUES = 8_000_000;

export const SIZE_LIMIT = `the limit of ${WORLD_LIMITS.bytes / 2 ** 20} MiB`;
/** A function, as the first number that is formatted loads Unicode's tables, which would slow every start. */
export const tooManyValues = (): string => `This file passes the limit of ${counted(MOST_VALUES, 'value')}.`;
export const TOO_DEEP = `This passes the limit of nesting ${WORLD_LIMITS.nesting} deep.`;

export const tooMany = (count: number, noun: string, limit: number): string =>
  `With ${counted(count, noun)}, this world passes the limit of ${counted(limit, noun)}.`;
