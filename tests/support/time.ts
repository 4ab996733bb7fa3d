// A machine's clocks for a host in the test's own process. They stand still until the test moves them.
import { setImmediate as nextTurn } from 'node:timers/promises';

const LEAST_STEP_MS = 250;
/** A longer span is passed in longer steps, so that a month takes no longer than a few minutes do. */
const MOST_STEPS = 1000;

export class TestTime {
  #monotonicMs = 0;
  #origin = Date.now();
  #timers = new Set();

  dateMs() {
    return this.#origin + this.#monotonicMs;
  }

  monotonicMs() {
    return this.#monotonicMs;
  }

  after(delayMs, act) {
    const timer = { dueAt: this.#monotonicMs + delayMs, act };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Sets the machine's date forward or back, with no time passing. */
  jump(ms) {
    this.#origin += ms;
  }

  /** Lets time pass, and with each step runs the timers that are due and the batch that they wake. */
  async pass(ms) {
    const end = this.#monotonicMs + ms;
    const stepMs = Math.max(LEAST_STEP_MS, Math.ceil(ms / MOST_STEPS));
    await nextTurn();
    while (this.#monotonicMs < end) {
      this.#monotonicMs = Math.min(end, this.#monotonicMs + stepMs);
      const due = [...this.#timers].filter(({ dueAt }) => dueAt <= this.#monotonicMs);
      for (const timer of due.sort((a, b) => a.dueAt - b.dueAt)) if (this.#timers.delete(timer)) timer.act();
      // The first turn settles promises, which may be what asks for the batch.
      await nextTurn();
      await nextTurn();
    }
  }
}
