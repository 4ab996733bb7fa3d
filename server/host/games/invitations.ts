// Invitations by name. They are kept in memory, and lapse.
import type { News } from '../../protocol/messages.ts';
import type { StoredGame } from '../../store/games.ts';
import { fold } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import { type Invitation, MAILBOX_LIMITS, putInMailbox } from '../core/mailboxes.ts';
import { notice } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import type { Listener } from './absence.ts';
import { joinGame } from './admission.ts';
import { isUnheard } from './audience.ts';

/** An invitation that still stands, with its game. */
export interface Standing extends Invitation {
  readonly game: StoredGame;
}

/** The newest first. */
export function invitationsTo({ context, uptimeMs }: Batch, { account, ignoring }: Player): Standing[] {
  return (context.mailboxes.invitations.get(account.id) ?? []).toReversed().flatMap((invitation) => {
    const { from, code, sentAt } = invitation;
    const hasLapsed = uptimeMs - sentAt >= MAILBOX_LIMITS.minutes * 60_000;
    const game = hasLapsed || ignoring.includes(from.id) ? undefined : context.store.games.byCode(code);
    return game ? { ...invitation, game } : [];
  });
}

export function invitationFrom(batch: Batch, player: Player, name: string): Standing | undefined {
  return invitationsTo(batch, player).find(
    ({ from }) => from.id !== player.account.id && fold(from.name) === fold(name),
  );
}

/** It takes the place of the host's last. One who ignores the host is not told, and nor is the host told of that. */
export function sendInvitation(
  batch: Batch,
  host: Player,
  guest: Listener,
  running: RunningGame,
  isOnward: boolean,
): void {
  const { id, name } = host.account;
  const isOwn = guest.id === id;
  if (!isOwn && isUnheard(host, guest)) return;
  const invitation = { from: { id, name }, code: running.code, isOnward, isTaken: isOwn, sentAt: batch.uptimeMs };
  keep(batch, guest.id, invitation);
  if (guest.player && !isOwn) batch.send(guest.player.session, offerOf(batch, invitation, running.pin.title));
}

export function accept(exchange: Exchange, player: Player, { game, ...invitation }: Standing): void {
  joinGame(exchange, player, game);
  if (player.presence?.running.id === game.id)
    keep(exchange.batch, player.account.id, { ...invitation, isTaken: true });
}

/** For a player who has just come back. */
export function repeatInvitations(exchange: Exchange, player: Player): void {
  for (const invitation of invitationsTo(exchange.batch, player).reverse()) {
    const { isTaken, game } = invitation;
    if (!isTaken && game.id !== player.account.currentGame)
      exchange.sendAfterwards(offerOf(exchange.batch, invitation, game.title));
  }
}

/** What to type to take it up. A world's id would be read before a name. */
export function acceptanceOf({ context }: Batch, { from, code }: Invitation): string {
  return `join ${context.offered.byId(fold(from.name)) ? code : from.name}`;
}

function offerOf(batch: Batch, invitation: Invitation, title: string): News {
  const { name } = invitation.from;
  const command = acceptanceOf(batch, invitation);
  const text = invitation.isOnward
    ? `${name} has gone on to a new game of ${title}. Type ${command} to come along.`
    : `${name} invites you to their game of ${title}. Type ${command} to accept.`;
  return { ...notice(text), offer: { from: name, title, accept: `/${command}` } };
}

function keep(batch: Batch, account: number, invitation: Invitation): void {
  const { invitations } = batch.context.mailboxes;
  const others = (invitations.get(account) ?? []).filter(({ from }) => from.id !== invitation.from.id);
  putInMailbox(batch, invitations, account, [...others, invitation].slice(-MAILBOX_LIMITS.invitations));
}
