// Whose a token is, for `resume` and for the HTTP routes alike.
import type { Account } from '../../store/accounts.ts';
import type { StoredToken } from '../../store/tokens.ts';
import { type Context, DAY_MS } from '../core/context.ts';
import { sha256 } from '../security/secrets.ts';

export function holderOf(
  { store, clock, limits }: Context,
  token: string,
): { readonly stored: StoredToken; readonly account: Account } | undefined {
  const stored = store.tokens.find(sha256(token), clock.earliestNow() - limits.tokenDays * DAY_MS);
  const account = stored && store.accounts.byId(stored.account);
  return stored && account && { stored, account };
}
