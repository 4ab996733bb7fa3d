// Winning, which is shared, and losing, which is personal.

import type { Ending } from '../world/language/syntax.ts';
import { GAME, type Id } from '../world/world.ts';
import type { Game } from './game.ts';
import { nameOf } from './naming.ts';
import { hasFallen, scoreOf, winnerOf } from './players.ts';
import { OF_GAME, OF_PLAYER } from './records.ts';
import type { Text } from './sentence.ts';
import { hasHostile } from './surroundings.ts';
import { bequeath } from './things.ts';
import type { Turn } from './turn.ts';

/** Marks the ending. Its consequences wait for `settleEnding`, so that the rest of the rule sees the game as it was. */
export function end(turn: Turn, ending: Ending, text: Text = ''): void {
  // Once a game is won, its players are only exploring.
  if (turn.ending || winnerOf(turn.game)) return;
  turn.ending = ending;
  turn.report({ type: 'ended', room: turn.room, ending, text });
}

export function settleEnding(turn: Turn): void {
  const { game, actor, ending } = turn;
  if (!ending) return;
  if (ending === 'won') {
    game.set(GAME, OF_GAME.winner, nameOf(game, actor));
    for (const player of [...game.players].sort()) if (hasFallen(game, player)) revive(game, player);
    return;
  }
  game.set(actor, OF_PLAYER.finalScore, scoreOf(game, actor));
  game.set(actor, OF_PLAYER.fate, ending);
  const room = lastSafeRoom(game, actor, turn.origin);
  if (game.contents(actor).length > 0) game.set(actor, OF_PLAYER.thingsLeftIn, room);
  bequeath(game, actor, room);
}

/** `room`, where a player stood unharmed, unless a foe is there. */
export function lastSafeRoom(game: Game, player: Id, room: Id): Id {
  return hasHostile(game, room) ? game.text(player, OF_PLAYER.safeRoom) || game.world.start : room;
}

/** Returns a player to the start with their strength back. Their other properties are kept. */
export function revive(game: Game, player: Id): void {
  for (const record of [OF_PLAYER.fate, OF_PLAYER.finalScore, OF_PLAYER.safeRoom, OF_PLAYER.thingsLeftIn, 'frozen'])
    game.set(player, record, 0);
  game.set(player, 'strength', game.world.playerProps.get('strength') ?? 0);
  game.put(player, game.world.start);
}
