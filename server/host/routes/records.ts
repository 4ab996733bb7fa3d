// The admins' other lists: reports, mutes and bans, their own acts, and the worlds.
import type { AdminAct, Report, Restriction, WorldRow } from '../../protocol/admin.ts';
import { appendTo } from '../../world/collections.ts';
import { fold } from '../../world/text.ts';
import { worldSummaries } from '../games/world-list.ts';
import { type List, listFrom, listRoute } from './paging.ts';

const MOST_PROBLEMS_SHOWN = 10;

function listOfTable<Row>(table: { count(): number; page: List<Row>['rows'] }): List<Row> {
  return { total: table.count(), rows: (offset, most) => table.page(offset, most) };
}

export const reports = listRoute<Report>('reports', ({ context }) => listOfTable(context.store.reports));

export const restrictions = listRoute<Restriction>('bans', ({ context }) => listOfTable(context.store.restrictions));

export const log = listRoute<AdminAct>('log', ({ context }) => listOfTable(context.store.adminLog));

/** Those that are broken come first. */
export const worlds = listRoute<WorldRow>('worlds', ({ context }, search) => {
  const problems = new Map<string, string[]>();
  for (const { worldId, diagnostics } of context.brokenWorlds?.() ?? []) {
    for (const { file, line, column, message, advice } of diagnostics.slice(0, MOST_PROBLEMS_SHOWN))
      appendTo(problems, worldId, `${file}:${line}:${column}: ${message} ${advice}`);
  }
  const offered = new Map(worldSummaries(context).map((summary) => [summary.id, summary]));
  const ids = [...new Set([...problems.keys(), ...offered.keys()])];
  const found = search ? ids.filter((id) => fold(`${id} ${offered.get(id)?.title ?? ''}`).includes(search)) : ids;
  return listFrom(found, (id) => ({ id, offered: offered.get(id), problems: problems.get(id) ?? [] }));
});
