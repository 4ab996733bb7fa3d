// Brings a player who is signed in up to date with what an admin has done to their account.
import type { Batch } from '../core/batch.ts';
import { notice } from '../core/messages.ts';
import { reloadAccount } from '../core/player.ts';
import { disconnect } from '../games/departure.ts';

export function followAccount(batch: Batch, accountId: number): void {
  const player = batch.context.players.get(accountId);
  if (!player) return;
  const before = player.account;
  reloadAccount(batch, player);
  const { isBanned, isMuted, passwordHash } = player.account;
  if (isBanned) disconnect(batch, accountId, 'An admin has banned you from this server.');
  else if (passwordHash !== before.passwordHash)
    disconnect(batch, accountId, "This server's host has reset your password.");
  else if (isMuted !== before.isMuted)
    batch.send(player.session, notice(isMuted ? 'An admin has muted you.' : 'You may talk again.'));
}
