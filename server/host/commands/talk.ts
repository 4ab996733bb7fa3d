// The commands for talking, and for not listening.

import { firstWord, listOf } from '../../world/text.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import { saying, speak, withinEarshot } from '../games/chat.ts';
import { inGame, type ServerCommand } from './command.ts';

export const say: ServerCommand = {
  usage: 'say TEXT',
  help: 'Speak to those in the room, or in the lobby.',
  group: 'Talk',
  run: (exchange, player, words) => speak(exchange, player, saying(exchange, player, words)),
};

export const emote: ServerCommand = {
  usage: 'emote TEXT',
  help: 'Act something out for the room: emote waves.',
  group: 'Talk',
  run(exchange, player, words) {
    const lead = `* ${player.account.name}`;
    speak(exchange, player, {
      channel: 'emote',
      listeners: withinEarshot(exchange, player),
      words,
      lead: [lead, lead],
    });
  },
};

export const shout: ServerCommand = {
  usage: 'shout TEXT',
  help: 'Speak to everyone in the game.',
  group: 'Talk',
  run: inGame((exchange, player, { running }, words) => {
    const lead = ['You shout,', `${player.account.name} shouts,`] as const;
    speak(exchange, player, { channel: 'shout', listeners: running.present.values(), words, lead });
  }),
};

export const tell: ServerCommand = {
  usage: 'tell NAME TEXT',
  help: 'Speak to one player, wherever they are.',
  group: 'Talk',
  run(exchange, player, argument) {
    const { store, players } = exchange.context;
    const [name, words] = firstWord(argument);
    const listener = players.get(store.accounts.byName(name)?.id ?? 0);
    if (!listener?.session.isOpen)
      return exchange.refuse(`Nobody called "${name}" is connected. Type who to see who is.`);
    if (!words) return exchange.refuse(`Type it as: tell ${listener.account.name} TEXT`);
    const lead = [`You tell ${listener.account.name},`, `${player.account.name} tells you,`] as const;
    speak(exchange, player, { channel: 'tell', listeners: [listener], words, lead });
  },
};

const MOST_IGNORED = 100;

export const ignore: ServerCommand = {
  usage: 'ignore [NAME]',
  help: "Stop hearing a player's chat, or list those whom you ignore.",
  group: 'Talk',
  run(exchange, player, name) {
    if (!name) {
      const names = exchange.context.store.accounts.ignoredBy(player.account.id).map((other) => other.name);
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
  const { accounts } = exchange.context.store;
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
