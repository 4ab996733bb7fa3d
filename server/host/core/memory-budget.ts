// Bounds the memory that the games in play and their compiled worlds take together. It goes by estimates and not by the
// heap, which also holds garbage, so the same games always meet the limit at the same point.

import type { Game } from '../../engine/game.ts';
import { lastingHeapBytes } from '../../jobs/memory.ts';
import type { World } from '../../world/world.ts';
import type { Limits } from '../contract/limits.ts';
import { NotReady } from './not-ready.ts';
import type { PinnedWorlds } from './pinned-worlds.ts';

const SHARE_OF_THE_HEAP = 0.6;
/** A smaller game is always let in and may always grow, so that ordinary play goes on beside a greedy world. */
const SMALL_BYTES = 256 * 1024;

type GamesInPlay = ReadonlyMap<number, { readonly game: Game }>;

export class MemoryBudget {
  readonly #running: GamesInPlay;
  readonly #worlds: PinnedWorlds;
  readonly #mostBytes: number;
  readonly #refusal: string;
  /** The worlds that `#bytes` includes: those in play at the last review, and those let in since. */
  #counted = new Set<World>();
  #bytes = 0;

  constructor({ gameMebibytes }: Limits, running: GamesInPlay, worlds: PinnedWorlds) {
    this.#running = running;
    this.#worlds = worlds;
    this.#mostBytes = Math.min(gameMebibytes * 2 ** 20, lastingHeapBytes() * SHARE_OF_THE_HEAP);
    this.#refusal = `The server has reached its limit of ${Math.round(this.#mostBytes / 2 ** 20)} MiB for games in play`;
  }

  /** Throws `NotReady` if there is no room for a game that is coming into memory. */
  admit(game: Game): void {
    const hasRoom = (): boolean => {
      const bytes = this.#costOf(game);
      return bytes < SMALL_BYTES || this.#bytes === 0 || this.#bytes + bytes <= this.#mostBytes;
    };
    if (!hasRoom()) this.review();
    if (!hasRoom()) throw new NotReady(`${this.#refusal}. Nothing is lost: please try again soon.`);
    this.#count(game);
  }

  /** Counts afresh, as games come, go and grow. While the budget is spent, the larger ones may not grow. */
  review(): void {
    this.#counted = new Set();
    this.#bytes = 0;
    for (const { game } of this.#running.values()) this.#count(game);
    const isSpent = this.#bytes > this.#mostBytes;
    for (const { game } of this.#running.values())
      game.size.whyFrozen = isSpent && game.size.bytes >= SMALL_BYTES ? this.#refusal : undefined;
  }

  #costOf({ world, size }: Game): number {
    return size.bytes + (this.#counted.has(world) ? 0 : this.#worlds.bytesOf(world));
  }

  #count(game: Game): void {
    this.#bytes += this.#costOf(game);
    this.#counted.add(game.world);
  }
}
