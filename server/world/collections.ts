// Small helpers for collections.

/** An empty list that all may share, for code that runs with every command. */
export const NONE: readonly never[] = [];

export function appendTo<Key, Item>(index: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = index.get(key);
  if (list) list.push(item);
  else index.set(key, [item]);
}

/** A list without an item. It is the same list if the item was not in it. */
export function without<Item>(list: readonly Item[], item: Item): readonly Item[] {
  const index = list.indexOf(item);
  if (index < 0) return list;
  return list.length === 1 ? NONE : list.toSpliced(index, 1);
}

/** `work` with its results kept. At `most` of them, it begins afresh. */
export function remembering<Key, Result>(most: number, work: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size === most) results.clear();
      result = work(key);
      results.set(key, result);
    }
    return result;
  };
}

/** Goes round a changing collection a stretch at a time, so that looking through a large one never holds up play. */
export class RoundRobin<Item> {
  readonly #collection: { values(): Iterator<Item> };
  readonly #most: number;
  #lap: Iterator<Item> | undefined;

  constructor(collection: { values(): Iterator<Item> }, mostInAStretch: number) {
    this.#collection = collection;
    this.#most = mostInAStretch;
  }

  /** From where the last stretch stopped, to the end of the lap at most. */
  *stretch(): Generator<Item> {
    this.#lap ??= this.#collection.values();
    for (let count = 0; this.#lap && count < this.#most; count++) {
      const next = this.#lap.next();
      if (next.done) this.#lap = undefined;
      else yield next.value;
    }
  }
}
