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

/** Asking for the CPU time is a system call. */
const MS_BETWEEN_READINGS = 25;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class Budget {
  readonly #deadlineMs: number;
  readonly #mostRecords: number;
  readonly #nowMs: () => number;
  #records = 0;

  constructor(timeMs: number, mostRecords = MOST_RECORDS, nowMs = () => performance.now()) {
    this.#nowMs = nowMs;
    this.#deadlineMs = nowMs() + timeMs;
    this.#mostRecords = mostRecords;
  }

  static unlimited(): Budget {
    return new Budget(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  }

  get leftMs(): number {
    return this.#deadlineMs - this.#nowMs();
  }

  get recordsLeft(): number {
    return this.#mostRecords - this.#records;
  }

  /** Throws once the time is up, or once too many records have been kept. */
  spend(records = 0): void {
    this.#records += records;
    if (this.#records > this.#mostRecords) throw new OutOfBudget('memory');
    if (this.leftMs < 0) throw new OutOfBudget('time');
  }

  /** A budget for a part of the work, whose records are let go when that part is over. */
  part(shareOfTime = 1, shareOfMemory = 1): Budget {
    return new Budget(this.leftMs * shareOfTime, this.recordsLeft * shareOfMemory, this.#nowMs);
  }

  /** A part that lasts for so much work, so that a busy machine gives the same answer, only later. */
  forWork(workMs: number): Budget {
    if (workMs >= this.leftMs) return this.part();
    const [began, cpuBefore, slowest] = [performance.now(), cpuMs(), workMs / this.leftMs];
    let [readAtMs, workedMs] = [0, 0];
    return new Budget(workMs, this.recordsLeft, () => {
      const wallMs = performance.now() - began;
      if (wallMs > readAtMs + MS_BETWEEN_READINGS)
        [readAtMs, workedMs] = [wallMs, Math.min(wallMs, cpuMs() - cpuBefore)];
      return Math.max(workedMs, wallMs * slowest);
    });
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
