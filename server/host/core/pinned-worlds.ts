// Opens the version of a world that a game pinned. All games on one version share one compiled World.

import type { Logger } from 'pino';
import type { Listing } from '../../catalogue/listing.ts';
import type { OpenWorld } from '../../catalogue/opening.ts';
import { openSmall, WorldOpener } from '../../catalogue/opening.ts';
import type { JobRunner } from '../../jobs/job-runner.ts';
import type { Store } from '../../store/store.ts';
import type { Story } from '../../stories/story-file.ts';
import { isStory, SMALL_SNAPSHOT, type Snapshot } from '../../world/snapshot.ts';
import { LATEST_VERSION } from '../../world/version.ts';
import type { World } from '../../world/world.ts';
import type { Clock } from './clock.ts';
import { NotReady } from './not-ready.ts';

export type { Listing };

const CANNOT_OPEN = 'The server cannot open so large a world just now. Nothing is lost: please try again soon.';

const REST_AFTER_FAILURE_MS = 10_000;
/**
 * A story's party shares one hero, so the players are not in the story but around it. They sit in this world of one
 * room, where they come, go, sleep and talk as they do in any other.
 */
const AROUND_A_STORY = JSON.stringify({ rushlight: LATEST_VERSION, start: 'keyboard', rooms: { keyboard: {} } });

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
  readonly #stories = new WeakMap<World, Story>();

  constructor(parts: Parts, clock: Clock) {
    this.#parts = parts;
    this.#clock = clock;
    this.#opener = new WorldOpener(parts.jobs);
  }

  /** Throws `NotReady` for a large world that is not in memory. */
  get(hash: string): World {
    const known = this.#open.get(hash)?.deref();
    if (known) return known;
    if (this.#failed.has(hash) || this.#opening.has(hash)) throw new NotReady(this.#opening.get(hash) ?? CANNOT_OPEN);

    const { catalogue, store } = this.#parts;
    const snapshot = catalogue().find(({ worldHash }) => worldHash === hash)?.snapshot ?? store.worlds.pinned(hash);
    if (!snapshot) throw new Error(`No stored world has the hash ${hash}.`);
    if (isStory(snapshot)) return this.#openStory({ hash, bytes: snapshot.story });
    if (typeof snapshot === 'string' && snapshot.length <= SMALL_SNAPSHOT) return this.#keep(hash, openSmall(snapshot));
    const opening = this.#openLarge(hash, snapshot).finally(() => this.#opening.delete(hash));
    this.#opening.set(hash, opening);
    throw new NotReady(opening);
  }

  /** The story that a world stands for, if it is one that `get` gave for a story's hash. */
  storyIn(world: World): Story | undefined {
    return this.#stories.get(world);
  }

  /** An estimate of the heap that a world takes. */
  bytesOf(world: World): number {
    return this.#bytes.get(world) ?? 0;
  }

  #openStory(story: Story): World {
    const world = this.#keep(story.hash, openSmall(AROUND_A_STORY));
    this.#stories.set(world, story);
    return world;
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
