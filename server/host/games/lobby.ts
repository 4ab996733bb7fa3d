// What the lobby shows: the worlds on offer, and a player's own games.

import type { GameSummary, Lobby, WorldPage, WorldQuery, WorldSummary } from '../../protocol/messages.ts';
import type { Whereabouts } from '../../store/games.ts';
import { counted, listOf, plainLine } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { PAGE_SIZE, pageOfWorlds, worldSummaries } from './world-list.ts';

const MOST_NAMES_FOR_A_WORLD = 4;
const MOST_MEMBERS_NAMED = 40;

export function lobbyOf(context: Context, player: Player, query?: WorldQuery): Lobby {
  const games = gamesOf(context, player);
  const { wantsPages, resumable } = player.session.peer;
  // A peer that is sent only text has no use for the whole list either.
  if (resumable && !wantsPages) return { worlds: worldSummaries(context), games };
  const { worlds, page } = pageOfWorlds(context, query);
  return { worlds, page, games };
}

/** It opens no world, as a player may have fifty large ones. */
function gamesOf(context: Context, player: Player): GameSummary[] {
  return context.store.games.of(player.account.id).map((stored): GameSummary => {
    const running = context.running.get(stored.id);
    const { members, memberCount } = context.store.games.firstMembers(
      stored.id,
      stored.isPublic ? MOST_NAMES_FOR_A_WORLD : MOST_MEMBERS_NAMED,
    );
    const { roomName, roomsSeen, rooms } = running ? whereaboutsOf(running, player.entity) : stored;
    const others = [...(running?.present.values() ?? [])].filter((other) => other !== player);
    return {
      code: stored.code,
      world: stored.worldId,
      title: stored.title,
      public: stored.isPublic === 1,
      won: stored.isWon === 1,
      room: plainLine(roomName),
      roomsSeen,
      rooms,
      playedMs: stored.playedMs,
      hints: stored.hints,
      awake: others.slice(0, MOST_NAMES_FOR_A_WORLD).map(({ account }) => account.name),
      cover: player.session.peer.wantsPages ? context.offered.byId(stored.worldId)?.cover : undefined,
      owner: stored.isPublic ? undefined : members[0],
      members,
      memberCount,
      playedAt: player.presence?.running.id === stored.id ? context.clock.now() : stored.playedAt,
    };
  });
}

export function whereaboutsOf(running: RunningGame, entity: Id): Whereabouts {
  const { roomName, roomsSeen, rooms } = running.kind.progress(running, entity);
  return { roomName, roomsSeen, rooms };
}

export function showLobby(exchange: Exchange, player: Player, query?: WorldQuery): void {
  const lobby = lobbyOf(exchange.context, player, query);
  exchange.attach({ lobby });
  exchange.write(lobbyText(exchange.context, lobby, query));
}

/** For a bare Enter, which is no reason to send a long list of worlds again. */
export function remindOfLobby(exchange: Exchange, player: Player): void {
  const { context } = exchange;
  if (context.offered.listed.length <= PAGE_SIZE || player.session.peer.wantsPages) showLobby(exchange, player);
  else exchange.write(lobbyText(context, { games: gamesOf(context, player) }));
}

/** The text is always one page, whatever `lobby.worlds` holds. */
export function lobbyText(context: Context, { games }: Pick<Lobby, 'games'>, query?: WorldQuery): string {
  const { worlds, numbers, page } = pageOfWorlds(context, query);
  if (page.total === 0) {
    return page.search
      ? `No world has "${page.search}" in its name or its blurb. Type worlds to list them all.\n`
      : 'This server has no worlds yet. They appear here as its host adds them.\n';
  }
  const entries = worlds.map((world, index) => {
    const heading = `${String(numbers[index]).padStart(3)}. ${world.title} (${world.id}), ${world.rooms > 0 ? counted(world.rooms, 'room') : 'a story with one hero'}${company(world)}${playing(context, world)}`;
    return world.blurb ? `${heading}\n     ${world.blurb}\n` : `${heading}\n`;
  });
  const [first] = numbers;
  const own = games.length > 0 ? `You have ${counted(games.length, 'game')} under way: type games to list them.\n` : '';
  return `Worlds:\n${entries.join('')}\n${otherPages(page)}Type join and a world's number or name to play with whoever is there (join ${first}),\nor new and a number or name for a private game (new ${first}). Type help for more.\n${own}`;
}

function otherPages({ number, count, total, search }: WorldPage['page']): string {
  if (count === 1) return '';
  const next = `worlds ${search && `${search} `}page ${(number % count) + 1}`;
  const searching = search ? '' : ', or worlds and a word to search';
  return `Page ${number} of ${count} (${counted(total, 'world')}). Type ${next} for more${searching}.\n`;
}

const company = ({ fewestPlayers }: WorldSummary): string =>
  fewestPlayers ? `, for ${fewestPlayers} or more players` : '';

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
