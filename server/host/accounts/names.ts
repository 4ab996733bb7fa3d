// What a player may be called.
import type { Context } from '../core/context.ts';

/** Only ASCII, so that no name can look like another. */
const NAME = /^[a-z][a-z\d]{1,19}$/i;
const RESERVED: ReadonlySet<string> = new Set([
  'create',
  'connect',
  'guest',
  'help',
  'who',
  'quit',
  'you',
  'server',
  'admin',
]);

export function whyNotAName(name: string): string | undefined {
  if (!NAME.test(name)) return 'A name is 2 to 20 letters (A to Z) or digits, and starts with a letter.';
  return RESERVED.has(name.toLowerCase()) ? `"${name}" cannot be used as a name.` : undefined;
}

export function whyNotANewName({ store }: Context, name: string): string | undefined {
  return (
    whyNotAName(name) ?? (store.accounts.byName(name) && `The name ${name} is taken. Choose another, or sign in to it.`)
  );
}
