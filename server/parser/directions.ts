// Finds the exit that a player means.
import { fold } from '../world/text.ts';
import type { Exit } from '../world/world.ts';

const SHORT_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    n: 'north',
    s: 'south',
    e: 'east',
    w: 'west',
    ne: 'northeast',
    nw: 'northwest',
    se: 'southeast',
    sw: 'southwest',
    u: 'up',
    d: 'down',
  }),
);
export const DIRECTIONS: ReadonlySet<string> = new Set(SHORT_FORMS.values());

/** The full direction that a word stands for, if it is one. */
export function directionOf(word: string): string | undefined {
  return DIRECTIONS.has(word) ? word : SHORT_FORMS.get(word);
}

export function exitNamed(exits: readonly Exit[], typed: string): Exit | undefined {
  for (const exit of exits) if (exit.name === typed) return exit;
  const name = fold(typed);
  return exits.find((exit) => fold(exit.name) === name);
}

/** The exit that goes this way, however the world spells it: "northeast", "North-East" or "ne". */
export function exitToward(exits: readonly Exit[], direction: string): Exit | undefined {
  return exits.find((exit) => directionOf(fold(exit.name).replace(/[ _-]/g, '')) === direction);
}

export function exitsStartingWith(exits: readonly Exit[], typed: string): Exit[] {
  const prefix = fold(typed);
  return exits.filter((exit) => fold(exit.name).startsWith(prefix));
}

/** The exits that the word after "go" may mean. */
export function matchExits(exits: readonly Exit[], typed: string): Exit[] {
  const direction = directionOf(typed);
  // One letter is a prefix here, so that "go n" asks whether north or northwest was meant.
  const toward = direction ? exitToward(exits, direction) : undefined;
  const exact = exitNamed(exits, typed) ?? (typed.length > 1 ? toward : undefined);
  return exact ? [exact] : exitsStartingWith(exits, typed);
}

/** The exit that is named in full, or by its direction. */
export function exitMeant(exits: readonly Exit[], typed: string): Exit | undefined {
  const direction = directionOf(typed);
  return exitNamed(exits, typed) ?? (direction ? exitToward(exits, direction) : undefined);
}
