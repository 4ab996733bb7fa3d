// Questions about a player.

import type { Ending } from '../world/language/syntax.ts';
import type { NamedEnding, Role, Value } from '../world/world.ts';
import { GAME, type Id, type World } from '../world/world.ts';
import type { Game } from './game.ts';
import { OF_GAME, OF_PLAYER, SEEN_RECORDS, seenRecord } from './records.ts';

export type Status = 'playing' | Ending;

export function roomOf(game: Game, player: Id): Id {
  return game.place(player) ?? game.world.start;
}

export function isAsleep(game: Game, player: Id): boolean {
  return game.get(player, OF_PLAYER.asleep) !== 0;
}

export function roleOf(game: Game, player: Id): Role | undefined {
  const { roles } = game.world;
  return roles.size > 0 ? roles.get(game.text(player, OF_PLAYER.role)) : undefined;
}

export const startOf = (game: Game, player: Id): Id => roleOf(game, player)?.start ?? game.world.start;

/** What a player's property is when they begin. */
export function startingValue(game: Game, player: Id, property: string): Value | undefined {
  return roleOf(game, player)?.props.get(property) ?? game.world.playerProps.get(property);
}

/** The named ending that the party has reached, if it has. */
export function finishOf(game: Game): NamedEnding | undefined {
  const { endings } = game.world;
  return endings.size > 0 ? endings.get(game.text(GAME, OF_GAME.finish)) : undefined;
}

/** Whether a named ending that is no win has ended everybody's story, so that nobody can respawn. */
export const hasPartyFallen = (game: Game): boolean => (finishOf(game)?.outcome ?? 'won') !== 'won';

/** Whether their story has ended, so that they can do no more than look. */
export function hasFallen(game: Game, player: Id): boolean {
  return game.get(player, OF_PLAYER.fate) !== 0 || hasPartyFallen(game);
}

/** Those in the whole game who are awake, and whose story has not ended. */
export function awakePlayers(game: Game): Id[] {
  game.work.spend(game.players.size);
  return [...game.players].filter((player) => !isAsleep(game, player) && !hasFallen(game, player));
}

/** The name of the player who won the game, or '' while nobody has. */
export function winnerOf(game: Game): string {
  return game.text(GAME, OF_GAME.winner);
}

/** The name of the player who ended the story for the whole party, by a win or otherwise, or '' while it goes on. */
export const finisherOf = (game: Game): string => winnerOf(game) || game.text(GAME, OF_GAME.finisher);

export function statusOf(game: Game, player: Id): Status {
  if (finisherOf(game)) return finishOf(game)?.outcome ?? 'won';
  if (!hasFallen(game, player)) return 'playing';
  return game.get(player, OF_PLAYER.fate) === 'lost' ? 'lost' : 'ended';
}

export function hasScore(world: World): boolean {
  return world.propertyNames.has('score') || world.propertyNames.has('value');
}

/** Whose property it is. Where the party has one score, a player's `score` is the game's. */
export function ownerOf(game: Game, entity: Id, property: string): Id {
  return game.world.hasSharedScore && property === 'score' && game.isPlayer(entity) ? GAME : entity;
}

export function scoreOf(game: Game, player: Id): number {
  if (game.world.hasSharedScore) {
    const holders = game.world.propertyNames.has('value') ? [...game.players] : [];
    return holders.reduce((sum, holder) => (sum + valueIn(game, holder)) | 0, game.number(GAME, 'score'));
  }
  if (game.get(player, OF_PLAYER.fate)) return game.number(player, OF_PLAYER.finalScore);
  const own = game.number(player, 'score');
  return game.world.propertyNames.has('value') ? (own + valueIn(game, player)) | 0 : own;
}

/** Of all that a holder has, at any depth. */
function valueIn(game: Game, holder: Id): number {
  return game.contents(holder).reduce((sum, item) => (sum + game.number(item, 'value') + valueIn(game, item)) | 0, 0);
}

export function hasSeen(game: Game, player: Id, room: Id): boolean {
  return game.get(player, seenRecord(room)) !== 0 || game.world.seenAtStart.has(room);
}

/** The rooms in which they have stood. */
export function roomsVisited(game: Game, player: Id): Id[] {
  const records = game.changedProperties(player).filter((name) => name.startsWith(SEEN_RECORDS));
  return records.map((name) => name.slice(SEEN_RECORDS.length));
}
