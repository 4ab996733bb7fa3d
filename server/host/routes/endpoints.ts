// Takes a request to its route: who is asking, whether they may, what they ask, and the commit.
import { z } from 'zod';
import type { Account } from '../../store/accounts.ts';
import { counted } from '../../world/text.ts';
import { whyBarred } from '../accounts/door.ts';
import { holderOf } from '../accounts/tokens.ts';
import type { Answer, Caller, Endpoint } from '../contract/api.ts';
import type { Context } from '../core/context.ts';
import type { CommitLoop } from '../core/loop.ts';
import { type Deferral, failure, type Route, type Step } from './route.ts';

const UNAVAILABLE = failure(503, 'The server cannot do that just now, and nothing has changed. Try again in a moment.');
const FAULT = failure(500, 'Something went wrong on the server. That was undone, and the fault has been logged.');

export function endpointFor(route: Route, context: Context, loop: CommitLoop): Endpoint {
  function inBatch(caller: Caller, step: Step): Promise<Answer | Deferral> {
    return new Promise((resolve) =>
      loop.submit(
        (batch) => {
          const admitted = admit(context, route, caller);
          const outcome = 'status' in admitted ? admitted : step(batch, admitted);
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
    refusal(caller) {
      const admitted = admit(context, route, caller);
      return 'status' in admitted ? admitted : undefined;
    },
    async call(caller, input) {
      let outcome = await inBatch(caller, (batch, account) => {
        const { data, error } = route.input.safeParse(input);
        return error ? failure(400, z.prettifyError(error)) : route.run(batch, account, data);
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
function admit(context: Context, route: Route, { token, address }: Caller): Account | Answer {
  const account = holderOf(context, token)?.account;
  if (!account) return failure(401, 'Sign in, and send your token as "Authorization: Bearer TOKEN".');
  const objection = whyBarred(context, account, address) ?? route.whyForbidden(context, account);
  return objection ? failure(403, objection) : account;
}
