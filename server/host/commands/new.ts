import { enter, hasRoomForGame } from '../admission.ts';
import type { ServerCommand } from '../command.ts';
import { createGame } from '../loading.ts';
import { chooseListing } from '../lobby.ts';

export const newGame: ServerCommand = {
  usage: 'new WORLD',
  help: 'Start a private game, which others can join only with its code.',
  group: 'Games',
  run(exchange, player, typed) {
    const listing = chooseListing(exchange, typed);
    if (listing && hasRoomForGame(exchange, player))
      enter(exchange, player, createGame(exchange.batch, listing, false));
  },
};
