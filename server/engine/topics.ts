// What a character can be asked about.

import { wordsOf } from '../world/text.ts';
import type { Choice, Id, Topic } from '../world/world.ts';
import { holdsFor } from './conditions.ts';
import type { Game } from './game.ts';
import { perceive } from './perception.ts';
import { hasFallen } from './players.ts';
import { isSpent, OF_PLAYER } from './records.ts';
import { isDown } from './surroundings.ts';
import { COSTS } from './work.ts';

const isOpen = (game: Game, asker: Id, { rule }: Pick<Topic, 'rule'>): boolean =>
  !isSpent(game, asker, rule) && holdsFor(game, asker, rule.condition);

export interface Menu {
  readonly listener: Id;
  /** Those that are open, in the order in which they are numbered. */
  readonly choices: readonly Choice[];
}

/** What a player may say next. Nothing, unless they are in a conversation and its other side is still there. */
export function menuOf(game: Game, player: Id): Menu | undefined {
  const record = game.world.menus.size > 0 ? game.text(player, OF_PLAYER.menu) : '';
  if (!record || hasFallen(game, player)) return undefined;
  const listener = record.slice(record.indexOf(' ') + 1);
  if (isDown(game, listener) || !perceive(game, player).withinReach.includes(listener)) return undefined;
  const all = game.world.menus.get(Number.parseInt(record, 10)) ?? [];
  game.work.spend(all.length);
  const choices = all.filter((choice) => isOpen(game, player, choice));
  return choices.length > 0 ? { listener, choices } : undefined;
}

export function walkAway(game: Game, player: Id): void {
  if (game.world.menus.size > 0) game.set(player, OF_PLAYER.menu, 0);
}

export function openTopics(game: Game, asker: Id, thing: Id): Topic[] {
  const topics = isDown(game, thing) ? undefined : game.world.topics.get(game.original(thing));
  game.work.spend(topics?.length ?? 0);
  return (topics ?? []).filter((topic) => isOpen(game, asker, topic));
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
