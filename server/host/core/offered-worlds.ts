// The worlds on offer: those of the maps folder, those that authors have published, and admins' uploaded stories.

import type { Listing } from '../../catalogue/listing.ts';
import { aboutStory } from '../../catalogue/listing.ts';
import { isPublishedId } from '../../protocol/state.ts';
import type { NewPublication } from '../../store/publications.ts';
import type { Store } from '../../store/store.ts';

export const listingOfPublished = (publication: NewPublication): Listing => ({ ...publication, featured: false });

/** The suffix that turns a listed world's id into that of the version awaiting approval. No slug can contain it. */
export const NEXT_VERSION = '@next';

export const approvedIdOf = (worldId: string): string => worldId.replace(NEXT_VERSION, '');

export class OfferedWorlds {
  readonly #store: Store;
  readonly #catalogue: () => readonly Listing[];
  #merged: { readonly files: readonly Listing[]; readonly listings: readonly Listing[] } | undefined;

  constructor(store: Store, catalogue: () => readonly Listing[]) {
    this.#store = store;
    this.#catalogue = catalogue;
  }

  /** What the lobby lists, in its order. The list is replaced, and never changed. */
  get listed(): readonly Listing[] {
    const files = this.#catalogue();
    if (this.#merged?.files !== files) {
      const taken = new Set(files.map(({ worldId }) => worldId));
      const uploads = this.#store.uploadedStories
        .all()
        .filter(({ worldId }) => !taken.has(worldId))
        .map(({ worldId, worldHash: hash, hasPicture, ...words }) => ({
          ...aboutStory({ ...words, hash }, hasPicture === 1),
          worldId,
        }));
      const published = this.#store.publications.listed().map(listingOfPublished);
      this.#merged = { files, listings: [...files, ...uploads, ...published] };
    }
    return this.#merged.listings;
  }

  /** The cover of the story that has this hash. */
  pictureOf(hash: string): Uint8Array | undefined {
    const inFile = this.#catalogue().find(({ worldHash, picture }) => picture && worldHash === hash);
    return inFile?.picture ?? this.#store.uploadedStories.pictureOf(hash);
  }

  /** Finds a world by its exact id, whether or not the lobby lists it. */
  byId(worldId: string): Listing | undefined {
    if (!isPublishedId(worldId)) return this.listed.find((listing) => listing.worldId === worldId);
    const { publications } = this.#store;
    const approved = publications.byWorld(approvedIdOf(worldId));
    const version = approved && worldId.endsWith(NEXT_VERSION) ? publications.submission(approved.draft) : approved;
    return version && listingOfPublished({ ...version, worldId });
  }

  /** Call this in a batch that has changed what is published or uploaded. */
  refresh(batch: { onUndo(undo: () => void): void }): void {
    const forget = (): void => {
      this.#merged = undefined;
    };
    forget();
    batch.onUndo(forget);
  }
}
