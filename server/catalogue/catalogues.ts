// The worlds of several folders, as one catalogue. Where two have a world with one id, the earlier folder's is served.
import { resolve } from 'node:path';
import { startOf } from '../formats/reading/source.ts';
import { diagnose } from '../formats/report.ts';
import { Catalogue, type CatalogueOptions } from './catalogue.ts';
import { type BrokenWorld, inLobbyOrder, type Listing } from './listing.ts';

interface Merged {
  /** The folders' lists that were merged. */
  readonly sources: readonly (readonly Listing[])[];
  readonly listings: readonly Listing[];
  readonly clashes: readonly BrokenWorld[];
}

export class Catalogues {
  readonly #parts: readonly { readonly root: string; readonly catalogue: Catalogue }[];
  readonly #log: CatalogueOptions['log'];
  #merged: Merged = { sources: [], listings: [], clashes: [] };

  constructor(roots: readonly string[], options: Omit<CatalogueOptions, 'root'>) {
    const distinct = new Map(roots.map((root) => [resolve(root), root])).values();
    this.#parts = [...distinct].map((root) => ({ root, catalogue: new Catalogue({ ...options, root }) }));
    this.#log = options.log;
  }

  /** In the lobby's order. The list is replaced, and never changed. */
  get listings(): readonly Listing[] {
    return this.#current().listings;
  }

  get broken(): readonly BrokenWorld[] {
    return [...this.#parts.flatMap(({ catalogue }) => catalogue.broken), ...this.#current().clashes];
  }

  async start(): Promise<void> {
    await Promise.all(this.#parts.map(({ catalogue }) => catalogue.start()));
  }

  stop(): void {
    for (const { catalogue } of this.#parts) catalogue.stop();
  }

  #current(): Merged {
    const { sources } = this.#merged;
    if (this.#parts.some(({ catalogue }, index) => catalogue.listings !== sources[index])) this.#merged = this.#merge();
    return this.#merged;
  }

  #merge(): Merged {
    const served = new Map<string, { readonly root: string; readonly listing: Listing }>();
    const clashes: BrokenWorld[] = [];
    for (const { root, catalogue } of this.#parts) {
      for (const listing of catalogue.listings) {
        const { worldId } = listing;
        const first = served.get(worldId);
        if (first) clashes.push(this.#clash(worldId, root, first.root));
        else served.set(worldId, { root, listing });
      }
    }
    const listings = [...served.values()].map(({ listing }) => listing).sort(inLobbyOrder);
    return { sources: this.#parts.map(({ catalogue }) => catalogue.listings), listings, clashes };
  }

  #clash(worldId: string, root: string, firstRoot: string): BrokenWorld {
    const message = `The world "${worldId}" in ${root} is not served, as one in ${firstRoot} has the same id.`;
    if (!this.#merged.clashes.some((known) => known.worldId === worldId)) this.#log.error({ world: worldId }, message);
    return { worldId, diagnostics: [diagnose('duplicate-world', startOf(root), message)] };
  }
}
