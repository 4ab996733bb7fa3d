// `rushlight admin`: writes straight to the database. A running server notices within a moment.
import { LIMITS } from '../host/limits.ts';
import { hashPassword, newReturnCode } from '../host/secrets.ts';
import type { Account } from '../store/accounts.ts';
import { visitStore } from '../store/open.ts';
import type { Store } from '../store/store.ts';
import { MIGRATIONS } from './paths.ts';

interface AdminOptions {
  readonly data: string;
}

/** It has a space, so no player can have this name. */
const ACTOR = 'the host';

export function grant(name: string, options: AdminOptions): void {
  const account = act('grant', name, options, (store, { id, isGuest }) => {
    if (isGuest) throw new Error(`${name} is a guest. They must type register first.`);
    store.accounts.setStanding(id, 'is_admin', true);
  });
  console.log(`${account.name} is now an admin.`);
}

export function revoke(name: string, options: AdminOptions): void {
  const account = act('revoke', name, options, (store, { id }) => store.accounts.setStanding(id, 'is_admin', false));
  console.log(`${account.name} is not an admin now.`);
}

/** The password is made here, as one on a command line would stay in the shell's history. */
export async function resetPassword(name: string, options: AdminOptions): Promise<void> {
  const password = newReturnCode().toLowerCase();
  const hash = await hashPassword(password, LIMITS.hashCost.byDefault);
  const account = act('reset-password', name, options, (store, { id }) => {
    store.accounts.setPassword(id, hash);
    store.tokens.revokeAll(id);
  });
  console.log(`The password for ${account.name} is now: ${password}`);
}

export function printLog(options: AdminOptions): void {
  for (const { at, admin, act, subject } of withStore(options, (store) => store.adminLog.all())) {
    console.log(`${new Date(at).toISOString()}  ${admin}: ${act} ${subject}`);
  }
}

function act(
  what: string,
  name: string,
  options: AdminOptions,
  change: (store: Store, account: Account) => void,
): Account {
  return withStore(options, (store) => {
    const account = store.accounts.byName(name);
    if (!account) throw new Error(`There is no account called ${name}.`);
    change(store, account);
    store.adminLog.record({ at: Date.now(), admin: ACTOR, act: what, subject: account.name });
    store.sql.commit();
    return account;
  });
}

function withStore<Result>({ data }: AdminOptions, use: (store: Store) => Result): Result {
  const store = visitStore(data, MIGRATIONS);
  try {
    return use(store);
  } finally {
    store.close();
  }
}
