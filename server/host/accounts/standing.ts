// Brings a player who is signed in up to date with what an admin has done to their account or their address.
import type { Batch } from '../core/batch.ts';
import { notice } from '../core/messages.ts';
import { type Player, reloadAccount } from '../core/player.ts';
import { disconnect } from '../games/departure.ts';
import { wordTerms } from '../security/terms.ts';
import { whyBarred } from './door.ts';
import { summaryOf } from './welcome.ts';

export function followAccount(batch: Batch, accountId: number): void {
  const { context, now } = batch;
  const player = context.players.get(accountId);
  if (!player) return;
  const before = player.account;
  reloadAccount(batch, player);
  const { account, session } = player;
  const bar = account.isBanned
    ? `An admin has banned you from this server.${wordTerms(context.store.restrictions.on({ kind: 'ban', account: accountId }), now)}`
    : whyBarred(context, account, session.peer.address);
  if (bar) return disconnect(batch, accountId, bar);
  if (account.passwordHash !== before.passwordHash)
    return disconnect(batch, accountId, "This server's host has reset your password.");
  if (account.isMuted !== before.isMuted) tellOfMute(batch, player);
  if (account.isAdmin !== before.isAdmin) {
    const news = account.isAdmin
      ? `You are now an admin. Type help for your commands, or open ${context.addresses().web}/admin`
      : 'You are no longer an admin.';
    batch.send(session, { ...notice(news), account: summaryOf(context, player) });
  }
}

export function tellOfMute(batch: Batch, { account, session }: Player): void {
  const mute = batch.context.store.restrictions.on({ kind: 'mute', account: account.id });
  const alert = `An admin has muted you.${wordTerms(mute, batch.now)}`;
  batch.send(session, mute ? { ...notice(alert), alert } : notice('You may talk again.'));
}

/** A guest who is signed in plays on, as the holder of an account. */
export function registerGuest(batch: Batch, accountId: number, passwordHash: string): void {
  const { store, players } = batch.context;
  store.accounts.setPassword(accountId, passwordHash);
  const player = players.get(accountId);
  if (!player) return;
  reloadAccount(batch, player);
  batch.set(player, 'returnCode', undefined);
}

export function liftEndedRestrictions(batch: Batch): void {
  const { store, clock } = batch.context;
  for (const account of store.restrictions.liftEnded(clock.earliestNow())) followAccount(batch, account);
}
