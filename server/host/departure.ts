// The ways of going: signing out, being shown out, leaving a game for good, and closing an account.
import { remove } from '../engine/membership.ts';
import type { Account } from '../store/accounts.ts';
import type { StoredGame } from '../store/games.ts';
import { playerId } from '../world/world.ts';
import { showOutcome } from './audience.ts';
import type { Batch } from './batch.ts';
import type { Exchange } from './exchange.ts';
import { loadGame } from './loading.ts';
import { notice } from './messages.ts';
import type { Farewell } from './peer.ts';
import type { Player } from './player.ts';
import { getUp, goToLobby } from './presence.ts';
import type { Session } from './session.ts';

export function returnAdvice({ account, returnCode }: Player): string {
  return `Your return code is ${returnCode}. To come back, type: connect ${account.name} ${returnCode}`;
}

export function signOut(exchange: Exchange, player: Player): void {
  if (player.returnCode) exchange.say(returnAdvice(player));
  letGo(exchange.batch, player);
  exchange.batch.close(exchange.session, 'quit');
}

/** The player falls asleep, and leaves the host's memory. */
export function letGo(batch: Batch, player: Player): void {
  getUp(batch, player);
  recordVisit(batch, player);
  batch.setEntry(batch.host.players, player.account.id, undefined);
}

/** Stores what is otherwise written only along with a change. */
export function recordVisit({ host: { store }, now }: Batch, { account, session: { token } }: Player): void {
  store.accounts.markSeen(account.id, now);
  if (!token) return;
  store.tokens.saveProgress(token);
  store.tokens.markUsed(token.id, now);
}

export function showOut(batch: Batch, session: Session, farewell: Farewell, reason: string): void {
  batch.send(session, { ...notice(reason), prompt: '' });
  batch.close(session, farewell);
}

/** Does nothing to an account that is not signed in. */
export function disconnect(batch: Batch, accountId: number, reason: string): void {
  const player = batch.host.players.get(accountId);
  if (!player) return;
  letGo(batch, player);
  showOut(batch, player.session, 'removed', reason);
}

/** What they found returns to the world. A game that has no members left is deleted, as nobody can return to it. */
export function removeMember(batch: Batch, stored: StoredGame, accountId: number): void {
  const { store, players } = batch.host;
  const running = loadGame(batch, stored);
  const game = batch.edit(running);
  const entity = playerId(accountId);
  const player = players.get(accountId);
  if (player?.account.currentGame === stored.id) goToLobby(batch, player);
  store.games.removeMember(stored.id, accountId);

  if (store.games.members(stored.id).length === 0) {
    store.games.delete(stored.id);
    batch.set(running, 'isDeleted', true);
  } else if (game.exists(entity)) showOutcome(batch, running, entity, remove(game, entity));
}

export function deleteAccount(batch: Batch, { id }: Account): void {
  const { store } = batch.host;
  for (const stored of store.games.of(id)) removeMember(batch, stored, id);
  batch.setEntry(batch.host.players, id, undefined);
  store.accounts.delete(id);
}
