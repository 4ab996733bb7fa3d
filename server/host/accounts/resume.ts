// Signing in with a token.
import type { Resume } from '../../protocol/messages.ts';
import type { Exchange } from '../core/exchange.ts';
import { sha256, unseal } from '../security/secrets.ts';
import { doorSummary, refuseIfBarred } from './door.ts';
import { holderOf } from './tokens.ts';
import { bind, comeBack, sayWhatIsNew } from './welcome.ts';

export function resume(exchange: Exchange, { token, brief, lastEvent }: Omit<Resume, 'type'>): void {
  const { batch, context, session } = exchange;
  const { store, players } = context;
  if (session.player) return exchange.refuse('You are already signed in.');
  const holder = holderOf(context, token);
  exchange.attach({ server: doorSummary(context) });
  if (!holder) return exchange.refuse('This device has been signed out. Please sign in again.');
  const { stored, account } = holder;
  if (refuseIfBarred(exchange, account)) return;

  // The old connection knows of commands that changed nothing, which the store has not been told of.
  const live = players.get(account.id)?.session.token;
  const progress = live?.id === stored.id ? live : stored;
  const returnCode = account.isGuest && stored.sealedCode ? unseal(stored.sealedCode, token) : undefined;
  const arrival = bind(exchange, account, returnCode, lastEvent);
  batch.set(session, 'token', progress);
  store.tokens.markUsed(progress.id, batch.now);
  exchange.attach({ lastSeq: progress.lastSeq });
  if (!brief) sayWhatIsNew(exchange, arrival.player);
  comeBack(exchange, arrival, brief ? 'briefly' : 'fully');
}

/** A sign-in that is sent again, after it worked on a connection that dropped, has its token already. */
export function resumeIfSignedIn(exchange: Exchange): boolean {
  const { player, nextToken } = exchange.session;
  if (player || !nextToken || !exchange.context.store.tokens.find(sha256(nextToken), 0)) return false;
  resume(exchange, { token: nextToken });
  if (exchange.ok) exchange.attach({ token: nextToken });
  return true;
}
