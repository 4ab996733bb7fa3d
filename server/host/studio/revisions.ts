// Adds a revision to a draft, and thins the older ones to make room for it.

import type { ExaminedDraft } from '../../drafts/draft-jobs.ts';
import { isError, type Saved } from '../../protocol/studio.ts';
import type { StoredDraft } from '../../store/drafts.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { followRenames } from './feedback.ts';

export function addRevision(batch: Batch, draft: StoredDraft, examined: ExaminedDraft): Saved {
  const { store, draftJobs } = batch.context;
  const { archive, bytes, leftOut, format = null, diagnostics, edition } = examined;
  const revision = draft.revision + 1;
  store.drafts.addRevision(draft.id, edition?.title || draft.title, {
    revision,
    savedAt: batch.now,
    bytes,
    format,
    errors: diagnostics.filter(isError).length,
    diagnostics: JSON.stringify(diagnostics),
    archive,
  });
  thin(batch.context, draft);
  if (examined.roomIds) followRenames(batch.context, draft.id, examined.roomIds);
  batch.afterCommit(() => draftJobs.checks.drop(draft.id));
  return { slug: draft.slug, revision, format, diagnostics, leftOut };
}

/** The first revision, the latest and the published one always stay, so a save is never refused for want of room. */
function thin({ store, limits }: Context, { id }: StoredDraft): void {
  const history = store.drafts.history(id);
  const published = [store.publications.ofDraft(id)?.revision, store.publications.submission(id)?.revision];
  const storedBytes = (): number => history.reduce((sum, each) => sum + each.storedBytes, 0);
  while (history.length > limits.maxRevisions || storedBytes() > limits.maxHistoryBytes) {
    const index = revisionToDelete(
      history.map(({ revision }) => revision),
      published,
    );
    if (index === undefined) break;
    for (const { revision } of history.splice(index, 1)) store.drafts.deleteRevision(id, revision);
  }
  store.drafts.setStoredBytes(id, storedBytes());
}

/**
 * Picks the revision to delete: the one whose neighbours are closest together, relative to its age. Age is counted in
 * saves and not in time, as a week away from a draft should not make its last afternoon old.
 */
function revisionToDelete(
  revisions: readonly number[],
  published: readonly (number | undefined)[],
): number | undefined {
  const latest = revisions.at(-1) ?? 0;
  let least: { index: number; loss: number } | undefined;
  for (const [index, revision] of revisions.entries()) {
    const [before, after] = [revisions[index - 1], revisions[index + 1]];
    if (before === undefined || after === undefined || published.includes(revision)) continue;
    const loss = (after - before) / (latest - revision);
    if (!least || loss < least.loss) least = { index, loss };
  }
  return least?.index;
}
