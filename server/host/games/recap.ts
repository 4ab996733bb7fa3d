// What a returning player is told. When there is nothing to tell, it is empty.
import type { Game } from '../../engine/game.ts';
import type { Taking } from '../../engine/membership.ts';
import { nameOf } from '../../engine/naming.ts';
import { hasFallen, isAsleep, winnerOf } from '../../engine/players.ts';
import { OF_PLAYER } from '../../engine/records.ts';
import { MOST_NAMES } from '../../voice/company.ts';
import { asLines } from '../../voice/views.ts';
import { appendTo } from '../../world/collections.ts';
import { listOf } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { RunningGame } from '../core/running-game.ts';

export function respawnAdvice(game: Game, player: Id): string {
  const room = game.text(player, OF_PLAYER.thingsLeftIn);
  const things = room && ` What you carried was left in the last safe room: ${nameOf(game, room)}.`;
  return `Type respawn to begin again at the start.${things}`;
}

export function playAgainAdvice({ pin }: RunningGame): string {
  return `You may explore on. To play again, type new ${pin.worldId}, or leave to pick another world.`;
}

export function recap(running: RunningGame, player: Id, takings: readonly Taking[]): string {
  const { game } = running;
  const itemsByTaker = new Map<string, string[]>();
  for (const { taker, item } of takings) appendTo(itemsByTaker, taker, item);
  const lines = [...itemsByTaker].map(([taker, items]) => `While you slept, ${taker} took your ${listOf(items)}.`);

  const companions = [...game.players].filter((other) => other !== player && !isAsleep(game, other));
  const names = companions.map((other) => nameOf(game, other));
  if (names.length > 0) lines.push(`Also in this game: ${listOf(names, 'and', MOST_NAMES)}.`);
  if (winnerOf(game)) lines.push(`${winnerOf(game)} has won this game. ${playAgainAdvice(running)}`);
  else if (hasFallen(game, player)) lines.push(`Your story has ended. ${respawnAdvice(game, player)}`);
  return asLines(lines);
}
