// Signing in with a token.
import type { Exchange } from '../core/exchange.ts';
import type { Greeting } from '../games/presence.ts';
import { sha256, unseal } from '../security/secrets.ts';
import { whyBarred } from './door.ts';
import { holderOf } from './tokens.ts';
import { bind, comeBack, sayWhatIsNew } from './welcome.ts';

export function resume(exchange: Exchange, token: string, greeting: Greeting): void {
  const { batch, context, session } = exchange;
  const { store, players } = context;
  if (session.player) return exchange.refuse('You are already signed in.');
  const holder = holderOf(context, token);
  if (!holder)
    return exchange.refuse(
      'You have been signed out, perhaps because your password was changed. Please sign in again.',
    );
  const { stored, account } = holder;
  const bar = whyBarred(context, account, session.peer.address);
  if (bar) {
    exchange.attach({ barred: true });
    return exchange.refuse(bar);
  }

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
  if (greeting === 'fully') sayWhatIsNew(exchange, player);
  comeBack(exchange, player, greeting);
}

/** A sign-in that is sent again, after it worked on a connection that dropped, has its token already. */
export function resumeIfSignedIn(exchange: Exchange): boolean {
  const { player, nextToken } = exchange.session;
  if (player || !nextToken || !exchange.context.store.tokens.find(sha256(nextToken), 0)) return false;
  resume(exchange, nextToken, 'fully');
  if (exchange.ok) exchange.attach({ token: nextToken });
  return true;
}
