// What a player may be called.
import { skeletonOf } from '../../store/skeleton.ts';
import { fold } from '../../world/text.ts';
import type { Context } from '../core/context.ts';

const NAME = /^\p{L}[\p{L}\p{M}\p{Nd}]{1,19}$/u;
/** Letters that draw as nothing, and accents that are piled high enough to cover other lines. */
const UNREADABLE = /\p{Default_Ignorable_Code_Point}|\p{M}{4}/u;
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
  if (!NAME.test(name.normalize()) || UNREADABLE.test(name))
    return 'A name is 2 to 20 letters or digits, and starts with a letter.';
  return RESERVED.has(fold(name)) || RESERVED.has(skeletonOf(name)) ? `"${name}" cannot be used as a name.` : undefined;
}

export function whyNotANewName({ store }: Context, name: string): string | undefined {
  const holder = store.accounts.byName(name) ?? store.accounts.lookingLike(name);
  return whyNotAName(name) ?? (holder && `The name ${name} is taken. Choose another, or sign in to it.`);
}
