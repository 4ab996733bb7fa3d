// The open list: the work that a search has still to do, in a queue for each rank.

interface Queue<Item> {
  readonly rank: number;
  readonly items: (Item | undefined)[];
  taken: number;
}

export class Frontier<Item> {
  readonly #byRank = new Map<number, Queue<Item>>();
  /** The lowest rank is first, and none is empty. */
  readonly #queues: Queue<Item>[] = [];
  #turn = 0;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  add(rank: number, item: Item): void {
    let queue = this.#byRank.get(rank);
    if (!queue) {
      queue = { rank, items: [], taken: 0 };
      this.#byRank.set(rank, queue);
      this.#queues.splice(this.#queues.findLastIndex((other) => other.rank < rank) + 1, 0, queue);
    }
    queue.items.push(item);
    this.#size++;
  }

  /** Forgets all but so many items. */
  keepBest(count: number): void {
    while (this.#size > count) this.#take(this.#queues.length - 1);
  }

  /** The oldest item of the lowest rank. */
  takeBest(): Item | undefined {
    return this.#take(0);
  }

  /** The oldest item of each rank in turn, so that a promising blind alley cannot hold the search for ever. */
  takeInTurn(): Item | undefined {
    this.#turn = (this.#turn + 1) % (this.#queues.length || 1);
    return this.#take(this.#turn);
  }

  #take(index: number): Item | undefined {
    const queue = this.#queues[index];
    if (!queue) return undefined;
    const item = queue.items[queue.taken];
    this.#size--;
    queue.items[queue.taken++] = undefined;
    if (queue.taken === queue.items.length) {
      this.#queues.splice(index, 1);
      this.#byRank.delete(queue.rank);
    }
    return item;
  }
}
