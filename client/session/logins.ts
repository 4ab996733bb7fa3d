// Whom this browser is signed in as, and whom else it can still sign in as. A token may be a guest's only way back, so
// one is dropped only when its own database has refused it, or its holder has signed out.
import type { AccountSummary } from '../../server/protocol/messages.ts';
import { slot } from './storage.ts';

export interface Login {
  readonly token: string;
  /** These are absent for a token that no server has yet been seen to take. */
  readonly account?: Pick<AccountSummary, 'id' | 'name'>;
  readonly database?: string;
}

/** Every page of the client signs in with it. */
export const storedToken = slot<string>('localStorage', 'token');
/** What is known of the stored token, and of those that have been put aside. */
const known = slot<readonly Login[]>('localStorage', 'logins');

export function currentLogin(): Login | undefined {
  const token = storedToken.read();
  return token === undefined ? undefined : (known.read()?.find((login) => login.token === token) ?? { token });
}

/** Those that have been put aside, and that this database may take. */
export function otherLogins(database: string): Login[] {
  const current = storedToken.read();
  return (known.read() ?? []).filter((login) => login.token !== current && (login.database ?? database) === database);
}

/** Makes a token the stored one or, with none, leaves the browser signed out. The one before it is put aside. */
export function switchTo(token: string | undefined): void {
  const before = currentLogin();
  if (before) remember(before);
  storedToken.write(token);
}

/** Stores a login, in place of any other to the same account. */
export function remember(login: Login): void {
  const isSame = ({ token, account }: Login): boolean =>
    token === login.token || (!!account && account.id === login.account?.id);
  known.write([...(known.read() ?? []).filter((other) => !isSame(other)), login]);
}

export function forget(token: string): void {
  known.write(known.read()?.filter((login) => login.token !== token));
  if (storedToken.read() === token) storedToken.write(undefined);
}

/** Forgets a token, and has the server end it, if the server can be reached. */
export function revoke(token: string): void {
  forget(token);
  fetch('api/token', { method: 'DELETE', headers: { Authorization: `Bearer ${token}` }, keepalive: true }).catch(
    () => {},
  );
}
