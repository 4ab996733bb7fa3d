// What the browser remembers. Storage may be forbidden or full, and play goes on without it.

export interface Slot<Value> {
  read(): Value | undefined;
  /** `undefined` empties it. */
  write(value: Value | undefined): void;
}

/** `localStorage` lasts between visits, and `sessionStorage` for as long as the tab. */
export function slot<Value>(area: 'localStorage' | 'sessionStorage', name: string): Slot<Value> {
  // Two servers behind one proxy share an origin, and differ in their paths.
  const key = (): string => `rushlight ${new URL('.', location.href).pathname} ${name}`;
  return {
    read() {
      try {
        return JSON.parse(window[area].getItem(key()) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[area].removeItem(key());
        else window[area].setItem(key(), JSON.stringify(value));
      } catch {
        // It is only forgotten at the next reload.
      }
    },
  };
}
