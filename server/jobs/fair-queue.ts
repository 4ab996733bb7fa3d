// Shares a few slots among many askers. The asker who has had least time goes next, so one who asks for much, or for
// slow work, keeps only themselves waiting.

/** An account or an address. Work with no asker goes last, as nobody is waiting for it. */
export type Asker = string | number | undefined;

interface Waiting {
  readonly asker: Asker;
  readonly start: () => Promise<void>;
}

export class FairQueue {
  readonly #slots: number;
  /** In order of arrival. */
  readonly #waiting = new Set<Waiting>();
  /** The time that each asker has had since the queue was last idle. */
  readonly #usedMs = new Map<Asker, number>();
  #running = 0;

  constructor(slots = 1) {
    this.#slots = slots;
  }

  get isIdle(): boolean {
    return this.#running === 0;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  waitingFor(asker: Asker): number {
    return [...this.#waiting].filter((entry) => entry.asker === asker).length;
  }

  /** Aborting `signal` rejects at once. Work that has already begun keeps its slot until it ends. */
  run<Result>(asker: Asker, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = (): void => {
        this.#waiting.delete(entry);
        reject(signal?.reason);
      };
      async function start(): Promise<void> {
        try {
          resolve(await work());
        } catch (error) {
          reject(error);
        }
        signal?.removeEventListener('abort', cancel);
      }
      const entry = { asker, start };
      signal?.addEventListener('abort', cancel);
      this.#waiting.add(entry);
      if (this.#running < this.#slots) void this.#fillSlot();
    });
  }

  async #fillSlot(): Promise<void> {
    this.#running++;
    while (this.#waiting.size > 0) {
      const next = [...this.#waiting].reduce((best, other) => (this.#rank(other) < this.#rank(best) ? other : best));
      this.#waiting.delete(next);
      const beganMs = performance.now();
      await next.start();
      this.#usedMs.set(next.asker, this.#rank(next) + performance.now() - beganMs);
    }
    this.#running--;
    if (this.isIdle) this.#usedMs.clear();
  }

  #rank({ asker }: Waiting): number {
    return asker === undefined ? Number.POSITIVE_INFINITY : (this.#usedMs.get(asker) ?? 0);
  }
}
