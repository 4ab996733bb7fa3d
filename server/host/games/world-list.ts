// Finding worlds among those on offer: by name, by number, and by searching, a page at a time.
import type { BrokenWorld, Listing } from '../../catalogue/listing.ts';
import type { WorldPage, WorldQuery, WorldSummary } from '../../protocol/messages.ts';
import { isPublishedId } from '../../protocol/state.ts';
import { fold, listOf, plainLine } from '../../world/text.ts';
import type { Context } from '../core/context.ts';

export const PAGE_SIZE = 20;
const MOST_SEARCH_WORDS = 10;

interface Entry {
  readonly listing: Listing;
  /** What `join` takes for it, from 1. */
  readonly number: number;
  /** Its id first. These and `text` are folded. */
  readonly names: readonly string[];
  readonly text: string;
}

const indexes = new WeakMap<readonly Listing[], readonly Entry[]>();

function entriesOf({ offered }: Context): readonly Entry[] {
  const listings = offered.listed;
  const entries =
    indexes.get(listings) ??
    listings.map((listing, index) => {
      const [id, title] = [fold(listing.worldId), fold(listing.title)];
      const names = [id, title, title.replace(/^(?:the|an?) /, '')];
      return { listing, number: index + 1, names, text: `${id} ${title} ${fold(listing.blurb)}` };
    });
  indexes.set(listings, entries);
  return entries;
}

export function worldSummaries({ offered, awakeByWorld }: Context, listings = offered.listed): WorldSummary[] {
  return listings.map(({ worldId, title, blurb, format, rooms, fewestPlayers }) => ({
    id: worldId,
    title,
    blurb,
    format,
    rooms,
    ...(fewestPlayers > 1 && { fewestPlayers }),
    players: awakeByWorld.get(worldId) ?? 0,
  }));
}

/** Of the worlds that have every word in their id, title or blurb. A page past the last is the last. */
export function pageOfWorlds(context: Context, query: WorldQuery = {}): WorldPage & { readonly numbers: number[] } {
  const words = fold(query.search ?? '').split(' ', MOST_SEARCH_WORDS);
  const matches = entriesOf(context).filter(({ text }) => words.every((word) => text.includes(word)));
  const count = Math.max(1, Math.ceil(matches.length / PAGE_SIZE));
  const number = Math.min(Math.max(1, query.page ?? 1), count);
  const shown = matches.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE);
  return {
    worlds: worldSummaries(
      context,
      shown.map(({ listing }) => listing),
    ).map((summary, index) => ({ ...summary, cover: shown[index]?.listing.cover })),
    page: { number, count, total: matches.length, search: words.join(' ') },
    numbers: shown.map((entry) => entry.number),
  };
}

/** The worlds that a name, a number or the start of a name may mean. */
export function findListing(context: Context, typed: string): readonly Listing[] {
  const published = isPublishedId(typed) && context.offered.byId(typed.toLowerCase().normalize());
  if (published) return [published];
  const entries = entriesOf(context);
  const wanted = fold(typed);
  const exact =
    entries.find(({ names }) => names[0] === wanted) ??
    (/^\d+$/.test(wanted) ? entries[Number(wanted) - 1] : undefined);
  if (exact) return [exact.listing];
  // The exact id of a broken world is not the start of another's, and nor is that of one that was withdrawn.
  if (brokenWorld(context, typed)) return [];
  const titled = entries.filter(({ names }) => names.includes(wanted));
  const starts = (name: string, index: number): boolean =>
    name.startsWith(wanted) && (index > 0 || !isPublishedId(name));
  const matches = titled.length > 0 ? titled : entries.filter(({ names }) => names.some(starts));
  return matches.map(({ listing }) => listing);
}

/** The one world that was meant, or else why there is none. */
export function oneListing(context: Context, typed: string): Listing | string {
  const [first, ...others] = findListing(context, typed);
  if (first && others.length === 0) return first;
  if (first)
    return `Did you mean ${listOf(
      [first, ...others].map(({ worldId }) => worldId),
      'or',
      10,
    )}?`;
  const broken = brokenWorld(context, typed);
  return broken
    ? `The world "${broken.worldId}" cannot be played until its author mends it. ${firstFault(broken)}`
    : `There is no world called "${typed}". Type worlds to list them.`;
}

export function brokenWorld({ brokenWorlds }: Context, id: string): BrokenWorld | undefined {
  const wanted = fold(id);
  return brokenWorlds?.().find(({ worldId }) => fold(worldId) === wanted);
}

export function firstFault({ diagnostics: [first] }: BrokenWorld): string {
  return first ? `${plainLine(first.file)}, line ${first.line}: ${first.message}` : '';
}
