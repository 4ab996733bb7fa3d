// Invitations by name, which lapse, and offers to go on together, which stand until they are taken.

import type { News } from '../../protocol/messages.ts';
import type { StoredGame } from '../../store/games.ts';
import { fold } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import { notice } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { joinGame } from './admission.ts';
import { isUnheard } from './audience.ts';

const LAPSES_MS = 60 * 60_000;
/** How many are shown again to a player who comes back. */
const MOST_REPEATED = 8;

export interface OpenInvitation {
  readonly from: { readonly id: number; readonly name: string };
  readonly game: StoredGame;
  /** For an offer to go on together, the id of the game that the party is leaving. Otherwise 0. */
  readonly fromGame: number;
  readonly isTaken: boolean;
  /** Whether it was sent within the time that an invitation lasts. */
  readonly isFresh: boolean;
}

/** The newest first. */
export function invitationsTo({ context }: Batch, { account, ignoring }: Player): OpenInvitation[] {
  const { store, clock } = context;
  const freshSince = clock.earliestNow() - LAPSES_MS;
  return store.invitations.to(account.id, freshSince).flatMap(({ sender, senderName, fromGame, sentAt, ...row }) => {
    const game = ignoring.includes(sender) ? undefined : store.games.byId(row.game);
    const from = { id: sender, name: senderName };
    return game ? { from, game, fromGame, isTaken: row.isTaken === 1, isFresh: sentAt > freshSince } : [];
  });
}

export function invitationFrom(batch: Batch, player: Player, name: string): OpenInvitation | undefined {
  return invitationsTo(batch, player).find(
    ({ from }) => from.id !== player.account.id && fold(from.name) === fold(name),
  );
}

/** `fromGame` makes it an offer to go on. One who ignores the sender is not told, and nor is the sender told of that. */
export function sendInvitation(batch: Batch, sender: Player, guest: number, running: RunningGame, fromGame = 0): void {
  const { store, players } = batch.context;
  const { id, name } = sender.account;
  const isOwn = guest === id;
  const invitation = { sender: id, game: running.id, fromGame, isTaken: isOwn ? 1 : 0, sentAt: batch.now } as const;
  const player = players.get(guest);
  if (!isOwn && player && isUnheard(sender, player)) return;
  store.invitations.put(guest, invitation);
  const game = { code: running.code, title: running.pin.title };
  if (player?.session.isOpen && !isOwn)
    batch.send(player.session, offerOf(batch, { from: { id, name }, fromGame, game }));
}

export function accept(exchange: Exchange, player: Player, { game }: OpenInvitation): void {
  joinGame(exchange, player, game);
  if (player.presence?.running.id === game.id) exchange.context.store.invitations.markTaken(player.account.id, game.id);
}

/** For a player who has just come back. An old offer to go on is not pressed on one who has moved on by themselves. */
export function repeatInvitations(exchange: Exchange, player: Player, missed: readonly News[]): void {
  const { batch, context } = exchange;
  const { id, currentGame } = player.account;
  const isDue = ({ isTaken, isFresh, game, fromGame }: OpenInvitation): boolean =>
    !isTaken &&
    game.id !== currentGame &&
    (isFresh || ([null, fromGame].includes(currentGame) && !context.store.games.isMember(game.id, id)));
  for (const invitation of invitationsTo(batch, player).filter(isDue).slice(0, MOST_REPEATED).reverse()) {
    const event = offerOf(batch, invitation);
    if (!missed.some(({ text }) => text === event.text)) exchange.sendAfterwards(event);
  }
}

type Offered = Pick<OpenInvitation, 'from' | 'fromGame'> & { readonly game: Pick<StoredGame, 'code' | 'title'> };

/** What to type to take it up. A world's id would be read before a name. */
export function acceptanceOf({ context }: Batch, { from, game }: Offered): string {
  return `join ${context.offered.byId(fold(from.name)) ? game.code : from.name}`;
}

function offerOf(batch: Batch, invitation: Offered): News {
  const { name } = invitation.from;
  const { title } = invitation.game;
  const command = acceptanceOf(batch, invitation);
  const text = invitation.fromGame
    ? `${name} has gone on to a new game of ${title}. Type ${command} to come along.`
    : `${name} invites you to their game of ${title}. Type ${command} to accept.`;
  return { ...notice(text), offer: { from: name, title, accept: `/${command}` } };
}
