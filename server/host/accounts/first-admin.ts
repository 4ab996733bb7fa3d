// The one-time code by which whoever starts a server becomes its first admin. It is kept only in memory, as a start
// must not write to a database that may yet turn out to be damaged.
import type { Context } from '../core/context.ts';
import { isSameSecret } from '../security/secrets.ts';

/** Nothing, while there is an admin or once it has been used. */
export function firstAdminCode({ store, firstAdmin }: Context): string | undefined {
  return store.accounts.adminIds().length === 0 ? firstAdmin.code : undefined;
}

export function isFirstAdminCode(context: Context, typed: string): boolean {
  const code = firstAdminCode(context);
  return code !== undefined && isSameSecret(typed, code);
}
