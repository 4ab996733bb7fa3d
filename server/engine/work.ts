// The budget of work for one line. Work is counted and never timed, so a line does the same on every machine.

import { WORLD_LIMITS } from '../world/limits.ts';
import { counted } from '../world/text.ts';

/** Undoes the whole line. Its message is for the player. */
export class LineLimitError extends Error {}

/** In units of looking at one thing, which is also the cost of one operator in a rule. */
export const COSTS = {
  /** A change is logged, stored and compared with what each client knows. */
  change: 32,
  /** An event is worded for its subject and for the room. */
  event: 6,
  /** A thing's names are compared with a noun. */
  naming: 2,
  /** A topic's phrase, or a rule's text, is weighed against what was typed. */
  spelling: 8,
  /** Text that is copied, compared or stored. */
  character: 1 / 32,
  /** A character of text that is folded and cut into words. */
  reading: 4 / 32,
} as const;

export const pastViewingLimit = (): string =>
  `This world's conditions passed the limit of ${counted(WORLD_LIMITS.viewingWork, 'unit')} of work here, so not everything is shown.`;

export class Work {
  /** The units spent since counting last began. */
  spent = 0;
  /** The units spent by all the conditions that have ever been tested outside a line. */
  spentOnViews = 0;
  #isCounting = false;
  #most: number = WORLD_LIMITS.work;
  /** What the view that is being built may still spend. */
  #leftForView: number | undefined;

  get isCounting(): boolean {
    return this.#isCounting;
  }

  /** Whether the view that is being built has run out, so that its remaining conditions do not hold. */
  get isViewCutShort(): boolean {
    return this.#leftForView !== undefined && this.#leftForView <= 0;
  }

  spend(units: number): void {
    if (!this.#isCounting) return;
    this.spent += units;
    if (this.spent <= this.#most) return;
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

  /** Builds something that is only shown. Outside a line, all the conditions that it tests share one budget. */
  viewing<Result>(build: () => Result): Result {
    if (this.#isCounting || this.#leftForView !== undefined) return build();
    this.#leftForView = WORLD_LIMITS.viewingWork;
    try {
      return build();
    } finally {
      this.#leftForView = undefined;
    }
  }

  /** Tests a condition on the budget of the line or of the view or, with neither, on one of its own. */
  test(condition: () => unknown): boolean {
    const left = this.#leftForView;
    if (this.#isCounting || left === undefined) return Boolean(this.within(condition, () => false));
    if (left <= 0) return false;
    const spentByLine = this.spent;
    this.#most = left;
    try {
      return Boolean(this.within(condition, () => false));
    } finally {
      this.#most = WORLD_LIMITS.work;
      this.#leftForView = left - this.spent;
      this.spentOnViews += this.spent;
      this.spent = spentByLine;
    }
  }

  /** Runs a task with no budget. It is for what must not fail and runs no rules, such as emptying a leaver's hands. */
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
