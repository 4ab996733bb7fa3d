// Signing in with a token.
import { DAY_MS } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { returnToGame } from '../games/presence.ts';
import { sha256, unseal } from '../security/secrets.ts';
import { BANNED, bind } from './welcome.ts';

export function resume(exchange: Exchange, token: string): void {
  const { batch, context, session } = exchange;
  const { store, limits, players } = context;
  if (session.player) return exchange.refuse('You are already signed in.');
  const stored = store.tokens.find(sha256(token), context.clock.earliestNow() - limits.tokenDays * DAY_MS);
  const account = stored && store.accounts.byId(stored.account);
  if (!stored || !account) return exchange.refuse('That token is no longer valid. Please sign in.');
  if (account.isBanned) return exchange.refuse(BANNED);

  // The old connection knows of commands that changed nothing, which the store has not been told of.
  const live = players.get(account.id)?.session.token;
  const progress = live?.id === stored.id ? live : stored;
  const player = bind(
    exchange,
    account,
    account.isGuest && stored.sealedCode ? unseal(stored.sealedCode, token) : undefined,
  );
  batch.set(session, 'token', progress);
  store.tokens.markUsed(progress.id, batch.now);
  exchange.attach({ lastSeq: progress.lastSeq });
  returnToGame(exchange, player, 'fully');
}
