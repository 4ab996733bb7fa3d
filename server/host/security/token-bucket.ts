// A token bucket: a burst at once, and then a steady rate. With an infinite rate it never runs dry. Times are uptimes.

export class TokenBucket {
  readonly #burst: number;
  readonly #perMs: number;
  #spent = 0;
  #at = 0;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perMs = perSecond / 1000;
  }

  /** How much has been spent and not yet made up. */
  owed(now: number): number {
    // An infinite rate times no time at all is not a number.
    if (now > this.#at) this.#spent = Math.max(0, this.#spent - (now - this.#at) * this.#perMs);
    this.#at = now;
    return this.#spent;
  }

  /** How long until there is a token to spend. */
  waitMs(now: number): number {
    const over = this.owed(now) + 1 - this.#burst;
    return over > 0 ? Math.ceil(over / this.#perMs) : 0;
  }

  refund(): void {
    this.#spent = Math.max(0, this.#spent - 1);
  }

  /** Takes tokens. Taking more than there are makes the next wait longer. */
  spend(now: number, count = 1): void {
    this.#spent = this.owed(now) + count;
  }
}
