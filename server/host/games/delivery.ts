// Sees that events reach a player, whether their line is up, silent, closed or long gone. Every event waits in the
// player's inbox to be sent again. Those that must outlast a restart wait in the store too, until they are received.

import type { RichText } from '../../protocol/blocks.ts';
import type { News, NumberedNews } from '../../protocol/messages.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { Inbox, withoutPassingParts } from '../core/inbox.ts';
import { news, notice } from '../core/messages.ts';
import type { Absentee, Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import type { Session } from '../core/session.ts';

/** How long chat still finds a player whose line has dropped. */
const AWAITED_MS = 60 * 60_000;
const MOST_ABSENTEES = 2000;
/** A line that takes longer than this to give a receipt counts as down. It is asked for one no more often than this. */
const RECEIPT_MS = 5000;

const MISSED_MORE = 'You have missed more than could be kept for you. Type journal for the story so far.';

/** Somebody who can be told things, now or on their return. */
export interface Listener {
  readonly id: number;
  readonly game: number | null;
  readonly ignoring: readonly number[];
  readonly inbox: Inbox;
  /** Absent while their connection is closed. */
  readonly player: Player | undefined;
}

export function listenerFor(player: Player): Listener {
  const { account, ignoring, inbox, session } = player;
  return { id: account.id, game: account.currentGame, ignoring, inbox, player: session.isOpen ? player : undefined };
}

/** Where an account's messages go, if it is connected or is expected back. */
export function listenerOf({ players, absentees, clock }: Context, id: number): Listener | undefined {
  const player = players.get(id);
  if (player) return listenerFor(player);
  const absentee = absentees.get(id);
  return absentee && clock.uptimeMs() < absentee.until ? { ...absentee, id, player: undefined } : undefined;
}

export const isPrivateChat = ({ chat }: News): boolean => chat?.channel === 'tell' || chat?.channel === 'whisper';

export const canBeReached = ({ player }: Listener): boolean => player !== undefined && !player.isLineDown;

/** A private message is stored only while its reader cannot be reached, so that most chat never touches the disk. */
export function sendOrKeep(batch: Batch, listener: Listener, event: News): void {
  const { player, inbox, id } = listener;
  if (player) batch.send(player.session, event);
  else batch.keep(inbox, event);
  if (!isPrivateChat(event)) return;
  if (player) noteCorrespondent(batch, player, event);
  if (player && canBeReached(listener)) batch.afterCommit(() => player.session.askForReceipt());
  else storePrivateChat(batch, id, inbox);
}

/** Tells any account something that it must not miss, however long it stays away. */
export function sendAlert(batch: Batch, account: number, alert: string): void {
  const { players, absentees, eventIds } = batch.context;
  const player = players.get(account);
  const inbox = (player ?? absentees.get(account))?.inbox;
  const event = { ...notice(alert), alert };
  eventIds.reserve(batch);
  const numbered = inbox ? batch.keep(inbox, event) : eventIds.number(event);
  store(batch, account, inbox, numbered);
  if (!player) return;
  batch.send(player.session, numbered);
  batch.afterCommit(() => player.session.askForReceipt());
}

/** For text that a reply carries only once, such as a recap. If the reply is lost, the text comes as an event instead. */
export function keepUntilReceived(batch: Batch, { account, inbox, session }: Player, richText: RichText): void {
  if (!richText || !session.peer.askForReceipt) return;
  const event = batch.context.eventIds.number(news(richText));
  batch.set(inbox, 'newestId', event.id);
  store(batch, account.id, inbox, event);
  batch.afterCommit(() => session.askForReceipt());
}

/**
 * Picks out what a returning player has missed: the events after `lastEvent` or, with none, those that were never sent.
 * Call it before anything new is sent to them.
 */
export function missedEvents(
  exchange: Exchange,
  player: Player,
  wasSilent: boolean,
  lastEvent?: number,
): NumberedNews[] {
  const { batch, context } = exchange;
  const { inbox, account } = player;
  // An id that is yet to be given out is from another database.
  const known = lastEvent !== undefined && lastEvent <= context.eventIds.latest ? lastEvent : undefined;
  const after = known ?? inbox.sentUpTo;
  const stored = context.store.keptEvents.of(account.id);
  const unread = stored.filter(({ id }) => id > (known ?? (wasSilent ? inbox.receivedUpTo : after)));
  const byId = new Map([...unread, ...inbox.after(after)].map((event) => [event.id, withoutPassingParts(event)]));
  const missed = [...byId.values()].sort((a, b) => a.id - b.id);

  batch.set(inbox, 'hasStored', stored.length > 0);
  batch.set(inbox, 'newestId', Math.max(inbox.newestId, stored.at(-1)?.id ?? 0));
  if (stored.length > 0) batch.afterCommit(() => exchange.session.askForReceipt());
  exchange.attach({ lastEvent: missed[0] ? missed[0].id - 1 : context.eventIds.latest });
  for (const event of missed) {
    exchange.sendAfterwards(event);
    if (isPrivateChat(event)) noteCorrespondent(batch, player, event);
  }
  if (inbox.droppedUpTo > after) exchange.sendAfterwards(notice(MISSED_MORE));
  return missed;
}

function noteCorrespondent(batch: Batch, player: Player, { chat }: News): void {
  batch.set(player, 'correspondent', chat?.speaker);
}

export function eraseReceived(batch: Batch, { account, inbox }: Player): void {
  if (!inbox.hasStored) return;
  batch.set(inbox, 'hasStored', batch.context.store.keptEvents.eraseUpTo(account.id, inbox.receivedUpTo));
}

/** Whether a line has stopped answering or, if it has closed, had done so by then. */
export function isSilent({ receiptAskedAt, closedAt }: Session, uptimeMs: number): boolean {
  return receiptAskedAt !== undefined && (closedAt ?? uptimeMs) - receiptAskedAt >= RECEIPT_MS;
}

/** Finds out whether a player's line is down, and shows their party when that changes. */
export function watchLine(batch: Batch, player: Player): void {
  const { session, inbox, presence, account } = player;
  const isDown = session.closedAt !== undefined || isSilent(session, batch.uptimeMs);
  const mayAsk = session.receiptAskedAt === undefined && batch.uptimeMs - session.receiptCameAt >= RECEIPT_MS;
  if (!isDown && mayAsk && inbox.hasUnconfirmedTalk) batch.afterCommit(() => session.askForReceipt());
  if (isDown === player.isLineDown) return;
  batch.set(player, 'isLineDown', isDown);
  if (isDown) storePrivateChat(batch, account.id, inbox);
  if (presence) refreshParty(batch, presence.running);
}

/** For a change in the party that is no change to the game. Their States follow within a moment. */
export function refreshParty({ context }: Batch, { present }: RunningGame): void {
  for (const { session } of present.values()) if (session.peer.wantsMap) context.staleStates.add(session);
}

/** For a player who is about to leave memory. If their line dropped in a game, chat still finds them for a while. */
export function awaitReturn(batch: Batch, { account, ignoring, inbox, session }: Player): void {
  const { closedAt } = session;
  if (closedAt !== undefined) storePrivateChat(batch, account.id, inbox);
  addAbsentee(batch, account.id, {
    inbox,
    ignoring,
    game: account.currentGame,
    until: closedAt !== undefined && account.currentGame !== null ? closedAt + AWAITED_MS : 0,
    wasSilent: isSilent(session, batch.uptimeMs),
  });
}

/** For a member who was awake when the server last stopped, so that what is said before they are back waits for them. */
export function awaitAfterRestart(batch: Batch, account: number, game: number): void {
  const { players, absentees, store } = batch.context;
  if (players.has(account) || absentees.has(account)) return;
  const ignoring = store.accounts.ignoredBy(account).map(({ id }) => id);
  const until = batch.uptimeMs + AWAITED_MS;
  addAbsentee(batch, account, { inbox: new Inbox(), ignoring, game, until, wasSilent: false });
}

function addAbsentee(batch: Batch, account: number, absentee: Absentee): void {
  const { absentees } = batch.context;
  batch.setEntry(absentees, account, absentee);
  const [longestGone] = absentees;
  if (!longestGone || absentees.size <= MOST_ABSENTEES) return;
  closeInbox(batch, longestGone[0], longestGone[1].inbox);
  batch.setEntry(absentees, longestGone[0], undefined);
}

/** For an inbox that is about to be forgotten. Private messages are stored, and the loss of other chat is owned up to. */
export function closeInbox(batch: Batch, account: number, inbox: Inbox): void {
  storePrivateChat(batch, account, inbox);
  if (inbox.after(inbox.sentUpTo).some((event) => event.chat && !isPrivateChat(event)))
    store(batch, account, inbox, batch.context.eventIds.number(notice(MISSED_MORE)));
}

function storePrivateChat(batch: Batch, account: number, inbox: Inbox): void {
  for (const event of inbox.after(inbox.receivedUpTo)) if (isPrivateChat(event)) store(batch, account, inbox, event);
}

function store(batch: Batch, account: number, inbox: Inbox | undefined, event: NumberedNews): void {
  batch.context.store.keptEvents.add(account, event);
  if (inbox) batch.set(inbox, 'hasStored', true);
}
