// What an HTTP route is. It runs in a batch, as a command does, so its answer is sent only after the commit.

import type { z } from 'zod';
import type { Account } from '../../store/accounts.ts';
import type { StoredToken } from '../../store/tokens.ts';
import type { Answer, BodyLimits, Method } from '../contract/api.ts';
import type { Limits } from '../contract/limits.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';

export type RouteStep = (batch: Batch, account: Account) => Answer | Deferral;

export interface Deferral {
  readonly next: () => Promise<RouteStep>;
}

export interface Route<Input = unknown> {
  readonly method: Method;
  /** The path below `/api/`, with `:name` for a parameter. */
  readonly path: string;
  /** The reason to answer this account with 403, if there is one. It is asked again before each step. */
  readonly whyForbidden: (context: Context, account: Account) => string | undefined;
  readonly isForBannedToo?: true;
  /** The limits on the request's body, which by default may be as long as a typed line. */
  readonly bodyLimits?: (limits: Limits) => BodyLimits;
  /** Reads the fields of the query, the body and the path, as one object. What it refuses gets 400. */
  readonly input: z.ZodType<Input>;
  run(batch: Batch, account: Account, input: Input, token: StoredToken): Answer | Deferral;
}

/** Gives `run` the type of what `input` reads. */
export const route = <Input>(declared: Route<Input>): Route => declared;

export const success = (body: unknown): Answer => ({ status: 200, body });

export const failure = (status: number, error: string): Answer => ({ status, body: { error } });

/** Waits for `work`, which starts after the commit. `finish` runs in a later batch, and must recheck what it needs. */
export function defer<Result>(
  work: () => Promise<Result>,
  finish: (batch: Batch, account: Account, result: Result) => Answer | Deferral,
): Deferral {
  return { next: () => work().then((result) => (batch, account) => finish(batch, account, result)) };
}
