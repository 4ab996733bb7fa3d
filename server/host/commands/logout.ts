import type { ServerCommand } from '../command.ts';
import { quit } from './quit.ts';

export const logout: ServerCommand = {
  usage: 'logout',
  help: 'Hang up, and make this device sign in afresh next time.',
  group: 'Account',
  run(exchange, player) {
    const { token } = exchange.session;
    if (token) exchange.host.store.tokens.revoke(token.id);
    quit.run(exchange, player, '');
  },
};
