// Slows guessing, and bounds how often one address or account can do costly things.

import type { Limits } from '../contract/limits.ts';
import { TokenBucket } from './token-bucket.ts';

const FIRST_DELAY_MS = 250;
/** The delay is kept short, because a stranger's wrong guesses delay the account's owner too. */
const LONGEST_DELAY_MS = 4000;
/** Wrong guesses beyond the free ones are counted only this far, so that the delay soon wears off. */
const MOST_COUNTED = 8;

/** An address may be a whole classroom, so it is forgiven more, and faster. */
const FORGIVEN = { subject: { free: 3, perSecond: 1 / 60 }, address: { free: 20, perSecond: 1 / 5 } };

export class RateLimiter {
  readonly #limits: Limits;
  readonly #buckets = new Map<string, TokenBucket>();
  /** When each bucket of guesses was last added to. */
  readonly #guessedAt = new Map<string, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** How long the next guess at a subject, such as one account's password, must wait before it is looked at. */
  waitMs(subject: string, address: string, now: number): number {
    return Math.max(this.#waitMs('subject', subject, now), this.#waitMs('address', address, now));
  }

  /** A guess counts as wrong until it is forgiven, or many could be under way before the first had been judged. */
  beginGuess(subject: string, now: number): void {
    this.#count('subject', subject, now);
  }

  forgive(subject: string): void {
    this.#buckets.get(`subject ${subject}`)?.refund();
    this.#guessedAt.delete(`subject ${subject}`);
  }

  noteWrongGuess(address: string, now: number): void {
    this.#count('address', address, now);
  }

  /** Counts a new account against its address, unless that has had its share. */
  admitsNewAccount(address: string, now: number): boolean {
    return this.admits(`new ${address}`, this.#limits.accountsPerHour, 3600, now);
  }

  /** Counts one more of whatever `key` names, unless there have been `most` in so many seconds. */
  admits(key: string, most: number, seconds: number, now: number): boolean {
    const bucket = this.#bucket(key, most, most / seconds);
    if (bucket.waitMs(now) > 0) return false;
    bucket.spend(now);
    return true;
  }

  /** Takes back the count of a new account that could not be saved. */
  refundNewAccount(address: string): void {
    this.#buckets.get(`new ${address}`)?.refund();
  }

  forgetSettled(now: number): void {
    for (const [key, bucket] of this.#buckets) {
      if (bucket.owed(now) > 0) continue;
      this.#buckets.delete(key);
      this.#guessedAt.delete(key);
    }
  }

  #waitMs(kind: keyof typeof FORGIVEN, key: string, now: number): number {
    const excess = this.#excess(kind, key, now);
    const guessedAt = this.#guessedAt.get(`${kind} ${key}`);
    if (excess <= 0 || guessedAt === undefined) return 0;
    return Math.ceil(guessedAt + Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** Math.floor(excess)) - now);
  }

  #count(kind: keyof typeof FORGIVEN, key: string, now: number): void {
    const { free, perSecond } = FORGIVEN[kind];
    if (this.#excess(kind, key, now) < MOST_COUNTED) this.#bucket(`${kind} ${key}`, free, perSecond).spend(now);
    this.#guessedAt.set(`${kind} ${key}`, now);
  }

  #excess(kind: keyof typeof FORGIVEN, key: string, now: number): number {
    return (this.#buckets.get(`${kind} ${key}`)?.owed(now) ?? 0) - FORGIVEN[kind].free;
  }

  #bucket(key: string, burst: number, perSecond: number): TokenBucket {
    const bucket = this.#buckets.get(key) ?? new TokenBucket(burst, perSecond);
    this.#buckets.set(key, bucket);
    return bucket;
  }
}
