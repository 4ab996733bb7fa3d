// Keeps what is said to a player whose line has dropped, until they are back.
import type { News } from '../../protocol/messages.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { type Absence, MAILBOX_LIMITS, putInMailbox } from '../core/mailboxes.ts';
import type { Player } from '../core/player.ts';

/** Somebody who can be told things, now or on their return. */
export interface Listener {
  readonly id: number;
  readonly game: number | null;
  readonly ignoring: readonly number[];
  /** Absent while their line is down. */
  readonly player: Player | undefined;
}

export function listenerFor(player: Player): Listener {
  const { account, ignoring, session } = player;
  return { id: account.id, game: account.currentGame, ignoring, player: session.isOpen ? player : undefined };
}

/** Nothing, for an account that is neither connected nor awaited. */
export function listenerOf({ players, mailboxes, clock }: Context, id: number): Listener | undefined {
  const player = players.get(id);
  if (player) return listenerFor(player);
  const absence = mailboxes.absences.get(id);
  if (!absence || clock.uptimeMs() >= absence.until) return undefined;
  return { id, game: absence.game, ignoring: absence.ignoring, player: undefined };
}

export function sendOrKeep(batch: Batch, listener: Listener, message: News): void {
  if (listener.player) return batch.send(listener.player.session, message);
  const missed = [...missedBy(batch.context, listener.id), message].slice(-MAILBOX_LIMITS.messages);
  let characters = missed.reduce((sum, { text }) => sum + text.length, 0);
  while (characters > MAILBOX_LIMITS.characters) characters -= missed.shift()?.text.length ?? 0;
  keep(batch, listener.id, { game: listener.game, ignoring: listener.ignoring, missed });
}

/** For a player who is about to leave memory, so that chat still finds them. */
export function awaitReturn(batch: Batch, { account, ignoring }: Player): void {
  keep(batch, account.id, { game: account.currentGame, ignoring, missed: missedBy(batch.context, account.id) });
}

/** Sends what was kept, after the reply. */
export function endAbsence(exchange: Exchange, player: Player): void {
  const { batch, context } = exchange;
  for (const message of missedBy(context, player.account.id)) {
    exchange.sendAfterwards(message);
    noteCorrespondent(batch, player, message);
  }
  batch.setEntry(context.mailboxes.absences, player.account.id, undefined);
}

export function noteCorrespondent(batch: Batch, player: Player, { chat }: News): void {
  if (chat?.channel === 'tell' || chat?.channel === 'whisper') batch.set(player, 'correspondent', chat.speaker);
}

const missedBy = ({ mailboxes }: Context, id: number): readonly News[] => mailboxes.absences.get(id)?.missed ?? [];

function keep(batch: Batch, id: number, absence: Omit<Absence, 'until'>): void {
  const { absences } = batch.context.mailboxes;
  const until = absences.get(id)?.until ?? batch.uptimeMs + MAILBOX_LIMITS.minutes * 60_000;
  putInMailbox(batch, absences, id, { ...absence, until });
}
