// The commands that hang up.

import { classic } from '../../narration/classic.ts';
import { voiceOf } from '../../narration/voices.ts';
import { signOut } from '../games/departure.ts';
import type { ServerCommand } from './command.ts';

export const quit: ServerCommand = {
  usage: 'quit',
  help: 'Hang up. Everything is kept as you leave it.',
  group: 'Account',
  run(exchange, player) {
    const { goodbye } = player.presence ? voiceOf(player.presence.running.game.world) : classic;
    signOut(exchange, player);
    exchange.write(goodbye);
  },
};

export const logout: ServerCommand = {
  usage: 'logout',
  help: 'Hang up, and make this device sign in afresh next time.',
  group: 'Account',
  run(exchange, player) {
    const { token } = exchange.session;
    if (token) exchange.context.store.tokens.revoke(token.id);
    exchange.attach({ revoked: true });
    quit.run(exchange, player, '');
  },
};
