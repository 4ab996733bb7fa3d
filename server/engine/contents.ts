// What one place holds, in order of arrival. The list is changed in place until a caller may be holding it, so that
// moving a thousand things does not copy it a thousand times.
import type { Id } from '../world/world.ts';

export class Contents {
  #ids: readonly Id[];
  #isShared = true;
  /** A cache of the contents that are not items. It is dropped when one of them comes or goes. */
  nonItems: readonly Id[] | undefined;

  constructor(ids: readonly Id[]) {
    this.#ids = ids;
  }

  get size(): number {
    return this.#ids.length;
  }

  get last(): Id | undefined {
    return this.#ids.at(-1);
  }

  /** Later changes leave the returned list as it is. */
  list(): readonly Id[] {
    this.#isShared = true;
    return this.#ids;
  }

  add(id: Id, arrivalOf: (id: Id) => number): void {
    const arrival = arrivalOf(id);
    const isEarlier = (other: Id): boolean => arrivalOf(other) <= arrival;
    // Most things join the end, and "all" takes them from the front.
    const index = this.last === undefined || isEarlier(this.last) ? this.size : this.#countWhile(isEarlier);
    this.#splice(index, 0, id);
  }

  remove(id: Id, arrivalOf: (id: Id) => number): void {
    // `shift` does not move the rest of a long list, as `splice` does.
    if (!this.#isShared && this.#ids[0] === id) return void (this.#ids as Id[]).shift();
    const arrival = arrivalOf(id);
    const earlier = this.last === id ? this.size - 1 : this.#countWhile((other) => arrivalOf(other) < arrival);
    this.#splice(this.#ids.indexOf(id, earlier), 1);
  }

  #splice(index: number, count: number, ...added: Id[]): void {
    if (this.#isShared) this.#ids = this.#ids.toSpliced(index, count, ...added);
    else (this.#ids as Id[]).splice(index, count, ...added);
    this.#isShared = false;
  }

  /** A binary search, for a test that holds up to some point in the list and fails after it. */
  #countWhile(test: (id: Id) => boolean): number {
    let low = 0;
    for (let high = this.#ids.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (test(this.#ids[middle] as Id)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
