import { inGame, type ServerCommand } from '../command.ts';
import { whyNotOwner } from '../ownership.ts';
import { restartGame } from '../restarting.ts';

export const restart: ServerCommand = {
  usage: 'restart',
  help: 'Begin a private game of yours again, for everyone in it.',
  group: 'Games',
  run: inGame((exchange, player, { running }) => {
    const objection = whyNotOwner(exchange.host, player, running);
    if (objection) return exchange.refuse(objection);
    exchange.text += `You restart the game.\n\n${restartGame(exchange.batch, running, player)}`;
  }),
};
