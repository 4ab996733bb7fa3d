// Makes a guess wait, after too many wrong ones.
import type { Exchange } from '../core/exchange.ts';

/** The wait comes before the guess is looked at. After it, a quick answer would give a right guess away. */
export function slowGuess(exchange: Exchange, accountId: number, guess: (exchange: Exchange) => void): void {
  const { context, session, batch } = exchange;
  const delayMs = context.guard.delayMs(accountId, session.peer.address, batch.uptimeMs);
  if (delayMs === 0) guess(exchange);
  else exchange.defer(() => new Promise<void>((resolve) => context.clock.after(delayMs, resolve)), guess);
}
