// The ways of going: signing out, being shown out, and leaving a game for good.

import { remove } from '../../engine/membership.ts';
import { LineOutput } from '../../interpreter/line-output.ts';
import type { StoredGame } from '../../store/games.ts';
import { playerId } from '../../world/world.ts';
import type { Farewell } from '../contract/peer.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import { notice } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { Session } from '../core/session.ts';
import { publishOutput } from './audience.ts';
import { awaitReturn } from './delivery.ts';
import { setLeader } from './leaders.ts';
import { loadGame } from './loading.ts';
import { goToLobby, recordOwner, sleepInGame } from './presence.ts';

export function returnAdvice({ account, returnCode }: Player): string {
  return `Your return code is ${returnCode}. To come back, type: connect ${account.name} ${returnCode}`;
}

export function signOut(exchange: Exchange, player: Player): void {
  if (player.returnCode) exchange.say(returnAdvice(player));
  releasePlayer(exchange.batch, player);
  exchange.batch.close(exchange.session, 'quit');
}

/** The player falls asleep, and leaves the host's memory. */
export function releasePlayer(batch: Batch, player: Player): void {
  sleepInGame(batch, player);
  recordVisit(batch, player);
  awaitReturn(batch, player);
  batch.setEntry(batch.context.players, player.account.id, undefined);
}

/** Stores what is otherwise written only along with a change. */
export function recordVisit({ context: { store }, now }: Batch, { account, session: { token } }: Player): void {
  store.accounts.markSeen(account.id, now);
  if (!token) return;
  store.tokens.saveProgress(token);
  store.tokens.markUsed(token.id, now);
}

export function closeWithNotice(batch: Batch, session: Session, farewell: Farewell, reason: string): void {
  batch.send(session, { ...notice(reason), prompt: '' });
  batch.close(session, farewell);
}

/** Does nothing to an account that is not signed in. */
export function disconnect(batch: Batch, accountId: number, reason: string): void {
  const player = batch.context.players.get(accountId);
  if (!player) return;
  releasePlayer(batch, player);
  closeWithNotice(batch, player.session, 'removed', reason);
}

/**
 * What they found returns to the world. A game that has no members left is deleted, as nobody can return to it, so a
 * caller that is not deleting the account discards the game first.
 */
export function removeMember(batch: Batch, stored: StoredGame, accountId: number): void {
  const { store, players, absentees } = batch.context;
  const running = loadGame(batch, stored);
  const game = batch.edit(running);
  const entity = playerId(accountId);
  const player = players.get(accountId);
  if (player?.account.currentGame === stored.id) goToLobby(batch, player);
  store.games.removeMember(stored.id, accountId);
  recordOwner(batch, running);
  store.invitations.withdraw(stored.id, accountId);
  const absentee = absentees.get(accountId);
  if (absentee?.game === stored.id) batch.setEntry(absentees, accountId, { ...absentee, game: null });
  for (const [follower, leader] of running.leaders)
    if (leader === entity || follower === entity) setLeader(batch, running, follower, undefined);

  if (store.games.members(stored.id).length === 0) {
    store.games.delete(stored.id);
    batch.set(running, 'isDeleted', true);
  } else if (game.exists(entity)) publishOutput(batch, running, LineOutput.of(running.game, remove(game, entity)));
}
