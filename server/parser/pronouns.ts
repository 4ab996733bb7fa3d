// What "it", "them", "him" and "her" mean.
import type { Game } from '../engine/game.ts';
import type { Id } from '../world/world.ts';

/** What the conversation has lately been about. */
export interface Mentions {
  /** The last of anything. */
  readonly latest?: Id;
  readonly thing?: Id;
  readonly person?: Id;
  /** The last list, unless one thing has been named since. */
  readonly group?: readonly Id[];
  /** A noun from the room's text, unless a thing has been named since. */
  readonly scenery?: string;
}

const PRONOUNS: ReadonlySet<string> = new Set(['it', 'this', 'them', 'him', 'her']);

export const isPronoun = (noun: string): boolean => PRONOUNS.has(noun);

export const isPerson = (game: Game, id: Id): boolean => game.isPlayer(id) || game.kind(id) === 'character';

/** After a command by `actor` about `x`, and perhaps `y`. */
export function mentioning(game: Game, actor: Id, before: Mentions, x: Id, y: Id = ''): Mentions {
  return {
    latest: x,
    thing: isPerson(game, x) ? before.thing : x,
    person: [y, x].find((id) => id && id !== actor && isPerson(game, id)) ?? before.person,
  };
}

/** What a pronoun may mean, the likeliest first. A character may be an "it", as the cat is, and a doll a "her". */
export function referentsOf({ latest, thing, person }: Mentions, pronoun: string): Id[] {
  const meant = pronoun === 'him' || pronoun === 'her' ? [person, latest] : [latest, latest && thing];
  return [...new Set(meant)].filter((id) => id !== undefined);
}
