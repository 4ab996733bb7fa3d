// Puts a revision of a draft on offer, and takes it off again. Games that have begun keep the version that they pinned.
import type { Edition } from '../../catalogue/listing.ts';
import type { Publication } from '../../protocol/studio.ts';
import type { Account } from '../../store/accounts.ts';
import type { StoredDraft } from '../../store/drafts.ts';
import type { StoredPublication } from '../../store/publications.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';

export function publish(batch: Batch, author: Account, draft: StoredDraft, edition: Edition): void {
  const { store, offered } = batch.context;
  const worldId = `${author.name.toLowerCase()}/${draft.slug}`;
  store.worlds.keep(edition.worldHash, edition.snapshot);
  store.publications.put({
    ...edition,
    title: edition.title || draft.title,
    worldId,
    draft: draft.id,
    revision: draft.revision,
  });
  offered.refresh(batch);
}

export function withdraw(batch: Batch, draft: number): void {
  const { store, offered } = batch.context;
  const publication = store.publications.ofDraft(draft);
  if (!publication) return;
  // Whatever is next published under this id may be another world altogether.
  const open = store.games.open(publication.worldId);
  if (open) store.games.closeToNewcomers(open.id);
  store.publications.delete(draft);
  offered.refresh(batch);
}

export function setListed(batch: Batch, { draft }: StoredPublication, isListed: boolean): void {
  batch.context.store.publications.setListed(draft, isListed);
  batch.context.offered.refresh(batch);
}

export function publicationOf({ store, addresses }: Context, draft: number): Publication | undefined {
  const stored = store.publications.ofDraft(draft);
  if (!stored) return undefined;
  const { worldId, revision, isListed } = stored;
  return { world: worldId, link: `${addresses().web}/?new=${encodeURI(worldId)}`, revision, isListed: isListed === 1 };
}
