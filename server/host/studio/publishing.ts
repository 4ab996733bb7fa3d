// Puts a revision of a draft on offer, and takes it off again. Games that have begun keep the version that they pinned.

import type { Edition } from '../../catalogue/listing.ts';
import type { NextVersion } from '../../protocol/admin.ts';
import type { Publication } from '../../protocol/studio.ts';
import type { Account } from '../../store/accounts.ts';
import type { StoredDraft } from '../../store/drafts.ts';
import type { StoredPublication } from '../../store/publications.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { notice } from '../core/messages.ts';
import { NEXT_VERSION } from '../core/offered-worlds.ts';

/** What the ids of an author's worlds start with. A name that an earlier author had is not enough by itself. */
export function prefixOfWorlds({ store }: Context, { id, name }: Account): string {
  return `${name.toLowerCase()}${store.formerNames.wasAnAuthors(name) ? `-${id}` : ''}/`;
}

/** Publishes a revision, or returns why it may not be. What the lobby lists changes only when an admin says so. */
export function publish(batch: Batch, author: Account, draft: StoredDraft, edition: Edition): string | undefined {
  const { store, offered, players } = batch.context;
  const { publications } = store;
  const worldId = prefixOfWorlds(batch.context, author) + draft.slug;
  const version = {
    ...edition,
    title: edition.title || draft.title,
    worldId,
    draft: draft.id,
    revision: draft.revision,
  };
  if (publications.isRemoved(version))
    return 'An admin has removed this world. It can be published again if they allow it.';
  const [earlier, waiting] = [publications.ofDraft(draft.id), publications.submission(draft.id)];
  // A later revision may have been published while this one was read.
  if (((waiting ?? earlier)?.revision ?? 0) > draft.revision) return undefined;

  store.worlds.keep(edition.worldHash, edition.snapshot);
  const isAsApproved = earlier?.worldHash === version.worldHash && earlier.title === version.title;
  if (!earlier?.isListed || author.isAdmin || isAsApproved) {
    publications.put(version);
    offered.refresh(batch);
    return undefined;
  }
  publications.submit(version);
  const message = notice(`A new version of ${worldId} waits for approval. Type published for how to try it.`);
  const admins = waiting ? [] : store.accounts.adminIds().flatMap((id) => players.get(id) ?? []);
  for (const { session } of admins) batch.send(session, message);
  return undefined;
}

export function nextVersionOf({ store }: Context, draft: number): NextVersion | undefined {
  const submission = store.publications.submission(draft);
  if (!submission) return undefined;
  const { worldId, revision, title, blurb } = submission;
  return { world: worldId + NEXT_VERSION, revision, title, blurb };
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

/** A version that was waiting goes on offer either way: it is approved, or it no longer needs to be. */
export function setListed(batch: Batch, { draft }: StoredPublication, isListed: boolean): void {
  const { publications } = batch.context.store;
  const waiting = publications.submission(draft);
  if (waiting) publications.put(waiting);
  publications.setListed(draft, isListed);
  batch.context.offered.refresh(batch);
}

export function publicationOf({ store, addresses }: Context, draft: number): Publication | undefined {
  const stored = store.publications.ofDraft(draft);
  if (!stored) return undefined;
  const { worldId, revision, isListed } = stored;
  return {
    world: worldId,
    link: `${addresses().web}/?new=${encodeURI(worldId)}`,
    revision,
    isListed: isListed === 1,
    waitingRevision: store.publications.submission(draft)?.revision,
  };
}
