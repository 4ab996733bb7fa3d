// What an admin, an owner or the host can do. A typed command, a route and the command line only call it.
import type { TextKind } from '../../protocol/messages.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';

/** An account or, with no id, whoever runs the command line. */
export interface Actor {
  readonly name: string;
  readonly id?: number;
}

/** Its name has a space, so no player can have it. */
export const THE_HOST: Actor = { name: 'the host' };

export interface Result {
  readonly ok: boolean;
  /** For the actor to read, with no line break at its end. */
  readonly text: string;
  readonly kind?: TextKind;
  /** What the admins' log calls the thing acted on, where that is not just the arguments as they were given. */
  readonly subject?: string;
  /** Set when it was refused because of who asked. */
  readonly isForbidden?: true;
}

export interface Operation<Parameter extends string = string> {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** Those that may be left out, and are then ''. A typed word is taken for one only if it matches. */
  readonly optional?: { readonly [Name in Parameter]?: RegExp };
  readonly help: string;
  /** The host may do all that an admin may. An owner is that of the game whose code is the argument `game`. */
  readonly who: 'host' | 'admin' | 'owner';
  /** Whether it changes only accounts, which a running server follows, so that another process may run it. */
  readonly isOnCommandLine?: true;
  run(batch: Batch, actor: Actor, args: Readonly<Record<Parameter, string>>): Result;
}

export const done = (text: string, subject?: string): Result => ({ ok: true, text, subject });

export const refused = (text: string): Result => ({ ok: false, text });

/** The one way to run an operation. What an admin or the host did is kept in the admins' log. */
export function operate<Parameter extends string>(
  batch: Batch,
  actor: Actor,
  operation: Operation<Parameter>,
  args: Readonly<Record<Parameter, string>>,
): Result {
  const { store, log } = batch.context;
  const objection = whyForbidden(batch.context, actor, operation, args);
  if (objection) return { ...refused(objection), isForbidden: true };
  const result = operation.run(batch, actor, args);
  if (result.ok && operation.who !== 'owner') {
    const subject = result.subject ?? Object.values(args).join(' ');
    const entry = { admin: actor.name, act: operation.name, subject };
    store.adminLog.record({ at: batch.now, ...entry });
    batch.afterCommit(() => log.info(entry, 'An admin acted'));
  }
  return result;
}

export function whyForbidden(
  { store }: Context,
  { id }: Actor,
  { who }: Pick<Operation, 'who'>,
  args: Readonly<Record<string, string>> = {},
): string | undefined {
  if (id === undefined) return undefined;
  if (who === 'host') return "Only this server's host can do that, from the command line.";
  // It is read from the store each time, as the command line changes it from outside.
  if (who === 'admin') return store.accounts.byId(id)?.isAdmin ? undefined : 'Only an admin can do that.';

  // A private game belongs to its earliest member. A public one belongs to nobody.
  const game = store.games.byCode(args.game ?? '');
  if (!game) return "Only a private game's owner can do that, from inside it.";
  if (game.isPublic) return `A public game has no owner. Type new ${game.worldId} for a game of your own.`;
  const [owner] = store.games.members(game.id);
  return owner?.account === id ? undefined : `Only ${owner?.name}, who owns this game, can do that.`;
}
