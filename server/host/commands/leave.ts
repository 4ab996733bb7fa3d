import { inGame, type ServerCommand } from '../command.ts';
import { showLobby } from '../lobby.ts';
import { goToLobby } from '../presence.ts';

export const leave: ServerCommand = {
  usage: 'leave',
  help: 'Go back to the lobby. You fall asleep in the game, and keep your place.',
  group: 'Games',
  run: inGame((exchange, player, { running }) => {
    goToLobby(exchange.batch, player);
    exchange.say(`You leave ${running.pin.title}. Your place is kept: type join ${running.code} to go back.\n`);
    showLobby(exchange, player);
  }),
};
