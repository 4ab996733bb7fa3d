// The host's only sense of time. A machine's date can jump either way, so intervals are measured by uptime instead.

/** The machine's clocks and timers, which tests replace. */
export interface TimeSource {
  /** Milliseconds since 1970. */
  dateMs(): number;
  /** Milliseconds from any origin, never set back or forward. */
  monotonicMs(): number;
  /** Starts a timer, and returns a function that cancels it. */
  after(delayMs: number, act: () => void): () => void;
}

const SYSTEM_TIME: TimeSource = {
  dateMs: () => Date.now(),
  monotonicMs: () => performance.now(),
  after(delayMs, act) {
    const timer = setTimeout(act, delayMs).unref();
    return () => clearTimeout(timer);
  },
};

/** A date that has jumped is believed once it has run on from there for this long. */
const SETTLING_MS = 60 * 60 * 1000;
/** The smallest difference that counts as a jump. Anything less is the two clocks' ordinary drift. */
const LEAST_JUMP_MS = 1000;

export class Clock {
  readonly #source: TimeSource;
  readonly #startedAtMs: number;
  /** The date at which uptime began, as it is believed, and as the machine now has it. */
  #believedOrigin: number;
  #shownOrigin: number;
  #jumpedAtUptimeMs = Number.NEGATIVE_INFINITY;

  constructor(source = SYSTEM_TIME) {
    this.#source = source;
    this.#startedAtMs = source.monotonicMs();
    this.#believedOrigin = this.#shownOrigin = source.dateMs();
  }

  /** The time since the start, for every deadline, rate and interval. It must not be stored. */
  uptimeMs(): number {
    return this.#source.monotonicMs() - this.#startedAtMs;
  }

  /** The date, for what is stored or shown. While a jump is in doubt it is the later one, so nothing is made old. */
  now(): number {
    const date = this.#source.dateMs();
    return date + Math.max(0, this.#doubtMs(date));
  }

  /** The date by which to judge that something has expired. While a jump is in doubt it is the earlier one. */
  earliestNow(): number {
    const date = this.#source.dateMs();
    return date + Math.min(0, this.#doubtMs(date));
  }

  /** Starts a timer that does not keep the process alive, and returns a function that cancels it. */
  after(delayMs: number, act: () => void): () => void {
    return this.#source.after(delayMs, act);
  }

  /** How far the believed date is ahead of the machine's. */
  #doubtMs(date: number): number {
    const uptimeMs = this.uptimeMs();
    const origin = date - uptimeMs;
    if (Math.abs(origin - this.#shownOrigin) >= LEAST_JUMP_MS) this.#jumpedAtUptimeMs = uptimeMs;
    this.#shownOrigin = origin;
    if (uptimeMs - this.#jumpedAtUptimeMs >= SETTLING_MS) this.#believedOrigin = origin;
    const doubtMs = this.#believedOrigin - origin;
    return Math.abs(doubtMs) < LEAST_JUMP_MS ? 0 : Math.round(doubtMs);
  }
}
