// Runs at most two password hashes at once. Addresses take turns, so that one flood cannot hold up everyone's sign-in.
import { appendTo } from '../../world/collections.ts';

const MOST_AT_ONCE = 2;

export class HashQueue {
  readonly #byAddress = new Map<string, (() => void)[]>();
  #running = 0;
  #waiting = 0;

  get waiting(): number {
    return this.#waiting;
  }

  async run<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#running < MOST_AT_ONCE) this.#running++;
    else {
      this.#waiting++;
      await new Promise<void>((start) => appendTo(this.#byAddress, address, start));
    }
    try {
      return await work();
    } finally {
      this.#handOn();
    }
  }

  #handOn(): void {
    const [next] = this.#byAddress;
    if (!next) {
      this.#running--;
      return;
    }
    const [address, [start, ...rest]] = next;
    this.#byAddress.delete(address);
    if (rest.length > 0) this.#byAddress.set(address, rest);
    this.#waiting--;
    start?.();
  }
}
