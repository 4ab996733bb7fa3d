// Decides which game a player enters, and whether they may.

import type { Fact } from '../../engine/fact.ts';
import { fallAsleep } from '../../engine/membership.ts';
import { winnerOf } from '../../engine/players.ts';
import { joined } from '../../protocol/blocks.ts';
import { isPublishedId } from '../../protocol/state.ts';
import type { Pin, StoredGame } from '../../store/games.ts';
import { counted } from '../../world/text.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { approvedIdOf } from '../core/offered-worlds.ts';
import type { Listing } from '../core/pinned-worlds.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { createFrom, createGame, loadGame, removeOthers } from './loading.ts';
import { enterGame, whyFull } from './presence.ts';
import { brokenWorld, firstFault } from './world-list.ts';

/** Says why not, if they have as many as they may. */
export function hasRoomForGame(exchange: Exchange, { account }: Player): boolean {
  const { store, limits } = exchange.context;
  if (store.games.of(account.id).length < limits.maxGames) return true;
  exchange.refuse(
    `You have ${counted(limits.maxGames, 'game')}, which is the limit. Type games, and abandon CODE to give one up.`,
  );
  return false;
}

/** A player's own unfinished public game, or else the open one, or else a fresh one. */
export function joinWorld(exchange: Exchange, player: Player, listing: Listing): void {
  const { batch, context } = exchange;
  const own = ownPublicGame(context, player, listing.worldId);
  if (own) return joinGame(exchange, player, own);
  if (!hasRoomForGame(exchange, player)) return;

  const open = context.store.games.open(listing.worldId);
  const current = open && !isStale(context, open) ? loadGame(batch, open) : undefined;
  enter(exchange, player, current && !whyFull(context, current, player) ? current : createGame(batch, listing, true));
}

export function ownPublicGame({ store }: Context, { account }: Player, worldId: string): StoredGame | undefined {
  return store.games.of(account.id).find((game) => game.worldId === worldId && game.isPublic && !game.isWon);
}

export function joinGame(exchange: Exchange, player: Player, stored: StoredGame): void {
  const { batch, context } = exchange;
  if (!context.store.games.isMember(stored.id, player.account.id) && !hasRoomForGame(exchange, player)) return;
  const running = loadGame(batch, stored);
  const obstacle = whyFull(context, running, player);
  if (obstacle) exchange.refuse(obstacle);
  else enter(exchange, player, running);
}

export function enter(exchange: Exchange, player: Player, running: RunningGame): void {
  const { pin, isPublic, code, game } = running;
  const about = isPublic ? 'the public game' : `a private game, with the code ${code}`;
  exchange.say(`${pin.title}: ${about}.`);
  const broken = brokenWorld(exchange.context, pin.worldId);
  if (broken) exchange.say(`This is an earlier version, as the latest has an error. ${firstFault(broken)}`);
  if (!game.exists(player.entity)) exchange.say(running.kind.firstAdvice);
  exchange.write(joined('\n', enterGame(exchange.batch, player, running)));
}

/** Says why not, if they have too many games or an admin has removed its world. */
export function mayEnterCopy(exchange: Exchange, player: Player, pin: Pin): boolean {
  const objection = whyRemoved(exchange.context, pin);
  if (objection) exchange.refuse(objection);
  return !objection && hasRoomForGame(exchange, player);
}

export function whyRemoved({ store }: Context, { worldId, worldHash, title }: Pin): string | undefined {
  const isRemoved =
    isPublishedId(worldId) && store.publications.isRemoved({ worldId: approvedIdOf(worldId), worldHash });
  return isRemoved ? `An admin has removed ${title}, so no new game of it can begin.` : undefined;
}

/** Starts a private game from a moment of another, with everyone else in it asleep. */
export function enterCopy(exchange: Exchange, player: Player, pin: Pin, facts: readonly Fact[]): void {
  const { batch, context } = exchange;
  const running = createFrom(batch, pin, facts, false);
  const game = batch.edit(running);
  removeOthers(game, (account) => context.store.accounts.byId(account) !== undefined);
  for (const other of [...game.players]) if (other !== player.entity) fallAsleep(game, other);
  if (winnerOf(game)) context.store.games.markWon(running.id);
  enter(exchange, player, running);
}

function isStale({ running, clock, limits }: Context, { id, quietSince }: StoredGame): boolean {
  if (running.get(id)?.present.size) return false;
  // A game that was in play when the server stopped has been quiet since the restart's grace ended.
  const quietMs =
    quietSince === null ? clock.uptimeMs() - limits.graceSeconds * 1000 : clock.earliestNow() - quietSince;
  return quietMs >= limits.staleSeconds * 1000;
}
