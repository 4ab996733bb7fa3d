// The commands that list worlds, games and players.

import { nameOf } from '../../engine/naming.ts';
import { isAsleep } from '../../engine/players.ts';
import { listOf } from '../../world/text.ts';
import { isInLobby } from '../core/player.ts';
import { timeAgo } from '../durations.ts';
import { lobbyOf, showLobby } from '../games/lobby.ts';
import type { ServerCommand } from './command.ts';

export const worlds: ServerCommand = {
  usage: 'worlds [WORDS] [page N]',
  help: 'List the worlds, or search them.',
  group: 'Games',
  run(exchange, player, typed) {
    const [, search = typed, page = 1] = /^()(\d+)$/.exec(typed) ?? /^(.*?)\bpage\s+(\d+)$/i.exec(typed) ?? [];
    showLobby(exchange, player, { search, page: Number(page) });
  },
};

export const games: ServerCommand = {
  usage: 'games',
  help: 'List your own games, with their codes.',
  group: 'Games',
  run(exchange, player) {
    const lobby = lobbyOf(exchange.context, player);
    exchange.attach({ lobby });
    if (lobby.games.length === 0) return exchange.say('You have no games yet. Type worlds to see what there is.');
    exchange.say('Your games:');
    for (const game of lobby.games) {
      const about = `${game.public ? 'public' : 'private'}${game.won ? ', won' : ''}`;
      const when = timeAgo(game.playedAt, exchange.batch.now);
      exchange.say(`  ${game.code}: ${game.title} (${about}). You are in ${game.room}, and last played ${when}.`);
    }
    exchange.say('Type join CODE to go back to one, or abandon CODE to give it up.');
  },
};

const MOST_LISTED = 40;

export const who: ServerCommand = {
  usage: 'who',
  help: 'List who is in this game, and who else is here.',
  group: 'Games',
  run(exchange, { presence, account }) {
    const list = (heading: string, names: readonly string[]): void => {
      if (names.length > 0) exchange.say(`${heading}: ${listOf(names, 'and', MOST_LISTED)}.`);
    };
    if (presence) {
      const { game } = presence.running;
      const members = (asleep: boolean): string[] =>
        [...game.players].filter((id) => isAsleep(game, id) === asleep).map((id) => nameOf(game, id));
      list('In this game', members(false));
      list('Asleep in this game', members(true));
    }
    const lobby: string[] = [];
    const elsewhere: string[] = [];
    for (const other of exchange.context.players.values()) {
      if (!other.session.isOpen || (presence && other.account.currentGame === presence.running.id)) continue;
      (isInLobby(other) ? lobby : elsewhere).push(other.account.name);
    }
    exchange.attach({
      players: [...lobby, ...elsewhere].filter((name) => name !== account.name).slice(0, MOST_LISTED),
    });
    list('In the lobby', lobby);
    list(presence ? 'In other games' : 'Playing', elsewhere);
  },
};
