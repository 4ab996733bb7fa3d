// Whose a token is, for `resume` and for the HTTP routes alike.

import type { Account } from '../../store/accounts.ts';
import type { StoredToken } from '../../store/tokens.ts';
import type { Batch } from '../core/batch.ts';
import { type Context, DAY_MS } from '../core/context.ts';
import { sha256 } from '../security/secrets.ts';

export interface TokenHolder {
  readonly stored: StoredToken;
  readonly account: Account;
}

export function holderOf({ store, clock, limits }: Context, token: string): TokenHolder | undefined {
  const stored = store.tokens.find(sha256(token), clock.earliestNow() - limits.tokenDays * DAY_MS);
  const account = stored && store.accounts.byId(stored.account);
  return stored && account && { stored, account };
}

/** Counts a request as a use of its token. A page asks every few seconds, so most requests write nothing. */
export function noteUse({ context: { store, limits }, now }: Batch, { id, account, usedAt }: StoredToken): void {
  const shortestDays = Math.min(limits.tokenDays, limits.emptyGuestDays, limits.guestDays);
  if (now - usedAt < (shortestDays * DAY_MS) / 1000) return;
  store.tokens.markUsed(id, now);
  store.accounts.markSeen(account, now);
}
