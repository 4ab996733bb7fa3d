// Takes a request to its route: who is asking, whether they may, what they ask, and the commit.

import { z } from 'zod';
import type { Account } from '../../store/accounts.ts';
import type { StoredToken } from '../../store/tokens.ts';
import { counted } from '../../world/text.ts';
import { whyBarred } from '../accounts/door.ts';
import type { TokenHolder } from '../accounts/tokens.ts';
import { holderOf, noteUse } from '../accounts/tokens.ts';
import type { Answer, Caller, Endpoint } from '../contract/api.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { CommitLoop } from '../core/loop.ts';
import { type Deferral, failure, type Route } from './route.ts';

const UNAVAILABLE = failure(503, 'The server cannot do that just now, and nothing has changed. Try again in a moment.');
const FAULT = failure(500, 'Something went wrong on the server. That was undone, and the fault has been logged.');

export function endpointFor(route: Route, context: Context, loop: CommitLoop): Endpoint {
  function inBatch(
    caller: Caller,
    step: (batch: Batch, account: Account, token: StoredToken) => Answer | Deferral,
  ): Promise<Answer | Deferral> {
    return new Promise((resolve) =>
      loop.submit(
        (batch) => {
          const admitted = admit(context, route, caller);
          // While nothing can be written, a page must still be able to show that.
          if ('stored' in admitted && loop.isHealthy) noteUse(batch, admitted.stored);
          const outcome = 'status' in admitted ? admitted : step(batch, admitted.account, admitted.stored);
          batch.afterCommit(() => resolve(outcome));
        },
        (why) => resolve(why === 'fault' ? FAULT : UNAVAILABLE),
      ),
    );
  }

  return {
    method: route.method,
    path: route.path,
    bodyLimits: route.bodyLimits?.(context.limits) ?? {
      maxBytes: context.limits.maxLineBytes,
      tooLarge: `A request here may hold ${counted(context.limits.maxLineBytes, 'byte')}, which is the limit.`,
    },
    admit(caller, bodyBytes) {
      const admitted = admit(context, route, caller);
      if ('status' in admitted) return admitted;
      const limit = `${context.limits.maxIncomingMebibytes} MiB, of which one account may use a quarter`;
      return (
        context.bodies.reserve(admitted.account.id, bodyBytes) ??
        failure(429, `Uploads that are under way have reached the limit of ${limit}. Try again in a moment.`)
      );
    },
    async call(caller, input) {
      let outcome = await inBatch(caller, (batch, account, token) => {
        const { data, error } = route.input.safeParse(input);
        return error ? failure(400, z.prettifyError(error)) : route.run(batch, account, data, token);
      });
      try {
        while ('next' in outcome) outcome = await inBatch(caller, await outcome.next());
        return outcome;
      } catch (error) {
        context.log.error({ err: error, route: route.path }, 'A request failed');
        return FAULT;
      }
    },
  };
}

/** Nothing is remembered between requests, so a role or a token that is taken away is gone at once. */
export function admit(
  context: Context,
  route: Pick<Route, 'whyForbidden' | 'isForBannedToo'>,
  { token, address }: Caller,
): TokenHolder | Answer {
  const holder = holderOf(context, token);
  if (!holder) return failure(401, 'Sign in, and send your token as "Authorization: Bearer TOKEN".');
  const bar = route.isForBannedToo ? undefined : whyBarred(context, holder.account, address);
  const objection = bar ?? route.whyForbidden(context, holder.account);
  return objection ? failure(403, objection) : holder;
}
