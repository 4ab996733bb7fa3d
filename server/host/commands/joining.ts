// The commands that enter a game, bring friends to it, and leave it.

import { MOST_NAMES } from '../../narration/company.ts';
import { fold, listOf } from '../../world/text.ts';
import { slowGuess } from '../accounts/guessing.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { enter, hasRoomForGame, joinGame, joinWorld, ownPublicGame } from '../games/admission.ts';
import { listenersIn, objectionTo } from '../games/chat.ts';
import { listenerOf } from '../games/delivery.ts';
import { removeMember } from '../games/departure.ts';
import { discardGame, offerRecovery } from '../games/discarding.ts';
import { accept, acceptanceOf, invitationFrom, invitationsTo, sendInvitation } from '../games/invitations.ts';
import { createGame, loadGame } from '../games/loading.ts';
import { lobbyOf, showLobby } from '../games/lobby.ts';
import { goToLobby } from '../games/presence.ts';
import { brokenWorld, findListing, oneListing } from '../games/world-list.ts';
import { looksLikeGameCode } from '../security/secrets.ts';
import { inGame, type ServerCommand } from './command.ts';

export const join: ServerCommand = {
  usage: 'join WORLD|CODE|NAME',
  help: "Enter a world's public game, the game with that code, or that of a player who invited you. In one of your own, you resume.",
  group: 'Games',
  run(exchange, player, typed) {
    const { batch, context } = exchange;
    const listings = findListing(context, typed);
    const invitation = listings[0]?.worldId === fold(typed) ? undefined : invitationFrom(batch, player, typed);
    if (invitation) {
      const coded = context.store.games.byCode(typed.toUpperCase());
      return coded ? joinGame(exchange, player, coded) : accept(exchange, player, invitation);
    }
    if (listings.length === 0) {
      // A game outlives its world's file.
      const own = ownPublicGame(exchange.context, player, typed.toLowerCase());
      if (own) return joinGame(exchange, player, own);
      if (looksLikeGameCode(typed) && !brokenWorld(exchange.context, typed)) return joinByCode(exchange, player, typed);
    }
    const listing = oneListing(exchange.context, typed);
    if (typeof listing === 'string')
      return exchange.refuse((listings.length === 0 && uninvited(exchange, typed)) || listing);
    joinWorld(exchange, player, listing);
    const other = invitationsTo(batch, player).find(
      ({ isTaken, isFresh, game }) => !isTaken && isFresh && game.worldId === listing.worldId,
    );
    if (other && other.game.id !== player.account.currentGame)
      exchange.say(
        `${other.from.name} is in another game of this world. Type ${acceptanceOf(batch, other)} to be together.`,
      );
  },
};

function uninvited({ context }: Exchange, typed: string): string | undefined {
  const name = context.players.get(context.store.accounts.byName(typed)?.id ?? 0)?.account.name;
  return (
    name && `You have no invitation from ${name}, and there is no world of that name. They can invite you by name.`
  );
}

function joinByCode(exchange: Exchange, player: Player, typed: string): void {
  const { games } = exchange.context.store;
  const { id } = player.account;
  slowGuess(exchange, `code ${id}`, (later, judge) => {
    const current = games.byCode(typed.toUpperCase());
    const stored = current ?? games.byOldCode(typed.toUpperCase());
    // An old link still works for a member, but not for a stranger, as the code was changed to keep somebody out.
    const mayEnter = stored && (current || games.isMember(stored.id, id));
    judge(Boolean(mayEnter));
    if (mayEnter) joinGame(later, player, stored);
    else if (stored && games.wasPutOut(stored.id, id))
      later.refuse(`You were removed from that game of ${stored.title}, so its old invitation no longer works.`);
    else
      later.refuse(
        uninvited(later, typed) ?? `There is no world or game code "${typed}". Ask for a fresh invite, or type worlds.`,
      );
  });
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

export const onward: ServerCommand = {
  usage: 'onward [WORLD]',
  help: 'Go on together: start a private game, of this world unless you name another, and invite everyone in this one. If a friend has just done so, you join theirs.',
  group: 'Together',
  run: inGame((exchange, player, { running }, typed) => {
    const { batch, context } = exchange;
    const listing = oneListing(context, typed || running.pin.worldId);
    const proposal = invitationsTo(batch, player).find(({ fromGame, isFresh, isTaken, game }) => {
      const isOnward = fromGame === running.id || (fromGame !== 0 && isFresh);
      const isMeant = !typed || (typeof listing !== 'string' && game.worldId === listing.worldId);
      return isOnward && isMeant && !game.isWon && (!isTaken || game.id === running.id);
    });
    if (proposal?.game.id === running.id)
      return exchange.say(
        `You are in the new game of ${running.pin.title} already. Name another world to move on, or type restart.`,
      );
    if (proposal) return accept(exchange, player, proposal);
    if (typeof listing === 'string') return exchange.refuse(listing);
    if (!hasRoomForGame(exchange, player)) return;

    const party = partyToInvite(context, running).filter((id) => id !== player.account.id);
    const objection = party.length > 0 ? objectionTo(exchange, player) : undefined;
    if (objection) return exchange.refuse(objection);
    const next = createGame(batch, listing, false);
    enter(exchange, player, next);
    // The proposer has one too, so that asking twice does not start a second game.
    for (const guest of [...party, player.account.id]) sendInvitation(batch, player, guest, next, running.id);
    const names = party.flatMap((id) => context.store.accounts.byId(id)?.name ?? []);
    if (names.length > 0) exchange.say(`You have invited ${listOf(names, 'and', MOST_NAMES)} to come along.`);
  }),
};

/** Friends who have gone for the night are still of the party. Those who once passed through a public game are not. */
function partyToInvite(context: Context, running: RunningGame): number[] {
  if (running.isPublic) return listenersIn(context, running).map(({ id }) => id);
  return context.store.games.members(running.id).map(({ account }) => account);
}

function inviteByName(exchange: Exchange, player: Player, running: RunningGame, typed: string): void {
  const { batch, context } = exchange;
  const account = context.store.accounts.byName(typed);
  const guest = account && listenerOf(context, account.id);
  if (!account || !guest)
    return exchange.refuse(
      `Nobody called "${typed}" is connected. Type who to see who is, or invite for a link to send.`,
    );
  if (guest.game === running.id) return exchange.refuse(`${account.name} is in this game already.`);
  const objection = objectionTo(exchange, player);
  if (objection) return exchange.refuse(objection);
  sendInvitation(batch, player, account.id, running);
  exchange.say(`You invite ${account.name} to this game.`);
}

export const invite: ServerCommand = {
  usage: 'invite [NAME]',
  help: "Show this game's code and a link to it, or invite a player who is on this server.",
  group: 'Games',
  run: inGame((exchange, player, { running }, name) => {
    if (name) return inviteByName(exchange, player, running, name);
    const { code } = running;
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
  help: 'Give up one of your games. What you carried returns to its world.',
  group: 'Games',
  run(exchange, player, code) {
    const { batch, context } = exchange;
    const stored = context.store.games.of(player.account.id).find((game) => game.code === code.toUpperCase());
    if (!stored) return exchange.refuse(`None of your games has the code "${code}". Type games to list them.`);
    const id = discardGame(batch, player.account.id, 'left', loadGame(batch, stored));
    removeMember(batch, stored, player.account.id);
    exchange.attach({ lobby: lobbyOf(context, player) });
    exchange.say(
      `You have given up that game of ${stored.title}.${player.presence ? '' : ' Type worlds to pick another.'}`,
    );
    offerRecovery(exchange, player, id);
  },
};
