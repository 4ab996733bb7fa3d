import { listOf } from '../../world/text.ts';
import type { ServerCommand } from '../command.ts';
import type { Exchange } from '../exchange.ts';
import type { Player } from '../player.ts';

const MOST_IGNORED = 100;

export const ignore: ServerCommand = {
  usage: 'ignore [NAME]',
  help: "Stop hearing a player's chat, or list those whom you ignore.",
  group: 'Talk',
  run(exchange, player, name) {
    if (!name) {
      const names = exchange.host.store.accounts.ignoredBy(player.account.id).map((other) => other.name);
      exchange.say(`You are ignoring ${listOf(names) || 'nobody'}.`);
    } else if (player.ignoring.length < MOST_IGNORED) setIgnoring(exchange, player, name, true);
    else exchange.refuse(`You are ignoring ${MOST_IGNORED} players, which is the limit.`);
  },
};

export const unignore: ServerCommand = {
  usage: 'unignore NAME',
  help: "Hear a player's chat again.",
  group: 'Talk',
  run: (exchange, player, name) => setIgnoring(exchange, player, name, false),
};

function setIgnoring(exchange: Exchange, player: Player, name: string, ignoring: boolean): void {
  const { accounts } = exchange.host.store;
  const { id } = player.account;
  const other = accounts.byName(name);
  if (!other || other.id === id) return exchange.refuse(`There is no other player called "${name}".`);
  accounts.setIgnoring(id, other.id, ignoring);
  exchange.batch.set(
    player,
    'ignoring',
    accounts.ignoredBy(id).map((ignored) => ignored.id),
  );
  exchange.say(
    ignoring
      ? `You will not hear ${other.name} until you type unignore ${other.name}.`
      : `You will hear ${other.name} again.`,
  );
}
