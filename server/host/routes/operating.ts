// The routes that call operations.
import { z } from 'zod';
import { plainLine } from '../../world/text.ts';
import { isOptional, type Operation, operate, whyForbidden } from '../operations/operation.ts';
import { failure, type Route, route, success } from './route.ts';

export const adminsOnly: Route['whyForbidden'] = (context, account) => whyForbidden(context, account, { who: 'admin' });

/** An argument, which may hold only what could have been typed. */
const typed = z.string().transform((text) => plainLine(text).trim());
const required = typed.refine(Boolean, 'It must not be empty.');

/** Each parameter is a field of the body. */
export function adminRoute(operation: Operation): Route {
  const { name, parameters } = operation;
  const fields = parameters.map((parameter) => [
    parameter,
    isOptional(operation, parameter) ? typed.default('') : required,
  ]);
  return route({
    method: 'POST',
    path: `admin/${name}`,
    whyForbidden: adminsOnly,
    input: z.strictObject(Object.fromEntries(fields) as Record<string, z.ZodType<string>>),
    run(batch, account, args) {
      const { ok, text, discard, needsConfirming } = operate(batch, account, operation, args);
      return ok ? success({ text, discard }) : failure(needsConfirming ? 409 : 422, text);
    },
  });
}
