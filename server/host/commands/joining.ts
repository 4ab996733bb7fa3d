// The commands that enter a game, bring friends to it, and leave it.

import { slowGuess } from '../accounts/guessing.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import { enter, hasRoomForGame, joinGame, joinWorld, ownPublicGame } from '../games/admission.ts';
import { removeMember } from '../games/departure.ts';
import { createGame } from '../games/loading.ts';
import { lobbyOf, showLobby } from '../games/lobby.ts';
import { goToLobby } from '../games/presence.ts';
import { brokenWorld, findListing, oneListing } from '../games/world-list.ts';
import { looksLikeGameCode } from '../security/secrets.ts';
import { inGame, type ServerCommand } from './command.ts';

export const join: ServerCommand = {
  usage: 'join WORLD|CODE',
  help: "Enter a world's public game, or the game with that code. In one of your own, you resume.",
  group: 'Games',
  run(exchange, player, typed) {
    if (findListing(exchange.context, typed).length === 0) {
      // A game outlives its world's file.
      const own = ownPublicGame(exchange.context, player, typed.toLowerCase());
      if (own) return joinGame(exchange, player, own);
      if (looksLikeGameCode(typed) && !brokenWorld(exchange.context, typed))
        return slowGuess(exchange, player.account.id, (later) => joinByCode(later, player, typed));
    }
    const listing = oneListing(exchange.context, typed);
    if (typeof listing === 'string') exchange.refuse(listing);
    else joinWorld(exchange, player, listing);
  },
};

function joinByCode(exchange: Exchange, player: Player, typed: string): void {
  const { store, guard } = exchange.context;
  const stored = store.games.byCode(typed.toUpperCase());
  if (stored) return joinGame(exchange, player, stored);
  guard.noteWrongGuess(player.account.id, exchange.session.peer.address, exchange.batch.uptimeMs);
  exchange.refuse(`There is no world or game code "${typed}". Ask for a fresh invite, or type worlds.`);
}

export const newGame: ServerCommand = {
  usage: 'new WORLD',
  help: 'Start a private game, which others can join only with its code.',
  group: 'Games',
  run(exchange, player, typed) {
    const listing = oneListing(exchange.context, typed);
    if (typeof listing === 'string') exchange.refuse(listing);
    else if (hasRoomForGame(exchange, player)) enter(exchange, player, createGame(exchange.batch, listing, false));
  },
};

export const invite: ServerCommand = {
  usage: 'invite',
  help: "Show this game's code, and a link to it.",
  group: 'Games',
  run: inGame((exchange, _, { running: { code } }) => {
    const { web, telnet } = exchange.context.addresses();
    const link = `${web}/?join=${code}`;
    exchange.attach({ invite: { code, link } });
    exchange.say(`This game's code is ${code}. A friend can open this link:\n  ${link}`);
    exchange.say(`or connect with "${telnet}" and type: join ${code}`);
  }),
};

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

export const abandon: ServerCommand = {
  usage: 'abandon CODE',
  help: 'Give up one of your games for good. What you carried returns to its world.',
  group: 'Games',
  run(exchange, player, code) {
    const { batch, context } = exchange;
    const stored = context.store.games.of(player.account.id).find((game) => game.code === code.toUpperCase());
    if (!stored) return exchange.refuse(`None of your games has the code "${code}". Type games to list them.`);
    removeMember(batch, stored, player.account.id);
    exchange.attach({ lobby: lobbyOf(context, player) });
    exchange.say(
      `You have given up that game of ${stored.title}.${player.presence ? '' : ' Type worlds to pick another.'}`,
    );
  },
};
