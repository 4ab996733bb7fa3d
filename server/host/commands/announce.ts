import { squeeze } from '../../world/text.ts';
import { tellEach } from '../audience.ts';
import type { ServerCommand } from '../command.ts';
import { notice } from '../messages.ts';
import { logAct } from '../moderation.ts';

export const announce: ServerCommand = {
  usage: 'announce TEXT',
  help: 'Send a notice to everyone who is signed in.',
  group: 'Admin',
  run(exchange, admin, text) {
    const message = notice(`${admin.account.name} announces: ${squeeze(text)}`);
    tellEach(exchange.batch, exchange.host.players.values(), message, admin);
    logAct(exchange, admin, 'announce', text);
    exchange.kind = 'notice';
    exchange.text += message.text;
  },
};
