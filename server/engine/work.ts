// The budget of work for one line. Work is counted and never timed, so a line does the same on every machine.
import { WORLD_LIMITS } from '../world/limits.ts';

/** Undoes the whole line. Its message is for the player. */
export class LineLimitError extends Error {}

/** In units of looking at one thing, which is also the cost of one operator in a rule. */
export const COSTS = {
  /** A change is journalled, stored and compared with what each client knows. */
  change: 32,
  /** An event is worded for its subject and for the room. */
  event: 6,
  /** A thing's names are compared with a noun. */
  naming: 2,
  /** Text that is copied, compared or stored. */
  character: 1 / 32,
  /** A character of text that is folded and cut into words. */
  reading: 4 / 32,
} as const;

export class Work {
  /** Since counting last began. */
  spent = 0;
  #isCounting = false;

  spend(units: number): void {
    if (!this.#isCounting) return;
    this.spent += units;
    if (this.spent <= WORLD_LIMITS.work) return;
    const limit = WORLD_LIMITS.work.toLocaleString('en');
    throw new LineLimitError(`That line passed the limit of ${limit} units of work, so nothing happened.`);
  }

  /**
   * Runs `task` on a fresh budget or, within another task, on what is left of that one's. Only the outermost task's
   * `overrun` is called, with the message, so that all of a line is undone together.
   */
  within<Result>(task: () => Result, overrun: (message: string) => Result): Result {
    if (this.#isCounting) return task();
    this.spent = 0;
    this.#isCounting = true;
    try {
      return task();
    } catch (error) {
      this.#isCounting = false;
      if (error instanceof LineLimitError) return overrun(error.message);
      throw error;
    } finally {
      this.#isCounting = false;
    }
  }

  /** For what must not fail and runs no rules, such as emptying the hands of a player who has gone for good. */
  uncounted(task: () => void): void {
    const wasCounting = this.#isCounting;
    this.#isCounting = false;
    try {
      task();
    } finally {
      this.#isCounting = wasCounting;
    }
  }
}
