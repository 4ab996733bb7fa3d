// Keeps what a typed command throws away, so that one line never destroys anything.

import type { Save } from '../../store/saves.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';

/** How long a plain `undo` takes a discarding command back, if the player has made no move since. */
const UNDO_MS = 10 * 60_000;

/** Keeps a game as it is now, for an account to recover. Returns the number to recover it by. */
export function discardGame(
  batch: Batch,
  account: number,
  kind: 'restarted' | 'left',
  { id, code, pin, game }: RunningGame,
  mayGoBack = true,
): number {
  const { store, limits } = batch.context;
  const discard = { ...pin, kind, name: code, game: mayGoBack ? id : null, at: batch.now };
  return store.discards.add(account, discard, game.facts(), limits.maxDiscards);
}

/** Deletes a save, and returns the number to recover it by. */
export function discardSave(batch: Batch, account: number, save: Save): number {
  const { store, limits } = batch.context;
  const facts = store.saves.facts(account, save.name);
  store.saves.delete(account, save.name);
  return store.discards.add(
    account,
    { ...save, kind: 'save', game: null, at: save.savedAt },
    facts,
    limits.maxDiscards,
  );
}

export const recoveryAdvice = (id: number): string => `To take that back, type recover ${id}.`;

export function offerRecovery(exchange: Exchange, player: Player, id: number): void {
  exchange.batch.set(player, 'lastDiscard', { id, until: exchange.batch.uptimeMs + UNDO_MS });
  exchange.attach({ discard: id });
  exchange.say(recoveryAdvice(id));
}

/** The discard that `undo` means, if it does not mean a move in the game. */
export function discardToUndo({ lastDiscard, presence, entity }: Player, uptimeMs: number): number | undefined {
  if (!lastDiscard || uptimeMs >= lastDiscard.until) return undefined;
  return presence?.running.kind.canUndo(presence.running, entity) ? undefined : lastDiscard.id;
}
