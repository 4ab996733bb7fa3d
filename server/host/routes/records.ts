// The admins' other lists: reports, mutes and bans, their own acts, and the worlds.

import type { AdminAct, Report, Restriction, WorldRow } from '../../protocol/admin.ts';
import { appendTo } from '../../world/collections.ts';
import { fold } from '../../world/text.ts';
import { listingOfPublished } from '../core/offered-worlds.ts';
import { worldSummaries } from '../games/world-list.ts';
import { nextVersionOf } from '../studio/publishing.ts';
import { type List, listFrom, listRoute } from './paging.ts';

const MOST_PROBLEMS_SHOWN = 10;

function listOfTable<Row>(table: { count(): number; page: List<Row>['rows'] }): List<Row> {
  return { total: table.count(), rows: (offset, most) => table.page(offset, most) };
}

export const reports = listRoute<Report>('reports', ({ context }) => listOfTable(context.store.reports));

export const restrictions = listRoute<Restriction>('bans', ({ context }) => listOfTable(context.store.restrictions));

export const log = listRoute<AdminAct>('log', ({ context }) => listOfTable(context.store.adminLog));

/** Lists the worlds. Broken ones come first, and then those that authors have published. */
export const worlds = listRoute<WorldRow>('worlds', ({ context }, search) => {
  const problems = new Map<string, string[]>();
  for (const { worldId, diagnostics } of context.brokenWorlds?.() ?? []) {
    for (const { file, line, column, message, advice } of diagnostics.slice(0, MOST_PROBLEMS_SHOWN))
      appendTo(problems, worldId, `${file}:${line}:${column}: ${message} ${advice}`);
  }
  const published = new Map(context.store.publications.all().map((each) => [each.worldId, each]));
  const listings = [...[...published.values()].map(listingOfPublished), ...context.offered.listed];
  const offered = new Map(worldSummaries(context, listings).map((summary) => [summary.id, summary]));
  const removed = new Map(context.store.publications.removed().map(({ worldId, title }) => [worldId, title]));
  const uploaded = new Set(context.store.uploadedStories.all().map(({ worldId }) => worldId));
  const ids = [...new Set([...problems.keys(), ...offered.keys(), ...removed.keys()])];
  function standingOf(id: string): WorldRow['published'] {
    const publication = published.get(id);
    return publication && { isListed: publication.isListed === 1, next: nextVersionOf(context, publication.draft) };
  }
  const found = search ? ids.filter((id) => fold(`${id} ${offered.get(id)?.title ?? ''}`).includes(search)) : ids;
  return listFrom(found, (id) => ({
    id,
    offered: offered.get(id),
    published: standingOf(id),
    removed: removed.get(id),
    uploaded: uploaded.has(id) || undefined,
    problems: problems.get(id) ?? [],
  }));
});
