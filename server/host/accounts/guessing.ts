// Makes a guess wait, after too many wrong ones.
import type { Exchange } from '../core/exchange.ts';

/** Tells the rate limiter how a guess turned out, and returns what it was told. */
type Judge = (isRight: boolean) => boolean;

/**
 * `subject` names what is being guessed at. The wait comes before the guess is looked at, as afterwards a quick answer
 * would give a right guess away. Guesses that wait together go one at a time, so more connections are no quicker.
 */
export function slowGuess(
  exchange: Exchange,
  subject: string,
  guess: (exchange: Exchange, judge: Judge) => void,
): void {
  const { context, session, batch } = exchange;
  const { rateLimiter, clock } = context;
  const { address } = session.peer;
  const waitMs = rateLimiter.waitMs(subject, address, batch.uptimeMs);
  if (waitMs > 0) {
    const wait = (): Promise<void> => new Promise((resolve) => clock.after(waitMs, resolve));
    return exchange.defer(wait, (later) => slowGuess(later, subject, guess));
  }
  let isJudged = false;
  rateLimiter.beginGuess(subject, batch.uptimeMs);
  batch.onUndo(() => isJudged || rateLimiter.forgive(subject));
  guess(exchange, (isRight) => {
    isJudged = true;
    if (isRight) rateLimiter.forgive(subject);
    else rateLimiter.noteWrongGuess(address, clock.uptimeMs());
    return isRight;
  });
}
