import { speak } from '../chat.ts';
import { inGame, type ServerCommand } from '../command.ts';

export const shout: ServerCommand = {
  usage: 'shout TEXT',
  help: 'Speak to everyone in the game.',
  group: 'Talk',
  run: inGame((exchange, player, { running }, words) => {
    const lead = ['You shout,', `${player.account.name} shouts,`] as const;
    speak(exchange, player, { channel: 'shout', listeners: running.present.values(), words, lead });
  }),
};
