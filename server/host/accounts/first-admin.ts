// The one-time code by which whoever starts a server becomes its first admin.
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { newToken, sha256 } from '../security/secrets.ts';

/** Returns it, unless there is an admin. It takes the place of any earlier one, and `grant` ends it. */
export function offerFirstAdmin({ context: { store } }: Batch): string | undefined {
  if (store.accounts.adminIds().length > 0) return undefined;
  const code = newToken();
  store.settings.set('first-admin', sha256(code));
  return code;
}

export const isFirstAdminCode = ({ store }: Context, code: string): boolean =>
  store.settings.get('first-admin') === sha256(code);
