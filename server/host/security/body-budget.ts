// Bounds the memory that requests' bodies take, from before they are read until they are answered.
import type { Limits } from '../contract/limits.ts';

/** The most of the budget that one account may hold, so that its slow uploads cannot keep everybody else's out. */
const SHARE_OF_AN_ACCOUNT = 1 / 4;

export class BodyBudget {
  readonly #mostBytes: number;
  readonly #bytesByAccount = new Map<number, number>();
  #bytes = 0;

  constructor({ maxIncomingMebibytes }: Limits) {
    this.#mostBytes = maxIncomingMebibytes * 2 ** 20;
  }

  /** Returns the function that gives the bytes back, or nothing if there is no room. One body alone always has room. */
  reserve(account: number, bytes: number): (() => void) | undefined {
    const own = this.#bytesByAccount.get(account) ?? 0;
    const fits = (held: number, most: number): boolean => bytes === 0 || held === 0 || held + bytes <= most;
    if (!fits(own, this.#mostBytes * SHARE_OF_AN_ACCOUNT) || !fits(this.#bytes, this.#mostBytes)) return undefined;
    this.#add(account, bytes);
    return () => this.#add(account, -bytes);
  }

  #add(account: number, bytes: number): void {
    const own = (this.#bytesByAccount.get(account) ?? 0) + bytes;
    this.#bytes += bytes;
    if (own > 0) this.#bytesByAccount.set(account, own);
    else this.#bytesByAccount.delete(account);
  }
}
