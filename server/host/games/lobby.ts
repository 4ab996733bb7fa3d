// What the lobby shows: the worlds on offer, and a player's own games.
import type { GameSummary, Lobby, WorldSummary } from '../../protocol/messages.ts';
import { counted, fold, listOf } from '../../world/text.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Listing } from '../core/pinned-worlds.ts';
import type { Player } from '../core/player.ts';

const MOST_NAMES_FOR_A_WORLD = 4;
const MOST_MEMBERS_NAMED = 40;

export function worldSummaries({ catalogue, running }: Context): WorldSummary[] {
  const counts = new Map<string, number>();
  for (const { pin, present } of running.values())
    counts.set(pin.worldId, (counts.get(pin.worldId) ?? 0) + present.size);
  return catalogue().map(({ worldId, title, blurb, format, rooms }) => ({
    id: worldId,
    title,
    blurb,
    format,
    rooms,
    players: counts.get(worldId) ?? 0,
  }));
}

export function lobbyOf(context: Context, player: Player): Lobby {
  const games = context.store.games.of(player.account.id).map((stored): GameSummary => {
    const { entities, start } = context.worlds.get(stored.worldHash);
    const room = entities.get(context.store.facts.placeOf(stored.id, player.entity) ?? start);
    const { members, memberCount } = context.store.games.firstMembers(
      stored.id,
      stored.isPublic ? MOST_NAMES_FOR_A_WORLD : MOST_MEMBERS_NAMED,
    );
    return {
      code: stored.code,
      world: stored.worldId,
      title: stored.title,
      public: stored.isPublic === 1,
      won: stored.isWon === 1,
      room: room?.name ?? '',
      owner: stored.isPublic ? undefined : members[0],
      members,
      memberCount,
      playedAt: player.presence?.running.id === stored.id ? context.clock.now() : stored.playedAt,
    };
  });
  return { worlds: worldSummaries(context), games };
}

export function showLobby(exchange: Exchange, player: Player): void {
  const lobby = lobbyOf(exchange.context, player);
  exchange.attach({ lobby });
  exchange.text += lobbyText(exchange.context, lobby);
}

export function lobbyText(context: Context, { worlds, games }: Lobby): string {
  if (worlds.length === 0) return 'This server has no worlds yet. They appear here as its host adds them.\n';
  const entries = worlds.map((world, index) => {
    const heading = `${String(index + 1).padStart(3)}. ${world.title} (${world.id}), ${counted(world.rooms, 'room')}${playing(context, world)}`;
    return world.blurb ? `${heading}\n     ${world.blurb}\n` : `${heading}\n`;
  });
  const own = games.length > 0 ? `You have ${counted(games.length, 'game')} under way: type games to list them.\n` : '';
  return `Worlds:\n${entries.join('')}\nType join and a world's number or name to play with whoever is there (join 1),\nor new and a number or name for a private game (new 1). Type help for more.\n${own}`;
}

/** Those in the public game are named, as a newcomer would meet them. The rest are only counted. */
function playing({ store, running }: Context, { id, players }: WorldSummary): string {
  if (players === 0) return '';
  const present = running.get(store.games.open(id)?.id ?? 0)?.present.values() ?? [];
  const names = listOf(
    [...present].map(({ account }) => account.name),
    'and',
    MOST_NAMES_FOR_A_WORLD,
  );
  return `, ${players.toLocaleString('en')} playing${names && ` (in the public game: ${names})`}`;
}

/** The worlds that a name, a number or the start of a name may mean. */
export function findListing({ catalogue }: Context, typed: string): readonly Listing[] {
  const listings = catalogue();
  const wanted = fold(typed);
  const namesOf = ({ worldId, title }: Listing): string[] => [
    fold(worldId),
    fold(title),
    fold(title).replace(/^(?:the|an?) /, ''),
  ];
  const exact =
    listings.find(({ worldId }) => fold(worldId) === wanted) ??
    (/^\d+$/.test(wanted) ? listings[Number(wanted) - 1] : undefined);
  if (exact) return [exact];
  const titled = listings.filter((listing) => namesOf(listing).includes(wanted));
  return titled.length > 0
    ? titled
    : listings.filter((listing) => namesOf(listing).some((name) => name.startsWith(wanted)));
}

/** The one world that was meant, or else why there is none. */
export function oneListing(context: Context, typed: string): Listing | string {
  const matches = findListing(context, typed);
  if (matches.length < 2) return matches[0] ?? `There is no world called "${typed}". Type worlds to list them.`;
  const ids = matches.map(({ worldId }) => worldId);
  return `Did you mean ${listOf(ids, 'or', 10)}?`;
}
