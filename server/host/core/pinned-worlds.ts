// Opens the version of a world that a game pinned. All games on one version share one compiled World.

import type { Logger } from 'pino';
import type { Listing } from '../../catalogue/listing.ts';
import type { OpenWorld } from '../../catalogue/opening.ts';
import { openSmall, WorldOpener } from '../../catalogue/opening.ts';
import type { JobRunner } from '../../jobs/job-runner.ts';
import type { Store } from '../../store/store.ts';
import { SMALL_SNAPSHOT, type Snapshot } from '../../world/snapshot.ts';
import type { World } from '../../world/world.ts';
import type { Clock } from './clock.ts';

export type { Listing };

/** Thrown when a world is not in memory. The commit loop undoes the task, and runs it again once `opening` settles. */
export class WorldNotOpen extends Error {
  /** Absent if the world cannot be opened just now. Holding this promise keeps the world in memory. */
  readonly opening: Promise<World | undefined> | undefined;

  constructor(opening: Promise<World | undefined> | undefined, message = CANNOT_OPEN) {
    super(message);
    this.opening = opening;
  }
}

const CANNOT_OPEN = 'The server cannot open so large a world just now. Nothing is lost: please try again soon.';

const REST_AFTER_FAILURE_MS = 10_000;

interface Parts {
  readonly store: Store;
  readonly catalogue: () => readonly Listing[];
  readonly log: Logger;
  readonly jobs: JobRunner;
}

export class PinnedWorlds {
  readonly #parts: Parts;
  readonly #clock: Clock;
  readonly #opener: WorldOpener;
  /** The open worlds by hash, held weakly so that each leaves memory with its last game. */
  readonly #open = new Map<string, WeakRef<World>>();
  readonly #collected = new FinalizationRegistry<string>((hash) => {
    if (!this.#open.get(hash)?.deref()) this.#open.delete(hash);
  });
  readonly #opening = new Map<string, Promise<World | undefined>>();
  readonly #failed = new Set<string>();
  readonly #bytes = new WeakMap<World, number>();

  constructor(parts: Parts, clock: Clock) {
    this.#parts = parts;
    this.#clock = clock;
    this.#opener = new WorldOpener(parts.jobs);
  }

  /** Throws `WorldNotOpen` for a large world that is not in memory. */
  get(hash: string): World {
    const known = this.#open.get(hash)?.deref();
    if (known) return known;
    if (this.#failed.has(hash) || this.#opening.has(hash)) throw new WorldNotOpen(this.#opening.get(hash));

    const { catalogue, store } = this.#parts;
    const snapshot = catalogue().find(({ worldHash }) => worldHash === hash)?.snapshot ?? store.worlds.snapshot(hash);
    if (!snapshot) throw new Error(`No stored world has the hash ${hash}.`);
    if (typeof snapshot === 'string' && snapshot.length <= SMALL_SNAPSHOT) return this.#keep(hash, openSmall(snapshot));
    const opening = this.#openLarge(hash, snapshot).finally(() => this.#opening.delete(hash));
    this.#opening.set(hash, opening);
    throw new WorldNotOpen(opening);
  }

  /** An estimate of the heap that a world takes. */
  bytesOf(world: World): number {
    return this.#bytes.get(world) ?? 0;
  }

  async #openLarge(hash: string, snapshot: Snapshot): Promise<World | undefined> {
    try {
      return this.#keep(hash, await this.#opener.open(snapshot));
    } catch (error) {
      this.#parts.log.error({ err: error, hash }, 'A world could not be opened');
      this.#failed.add(hash);
      this.#clock.after(REST_AFTER_FAILURE_MS, () => this.#failed.delete(hash));
      return undefined;
    }
  }

  #keep(hash: string, { world, heapBytes }: OpenWorld): World {
    this.#bytes.set(world, heapBytes);
    this.#open.set(hash, new WeakRef(world));
    this.#collected.register(world, hash);
    return world;
  }
}
