import type { ServerCommand } from '../command.ts';
import { removeMember } from '../departure.ts';
import { lobbyOf } from '../lobby.ts';

export const abandon: ServerCommand = {
  usage: 'abandon CODE',
  help: 'Give up one of your games for good. What you carried returns to its world.',
  group: 'Games',
  run(exchange, player, code) {
    const { batch, host } = exchange;
    const stored = host.store.games.of(player.account.id).find((game) => game.code === code.toUpperCase());
    if (!stored) return exchange.refuse(`None of your games has the code "${code}". Type games to list them.`);
    removeMember(batch, stored, player.account.id);
    exchange.attach({ lobby: lobbyOf(host, player) });
    exchange.say(
      `You have given up that game of ${stored.title}.${player.presence ? '' : ' Type worlds to pick another.'}`,
    );
  },
};
