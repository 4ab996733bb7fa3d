// The time and memory that one question may use.

import { getHeapStatistics } from 'node:v8';

export class OutOfBudget extends Error {
  readonly resource: 'time' | 'memory';

  constructor(resource: 'time' | 'memory') {
    super(`The solver ran out of ${resource}.`);
    this.resource = resource;
  }
}

/** A record is a stored position, change or part of a model. This leaves room for the world and for garbage. */
const RECORDS_IN_A_MEBIBYTE = 2000;
const MOST_RECORDS = (getHeapStatistics().heap_size_limit / 2 ** 20) * RECORDS_IN_A_MEBIBYTE;

export class Budget {
  readonly #deadlineMs: number;
  readonly #mostRecords: number;
  #records = 0;

  constructor(timeMs: number, mostRecords = MOST_RECORDS) {
    this.#deadlineMs = performance.now() + timeMs;
    this.#mostRecords = mostRecords;
  }

  static unlimited(): Budget {
    return new Budget(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  }

  get leftMs(): number {
    return this.#deadlineMs - performance.now();
  }

  /** Throws once the time is up, or once too many records have been kept. */
  spend(records = 0): void {
    this.#records += records;
    if (this.#records > this.#mostRecords) throw new OutOfBudget('memory');
    if (this.leftMs < 0) throw new OutOfBudget('time');
  }

  /** A budget for a part of the work, whose records are let go when that part is over. */
  part(shareOfTime = 1): Budget {
    return new Budget(this.leftMs * shareOfTime, this.#mostRecords - this.#records);
  }
}

/** The result of `work`, or the budget's complaint. */
export function withinBudget<Result>(work: () => Result): Result | OutOfBudget {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return error;
    throw error;
  }
}
