// Runs one piece of work at a time. Authors take turns, so one who asks for much keeps only themselves waiting.
import { appendTo } from '../world/collections.ts';
import { counted } from '../world/text.ts';
import { Refusal } from './refusal.ts';

export class Turns {
  readonly #mostWaiting: number;
  /** By account, in the order of their turns. Work stays here until it is done. */
  readonly #queues = new Map<number, (() => Promise<void>)[]>();

  /** `mostWaiting` is for each author. */
  constructor(mostWaiting: number) {
    this.#mostWaiting = mostWaiting;
  }

  get isIdle(): boolean {
    return this.#queues.size === 0;
  }

  take<Result>(author: number, work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if ((this.#queues.get(author)?.length ?? 0) >= this.#mostWaiting) {
        const waiting = counted(this.#mostWaiting, 'request');
        throw new Refusal('too-many', `You have ${waiting} waiting, which is the limit. Try again in a moment.`);
      }
      const { isIdle } = this;
      appendTo(this.#queues, author, () => work().then(resolve, reject));
      if (isIdle) void this.#serve();
    });
  }

  async #serve(): Promise<void> {
    // An entry that is set again goes to the back, where the loop meets it again.
    for (const [author, queue] of this.#queues) {
      await queue[0]?.();
      queue.shift();
      this.#queues.delete(author);
      if (queue.length > 0) this.#queues.set(author, queue);
    }
  }
}
