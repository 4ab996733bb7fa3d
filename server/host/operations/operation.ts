// What an admin, an owner or the host can do. A typed command, a route and the command line only call it.
import type { TextKind } from '../../protocol/messages.ts';
import { firstWord } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';

/** An account or, with no id, whoever runs the command line. */
export interface Actor {
  readonly name: string;
  readonly id?: number;
}

/** Whoever runs the command line. The name has a space, so no player can have it. */
export const THE_HOST: Actor = { name: 'the host' };

export type Arguments<Parameter extends string = string> = Readonly<Record<Parameter, string>>;

export interface Result {
  readonly ok: boolean;
  /** The answer for the actor to read, with no line break at its end. */
  readonly text: string;
  readonly kind?: TextKind;
  /** What the admins' log has in place of these arguments as they were given. */
  readonly logged?: Arguments;
  /** The number by which the actor can recover what it threw away. */
  readonly discard?: number;
  /** Set when it only showed something, which is not logged. */
  readonly isReading?: true;
  /** Set on a warning. It goes ahead when it is run again with the argument `confirm`. */
  readonly needsConfirming?: true;
  /** Set when it was refused because of who asked. */
  readonly isForbidden?: true;
}

export interface Operation<Parameter extends string = string> {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** The parameters that may be left out, and are then ''. A typed word is taken for one only if it matches. */
  readonly optional?: { readonly [Name in Parameter]?: RegExp };
  readonly help: string;
  /** Who may run it. The host counts as an admin, and an owner is that of the game named by the argument `game`. */
  readonly who: 'host' | 'admin' | 'owner';
  /** Whether it changes only what a running server reads afresh or follows, so that another process may run it. */
  readonly isOnCommandLine?: true;
  run(batch: Batch, actor: Actor, args: Arguments<Parameter>): Result;
}

export const done = (text: string, logged?: Arguments): Result => ({ ok: true, text, logged });

export const shown = (text: string): Result => ({ ok: true, text, isReading: true });

export const refused = (text: string): Result => ({ ok: false, text });

export const isOptional = ({ optional = {} }: Operation, parameter: string): boolean => parameter in optional;

/** Reads a typed line as arguments. Each parameter takes a word, and the last takes the rest. */
export function readArguments({ parameters, optional }: Operation, line: string): Arguments {
  const args: Record<string, string> = {};
  let rest = line;
  for (const parameter of parameters) {
    const isGiven = optional?.[parameter]?.test(firstWord(rest)[0]) ?? true;
    if (!isGiven) args[parameter] = '';
    else [args[parameter], rest] = parameter === parameters.at(-1) ? [rest, ''] : firstWord(rest);
  }
  return args;
}

/** Writes arguments as the line that would be typed for them. */
function lineOf({ parameters }: Pick<Operation, 'parameters'>, args: Arguments): string {
  return parameters.flatMap((parameter) => args[parameter] || []).join(' ');
}

/** Words a result for somebody who typed the operation, with how to confirm it if that is needed. */
export function wordResult(operation: Operation, args: Arguments, { text, needsConfirming }: Result): string {
  if (!needsConfirming) return text;
  return `${text}\nTo go ahead: ${operation.name} ${lineOf(operation, { ...args, confirm: 'confirm' })}`;
}

/** The one way to run an operation. What an admin or the host did is kept in the admins' log. */
export function operate<Parameter extends string>(
  batch: Batch,
  actor: Actor,
  operation: Operation<Parameter>,
  args: Arguments<Parameter>,
): Result {
  const { store, log } = batch.context;
  const objection = whyForbidden(batch.context, actor, operation, args);
  if (objection) return { ...refused(objection), isForbidden: true };
  const result = operation.run(batch, actor, args);
  if (result.ok && !result.isReading && operation.who !== 'owner') {
    const subject = lineOf(operation, { ...args, ...result.logged });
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
  args: Arguments = {},
): string | undefined {
  if (id === undefined) return undefined;
  if (who === 'host') return "Only this server's host can do that, from the command line.";
  // The role is read from the store each time, as the command line changes it from outside.
  if (who === 'admin') return store.accounts.byId(id)?.isAdmin ? undefined : 'Only an admin can do that.';

  // A private game belongs to its earliest member. A public one belongs to nobody.
  const game = store.games.byCode(args.game ?? '');
  if (!game) return "Only a private game's owner can do that, from inside it.";
  if (game.isPublic) return `A public game has no owner. Type new ${game.worldId} for a game of your own.`;
  const [owner] = store.games.members(game.id);
  return owner?.account === id ? undefined : `Only ${owner?.name}, who owns this game, can do that.`;
}
