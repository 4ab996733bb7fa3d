// Finds the version of a world that a game pinned. All games on one version share one compiled World.
import type { Listing } from '../../catalogue/listing.ts';
import type { Store } from '../../store/store.ts';
import { worldFromSnapshot } from '../../world/snapshot.ts';
import type { World } from '../../world/world.ts';

export type { Listing };

export class PinnedWorlds {
  readonly #store: Store;
  readonly #catalogue: () => readonly Listing[];
  /** Weak, so that an old version leaves memory with its last game. */
  readonly #retired = new Map<string, WeakRef<World>>();

  constructor(store: Store, catalogue: () => readonly Listing[]) {
    this.#store = store;
    this.#catalogue = catalogue;
  }

  get(hash: string): World {
    const known =
      this.#catalogue().find(({ worldHash }) => worldHash === hash)?.world ?? this.#retired.get(hash)?.deref();
    if (known) return known;
    const world = worldFromSnapshot(this.#store.worlds.definition(hash) ?? 'null');
    this.#retired.set(hash, new WeakRef(world));
    return world;
  }
}
