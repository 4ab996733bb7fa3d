import { voiceOf } from '../../voice/actor.ts';
import { classic } from '../../voice/classic.ts';
import type { ServerCommand } from '../command.ts';
import { signOut } from '../departure.ts';

export const quit: ServerCommand = {
  usage: 'quit',
  help: 'Hang up. Everything is kept as you leave it.',
  group: 'Account',
  run(exchange, player) {
    const { goodbye } = player.presence ? voiceOf(player.presence.running.game.world) : classic;
    signOut(exchange, player);
    exchange.text += goodbye;
  },
};
