// Collects bytes up to a cap. It holds no memory while empty, as it nearly always is.

const NOTHING = Buffer.alloc(0);
const FIRST_CAPACITY = 64;

export class CappedBytes {
  readonly #cap: number;
  #bytes = NOTHING;
  #length = 0;
  #hasOverflowed = false;

  constructor(cap: number) {
    this.#cap = cap;
  }

  get isEmpty(): boolean {
    return this.#length === 0 && !this.#hasOverflowed;
  }

  /** Whether more than the cap was pushed, so that all of it is lost. */
  get hasOverflowed(): boolean {
    return this.#hasOverflowed;
  }

  push(byte: number): void {
    if (this.#hasOverflowed) return;
    if (this.#length === this.#cap) {
      this.clear();
      this.#hasOverflowed = true;
      return;
    }
    if (this.#length === this.#bytes.length) {
      const larger = Buffer.allocUnsafe(Math.min(this.#cap, Math.max(FIRST_CAPACITY, 2 * this.#length)));
      this.#bytes.copy(larger);
      this.#bytes = larger;
    }
    this.#bytes[this.#length++] = byte;
  }

  pop(): number | undefined {
    return this.#length > 0 ? this.#bytes[--this.#length] : undefined;
  }

  /** Empties it, and returns what it held unless that overflowed. */
  take(): Buffer | undefined {
    const bytes = this.#hasOverflowed ? undefined : this.#bytes.subarray(0, this.#length);
    this.clear();
    return bytes;
  }

  clear(): void {
    this.#bytes = NOTHING;
    this.#length = 0;
    this.#hasOverflowed = false;
  }
}
