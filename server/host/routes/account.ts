// The routes about the caller's own account, for a page that has a token and no WebSocket.
import { z } from 'zod';
import { summaryOf } from '../accounts/welcome.ts';
import { route, success } from './route.ts';

export const account = route({
  method: 'GET',
  path: 'account',
  whyForbidden: () => undefined,
  input: z.object({}),
  run: ({ context }, account) => success(summaryOf(context, { account, returnCode: undefined })),
});

/** Revokes the caller's token, even for an account that is banned, so that signing out always ends a token. */
export const signOut = route({
  method: 'DELETE',
  path: 'token',
  isForBannedToo: true,
  whyForbidden: () => undefined,
  input: z.object({}),
  run({ context }, _account, _input, token) {
    context.store.tokens.revoke(token.id);
    return success({});
  },
});
