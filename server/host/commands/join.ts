import { joinGame, joinWorld, ownPublicGame } from '../admission.ts';
import type { ServerCommand } from '../command.ts';
import type { Exchange } from '../exchange.ts';
import { slowGuess } from '../guessing.ts';
import { chooseListing, findListing } from '../lobby.ts';
import type { Player } from '../player.ts';
import { looksLikeGameCode } from '../secrets.ts';

export const join: ServerCommand = {
  usage: 'join WORLD|CODE',
  help: "Enter a world's public game, or the game with that code. In one of your own, you resume.",
  group: 'Games',
  run(exchange, player, typed) {
    if (findListing(exchange.host, typed).length === 0) {
      // A game outlives its world's file.
      const own = ownPublicGame(exchange.host, player, typed.toLowerCase());
      if (own) return joinGame(exchange, player, own);
      if (looksLikeGameCode(typed))
        return slowGuess(exchange, player.account.id, (later) => joinByCode(later, player, typed));
    }
    const listing = chooseListing(exchange, typed);
    if (listing) joinWorld(exchange, player, listing);
  },
};

function joinByCode(exchange: Exchange, player: Player, typed: string): void {
  const { store, guard } = exchange.host;
  const stored = store.games.byCode(typed.toUpperCase());
  if (stored) return joinGame(exchange, player, stored);
  guard.noteWrongGuess(player.account.id, exchange.session.peer.address, exchange.batch.now);
  exchange.refuse(`There is no world or game code "${typed}". Ask for a fresh invite, or type worlds.`);
}
