// What a character can be asked about.

import { wordsOf } from '../world/text.ts';
import type { Id, Topic } from '../world/world.ts';
import { holdsFor } from './conditions.ts';
import type { Game } from './game.ts';
import { isSpent } from './records.ts';
import { isDown } from './surroundings.ts';
import { COSTS } from './work.ts';

export function openTopics(game: Game, asker: Id, thing: Id): Topic[] {
  const topics = isDown(game, thing) ? undefined : game.world.topics.get(game.original(thing));
  game.work.spend(topics?.length ?? 0);
  return (topics ?? []).filter(({ rule }) => !isSpent(game, asker, rule) && holdsFor(game, asker, rule.condition));
}

/** What a player is told that they could ask about, each name once. */
export function offeredTopics(game: Game, asker: Id, thing: Id): string[] {
  const offered = openTopics(game, asker, thing).filter(({ isSecret }) => !isSecret);
  return [...new Set(offered.map(({ name }) => name))];
}

/** The first open topic that has one of its phrases in what was typed, as whole words. Failing that, an article may be left out. */
export function topicAsked(game: Game, asker: Id, thing: Id, typed: string): Topic | undefined {
  const words = ` ${wordsOf(typed)} `;
  const topics = openTopics(game, asker, thing);
  const isTyped = (phrase: string): boolean => {
    game.work.spend(1 + words.length * COSTS.character);
    return words.includes(` ${phrase} `);
  };
  return (
    topics.find(({ about }) => about.some(isTyped)) ??
    topics.find(({ about }) => about.some((phrase) => isTyped(phrase.replace(/^(?:the|an?) /, ''))))
  );
}
