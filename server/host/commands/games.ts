import type { ServerCommand } from '../command.ts';
import { lobbyOf } from '../lobby.ts';
import { timeAgo } from '../time-ago.ts';

export const games: ServerCommand = {
  usage: 'games',
  help: 'List your own games, with their codes.',
  group: 'Games',
  run(exchange, player) {
    const lobby = lobbyOf(exchange.host, player);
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
