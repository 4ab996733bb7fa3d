// The one-time code by which whoever starts a server becomes its first admin. It is kept only in memory, as a start
// must not write to a database that may yet turn out to be damaged.
import type { Context } from '../core/context.ts';
import { isSameSecret } from '../security/secrets.ts';

/** The code that makes the first admin. There is none once it has been used, or while the server has an admin. */
export function firstAdminCode({ store, firstAdmin }: Context): string | undefined {
  return store.accounts.adminIds().length === 0 ? firstAdmin.code : undefined;
}

export function isFirstAdminCode(context: Context, typed: string): boolean {
  const code = firstAdminCode(context);
  return code !== undefined && isSameSecret(typed, code);
}
