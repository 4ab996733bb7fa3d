// The other end of the link that a server with no admin prints.
import { z } from 'zod';
import type { Account } from '../../store/accounts.ts';
import { plainLine } from '../../world/text.ts';
import { isFirstAdminCode } from '../accounts/first-admin.ts';
import { whyNotAPassword } from '../accounts/passwords.ts';
import { registerGuest } from '../accounts/standing.ts';
import type { Answer } from '../contract/api.ts';
import type { Batch } from '../core/batch.ts';
import { grant } from '../operations/accounts.ts';
import { operate, THE_HOST } from '../operations/operation.ts';
import { hashPassword } from '../security/secrets.ts';
import { defer, failure, route, success } from './route.ts';

const SPENT = failure(403, 'That link has been used, or is from before the server last started.');

/** A guest gets 409 until they send a `password` too, as an admin must have one. */
export const claim = route({
  method: 'POST',
  path: 'claim',
  whyForbidden: () => undefined,
  input: z.object({
    code: z.string(),
    password: z
      .string()
      .transform((text) => plainLine(text).trim())
      .optional(),
  }),
  run(batch, account, { code, password }) {
    const { context } = batch;
    if (!isFirstAdminCode(context, code)) return SPENT;
    if (!account.isGuest) return makeAdmin(batch, account);
    if (password === undefined)
      return failure(409, `You are the guest ${account.name}, and an admin needs a password.`);
    const objection = whyNotAPassword(password);
    if (objection) return failure(422, objection);
    return defer(
      () => context.hashes.run(account.name, () => hashPassword(password, context.limits.hashCost)),
      (later, current, hash) => {
        if (!isFirstAdminCode(context, code)) return SPENT;
        registerGuest(later, current.id, hash);
        return makeAdmin(later, current);
      },
    );
  },
});

/** The link stands for the command line, where it was printed. */
function makeAdmin(batch: Batch, { name }: Account): Answer {
  batch.set(batch.context.firstAdmin, 'code', undefined);
  return success({ text: operate(batch, THE_HOST, grant, { name }).text });
}
