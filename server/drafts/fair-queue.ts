// Runs one piece of work at a time. Authors take turns, so one who asks for much keeps only themselves waiting.
import { appendTo } from '../world/collections.ts';
import { counted } from '../world/text.ts';
import { Refusal } from './refusal.ts';

export class FairQueue {
  readonly #mostWaiting: number;
  /** By account, in the order of their turns. An author stays here until their turn is over. */
  readonly #queues = new Map<number, (() => Promise<void>)[]>();

  /** `mostWaiting` is for each author. */
  constructor(mostWaiting: number) {
    this.#mostWaiting = mostWaiting;
  }

  get isIdle(): boolean {
    return this.#queues.size === 0;
  }

  /** Once `signal` is aborted this rejects, and work that has not begun gives its place to the author's next. */
  take<Result>(author: number, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if ((this.#queues.get(author)?.length ?? 0) >= this.#mostWaiting) {
        const waiting = counted(this.#mostWaiting, 'request');
        throw new Refusal('too-many', `You have ${waiting} waiting, which is the limit. Try again in a moment.`);
      }
      const { isIdle } = this;
      const entry = (): Promise<void> => work().then(resolve, reject);
      appendTo(this.#queues, author, entry);
      signal?.addEventListener('abort', () => {
        const queue = this.#queues.get(author) ?? [];
        if (queue.includes(entry)) queue.splice(queue.indexOf(entry), 1);
        reject(signal.reason);
      });
      if (isIdle) void this.#serve();
    });
  }

  async #serve(): Promise<void> {
    // An entry that is set again goes to the back, where the loop meets it again.
    for (const [author, queue] of this.#queues) {
      await queue.shift()?.();
      this.#queues.delete(author);
      if (queue.length > 0) this.#queues.set(author, queue);
    }
  }
}
