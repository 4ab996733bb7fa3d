import { saying, speak } from '../chat.ts';
import type { ServerCommand } from '../command.ts';

export const say: ServerCommand = {
  usage: 'say TEXT',
  help: 'Speak to those in the room, or in the lobby.',
  group: 'Talk',
  run: (exchange, player, words) => speak(exchange, player, saying(exchange, player, words)),
};
