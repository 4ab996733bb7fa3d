import { speak, withinEarshot } from '../chat.ts';
import type { ServerCommand } from '../command.ts';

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
