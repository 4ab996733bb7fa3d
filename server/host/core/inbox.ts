// The latest events for one player. They are kept after they are sent, as a line may have gone silent without closing.
import type { News, NumberedNews } from '../../protocol/messages.ts';

/** The average length that kept events may have, which bounds an inbox's text. */
const CHARACTERS_IN_AN_EVENT = 512;

/** Reports of what others did are so frequent that they are counted apart, and never push talk out. */
const isNews = ({ kind }: News): boolean => kind === 'news';

export class Inbox {
  /** The id of the newest event that was meant for the player. */
  newestId = 0;
  /** The id up to which events have been written to a connection. */
  sentUpTo = 0;
  /** The id up to which the client is known to have them. */
  receivedUpTo = 0;
  /** The id of the newest event that is no longer kept. */
  droppedUpTo = 0;
  /** Whether the store holds any of the player's events. Change it with `Batch.set`. */
  hasStored = false;
  /** The oldest first. */
  readonly #events: NumberedNews[] = [];
  readonly #talk = { events: 0, characters: 0 };
  readonly #news = { events: 0, characters: 0 };

  add(event: NumberedNews): void {
    this.#events.push(event.state === undefined && !event.lobby ? event : withoutPassingParts(event));
    this.newestId = event.id;
    this.#count(event, 1);
  }

  /** Takes back an `add`. */
  removeNewest(): void {
    const event = this.#events.pop();
    if (event) this.#count(event, -1);
  }

  /** The oldest first. */
  after(id: number): NumberedNews[] {
    return this.#events.slice(this.#events.findLastIndex((event) => event.id <= id) + 1);
  }

  /** Whether anything but others' doings may not have arrived. */
  get hasUnconfirmedTalk(): boolean {
    if (this.newestId <= this.receivedUpTo || this.#talk.events === 0) return false;
    return this.after(this.receivedUpTo).some((event) => !isNews(event));
  }

  /** Notes what the client has, and drops the news among it, which would otherwise be most of a crowd's memory. */
  confirm(id: number): void {
    this.receivedUpTo = Math.min(id, this.sentUpTo);
    let kept = 0;
    for (const event of this.#events) {
      if (isNews(event) && event.id <= this.receivedUpTo) this.#noteDropped(event);
      else this.#events[kept++] = event;
    }
    this.#events.length = kept;
  }

  trim(mostEvents: number): void {
    this.#trim(this.#talk, false, mostEvents);
    this.#trim(this.#news, true, mostEvents);
  }

  /** Empties the inbox, for a client that has received everything and cannot ask for it again. */
  clear(): void {
    while (this.#events.length > 0) this.removeNewest();
  }

  #trim(held: { events: number; characters: number }, areNews: boolean, most: number): void {
    while (held.events > most || held.characters > most * CHARACTERS_IN_AN_EVENT) {
      const index = this.#events.findIndex((event) => isNews(event) === areNews);
      this.#noteDropped((index === 0 ? this.#events.shift() : this.#events.splice(index, 1)[0]) as NumberedNews);
    }
  }

  #noteDropped(event: NumberedNews): void {
    this.droppedUpTo = Math.max(this.droppedUpTo, event.id);
    this.#count(event, -1);
  }

  #count(event: News, sign: 1 | -1): void {
    const held = isNews(event) ? this.#news : this.#talk;
    held.events += sign;
    held.characters += sign * event.text.length;
  }
}

/** Leaves out the parts of an event that would be out of date when it was sent again. */
export function withoutPassingParts({ state, lobby, prompt, ...event }: NumberedNews): NumberedNews {
  return event;
}
