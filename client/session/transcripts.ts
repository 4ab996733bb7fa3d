// Keeps each game's transcript in the browser, so that it outlasts the tab. Storage may be forbidden or full, and play
// goes on without it.

import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { slot } from './storage.ts';
import type { Transcript } from './view.ts';

const STORE = createStore('rushlight transcripts', 'transcripts');
/** Writing at every line would slow a busy room. */
const QUIET_MS = 3000;
/** IndexedDB may not finish as a page closes, so the tab also holds this many entries, for a reload. */
const ENTRIES_IN_THE_TAB = 400;

const keyOf = ({ of, game }: Transcript): string => `${of} ${game}`;

/** A browser that forbids storage throws at once, and one that is full rejects later. */
async function ifAllowed<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

export class Transcripts {
  readonly #inTab = slot<Transcript>('sessionStorage', 'transcript');
  readonly #onEarlier: (earlier: Transcript) => void;
  #latest: Transcript | undefined;
  /** Until a game's earlier visits have been read, writing would put this one in their place. */
  #readKey: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onEarlier: (earlier: Transcript) => void) {
    this.#onEarlier = onEarlier;
  }

  /** What this tab showed before it was reloaded. */
  ofThisTab(): Transcript | undefined {
    return this.#inTab.read();
  }

  /** Call it with each transcript that is shown. */
  follow(transcript: Transcript): void {
    const isAnother = !this.#latest || keyOf(this.#latest) !== keyOf(transcript);
    if (isAnother) this.#store();
    if (transcript !== this.#latest) this.#timer ??= setTimeout(() => this.#store(), QUIET_MS);
    this.#latest = transcript;
    if (isAnother && transcript.game) void this.#readEarlier(keyOf(transcript));
  }

  /** For a page that is going out of sight. */
  keepNow(): void {
    const tail = ({ entries, setAside, ...rest }: Transcript): Transcript => ({
      ...rest,
      entries: entries.slice(-ENTRIES_IN_THE_TAB),
      setAside: setAside && tail(setAside),
    });
    this.#inTab.write(this.#latest && tail(this.#latest));
    this.#store();
  }

  /** For one who signs out, as somebody else may use this browser next. */
  async erase(account: string): Promise<void> {
    this.#readKey = undefined;
    const isOwn = (key: string): boolean => key.startsWith(`${account} `);
    await ifAllowed(async () => delMany((await keys<string>(STORE)).filter(isOwn), STORE));
  }

  async #readEarlier(key: string): Promise<void> {
    this.#readKey = undefined;
    const earlier = await ifAllowed(() => get<Transcript>(key, STORE));
    if (!this.#latest || keyOf(this.#latest) !== key) return;
    if (earlier) this.#onEarlier(earlier);
    this.#readKey = key;
  }

  #store(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const latest = this.#latest;
    if (latest && keyOf(latest) === this.#readKey) void ifAllowed(() => set(keyOf(latest), latest, STORE));
  }
}
