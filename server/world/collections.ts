// Small helpers for collections.

export function appendTo<Key, Item>(index: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = index.get(key);
  if (list) list.push(item);
  else index.set(key, [item]);
}

/** Goes round a changing collection a stretch at a time, so that looking through a large one never holds up play. */
export class Rota<Item> {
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
