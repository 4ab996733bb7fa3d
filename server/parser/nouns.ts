// Finds the things that a noun may mean.
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import { fold } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import type { Speaker } from './reading.ts';

const ARTICLE = /^(?:the|an?|some|my) /;
const PRONOUNS: ReadonlySet<string> = new Set(['it', 'them', 'him', 'her']);
const SELF: ReadonlySet<string> = new Set(['me', 'myself', 'self']);

export const withoutArticle = (noun: string): string => noun.replace(ARTICLE, '');

export const isPronoun = (noun: string): boolean => PRONOUNS.has(noun);

function labelsOf(game: Game, id: Id): readonly string[] {
  return game.entity(id)?.labels ?? [fold(nameOf(game, id))];
}

/** The first thing whose whole name or alias is the noun. */
export function matchExactly(game: Game, groups: readonly (readonly Id[])[], noun: string): Id | undefined {
  const things = groups.flat();
  const named = (label: string): Id | undefined => things.find((id) => labelsOf(game, id).includes(label));
  return named(fold(noun)) ?? named(fold(withoutArticle(noun)));
}

/** An exact name wins, then "it", and then any part of a name. Things with one name count once. */
export function matchNoun({ game, actor, it }: Speaker, groups: readonly (readonly Id[])[], noun: string): Id[] {
  const exact = matchExactly(game, groups, noun);
  if (exact !== undefined) return [exact];
  if (SELF.has(noun) && groups.some((group) => group.includes(actor))) return [actor];
  if (it !== undefined && isPronoun(noun)) return groups.some((group) => group.includes(it)) ? [it] : [];

  for (const part of new Set([fold(noun), fold(withoutArticle(noun))])) {
    for (const group of groups) {
      const byName = new Map<string | undefined, Id>();
      for (const id of group) {
        const labels = labelsOf(game, id);
        if (!byName.has(labels[0]) && labels.some((label) => label.includes(part))) byName.set(labels[0], id);
      }
      if (byName.size > 0) return [...byName.values()];
    }
  }
  return [];
}

/** The noun as a reply should repeat it. */
export function spelledOut({ game, it }: Speaker, noun: string): string {
  return it !== undefined && isPronoun(noun) ? nameOf(game, it) : withoutArticle(noun);
}
