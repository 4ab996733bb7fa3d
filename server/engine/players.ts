// Questions about a player.

import type { Ending } from '../world/language/syntax.ts';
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

/** Whether their story has ended, so that they must respawn to play on. */
export function hasFallen(game: Game, player: Id): boolean {
  return game.get(player, OF_PLAYER.fate) !== 0;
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

export function statusOf(game: Game, player: Id): Status {
  if (winnerOf(game)) return 'won';
  if (!hasFallen(game, player)) return 'playing';
  return game.get(player, OF_PLAYER.fate) === 'lost' ? 'lost' : 'ended';
}

export function hasScore(world: World): boolean {
  return world.propertyNames.has('score') || world.propertyNames.has('value');
}

export function scoreOf(game: Game, player: Id): number {
  if (hasFallen(game, player)) return game.number(player, OF_PLAYER.finalScore);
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
