// A page other than the game belongs to the account that opened it. If another tab signs out, or signs in as somebody
// else, the page stops, so that one account's work is never saved to another.

import type { AccountSummary } from '../../server/protocol/messages.ts';
import { storedToken } from './logins.ts';

let owner: { readonly token: string; readonly account: AccountSummary } | undefined;
let onStop: ((owner: AccountSummary) => void) | undefined;

/** The account that this page belongs to, once any request has succeeded. */
export const pageAccount = (): AccountSummary | undefined => owner?.account;

export function whenAccountChanges(stop: (owner: AccountSummary) => void): void {
  onStop = stop;
  addEventListener('storage', () => tokenOfPage().catch(() => {}));
}

/** The stored token, if it is the page's own account's, or else the answer that stands for any request made with it. */
export async function tokenOfPage(): Promise<string | Response> {
  const token = storedToken.read();
  if (owner && token === owner.token) return token;
  if (owner && !token) return stop(owner.account);
  const response = await fetch('api/account', { headers: { Authorization: `Bearer ${token ?? ''}` } });
  if (!response.ok || !token) return response;
  const account: AccountSummary = await response.json();
  if (owner && owner.account.id !== account.id) return stop(owner.account);
  owner = { token, account };
  return token;
}

function stop(account: AccountSummary): Response {
  onStop?.(account);
  const body = JSON.stringify({ error: `This browser is no longer signed in as ${account.name}.` });
  return new Response(body, { status: 403, headers: { 'Content-Type': 'application/json' } });
}
