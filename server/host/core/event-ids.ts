// Numbers events. One count serves every player, so that a roomful can share one frame.

import type { News, NumberedNews } from '../../protocol/messages.ts';
import type { Store } from '../../store/store.ts';

/** Ids are reserved in the store this many at a time, so that they rise across a crash with no write for each. */
const BLOCK = 1e9;
/** The count starts no lower than this many for each millisecond of the date, so it rises after a backup is restored. */
const IDS_IN_A_MILLISECOND = 1000;

export class EventIds {
  readonly #store: Store;
  #latest: number;
  #reservedUpTo = 0;

  constructor(store: Store, now: number) {
    this.#store = store;
    this.#latest = Math.max(Number(store.settings.get('event_ids')), Math.floor(now) * IDS_IN_A_MILLISECOND);
  }

  /** The last id that was given out. */
  get latest(): number {
    return this.#latest;
  }

  /** Copies an event, with the next id. A spread would be slower: see `withState`. */
  number(event: News): NumberedNews {
    return Object.assign({}, event, { id: ++this.#latest });
  }

  /** Call this before the first id is given out, and from time to time afterwards. It seldom writes. */
  reserve(batch: { onUndo(undo: () => void): void }): void {
    const before = this.#reservedUpTo;
    if (this.#latest + BLOCK / 2 < before) return;
    this.#reservedUpTo = this.#latest + BLOCK;
    batch.onUndo(() => {
      this.#reservedUpTo = before;
    });
    this.#store.settings.set('event_ids', `${this.#reservedUpTo}`);
  }
}
