import { firstWord } from '../../world/text.ts';
import { speak } from '../chat.ts';
import type { ServerCommand } from '../command.ts';

export const tell: ServerCommand = {
  usage: 'tell NAME TEXT',
  help: 'Speak to one player, wherever they are.',
  group: 'Talk',
  run(exchange, player, argument) {
    const { store, players } = exchange.host;
    const [name, words] = firstWord(argument);
    const listener = players.get(store.accounts.byName(name)?.id ?? 0);
    if (!listener?.session.isOpen)
      return exchange.refuse(`Nobody called "${name}" is connected. Type who to see who is.`);
    if (!words) return exchange.refuse(`Type it as: tell ${listener.account.name} TEXT`);
    const lead = [`You tell ${listener.account.name},`, `${player.account.name} tells you,`] as const;
    speak(exchange, player, { channel: 'tell', listeners: [listener], words, lead });
  },
};
