import { nameOf } from '../../engine/naming.ts';
import { isAsleep } from '../../engine/players.ts';
import { listOf } from '../../world/text.ts';
import type { ServerCommand } from '../command.ts';
import { isInLobby } from '../player.ts';

const MOST_LISTED = 40;

export const who: ServerCommand = {
  usage: 'who',
  help: 'List who is in this game, and who else is here.',
  group: 'Games',
  run(exchange, { presence }) {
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
    for (const other of exchange.host.players.values()) {
      if (!other.session.isOpen || (presence && other.account.currentGame === presence.running.id)) continue;
      (isInLobby(other) ? lobby : elsewhere).push(other.account.name);
    }
    list('In the lobby', lobby);
    list(presence ? 'In other games' : 'Playing', elsewhere);
  },
};
