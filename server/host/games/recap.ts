// What a returning player is told. When there is nothing to tell, it is empty.

import type { Game } from '../../engine/game.ts';
import type { Entry } from '../../engine/journal.ts';
import type { Taking } from '../../engine/membership.ts';
import { nameOf } from '../../engine/naming.ts';
import { finisherOf, hasFallen, hasPartyFallen, isAsleep, roleOf, winnerOf } from '../../engine/players.ts';
import { OF_PLAYER } from '../../engine/records.ts';
import { stepsToUndo } from '../../engine/undo.ts';
import { MOST_NAMES } from '../../narration/company.ts';
import { endingText, entryText, wordEntry } from '../../narration/journal.ts';
import { englishOf } from '../../narration/sentences.ts';
import { asLines } from '../../narration/views.ts';
import type { RichText } from '../../protocol/blocks.ts';
import { joined } from '../../protocol/blocks.ts';
import { appendTo } from '../../world/collections.ts';
import { listOf } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { RunningGame } from '../core/running-game.ts';

const MOST_RECOUNTED = 12;

export function respawnAdvice(game: Game, player: Id): string {
  const room = game.text(player, OF_PLAYER.thingsLeftIn);
  const things = room && ` What you carried was left in the last safe room: ${nameOf(game, room)}.`;
  const undoing = stepsToUndo(game, player).length > 0 ? ' Or type undo to take that back.' : '';
  if (hasPartyFallen(game)) return `Type restart to play it again.${undoing}`;
  return `Type respawn to begin again at the start.${things}${undoing}`;
}

export function playAgainAdvice({ pin, game }: RunningGame): string {
  const together = game.players.size > 1 ? ' To go on together, in this world or another, type onward WORLD.' : '';
  return `${hasPartyFallen(game) ? '' : 'You may explore on. '}To play again, type new ${pin.worldId}, or leave to pick another world.${together}`;
}

/** The latest of what a player was not there for. The ending is told apart. */
export function missedText(game: Game, heading: string, missed: readonly Entry[]): RichText {
  const entries = missed.filter(({ kind }) => kind !== 'ending');
  if (entries.length === 0) return '';
  const more = entries.length - MOST_RECOUNTED;
  const texts = entries.slice(-MOST_RECOUNTED).map((entry) => entryText(wordEntry(game, entry)));
  return joined(`${heading}${more > 0 ? ` (type journal for the ${more} before these)` : ''}:\n`, ...texts);
}

export function wonText(running: RunningGame, isEndingDue: boolean): RichText {
  const { game } = running;
  if (!finisherOf(game)) return '';
  const verdict = `${finisherOf(game)} has ${winnerOf(game) ? 'won' : 'ended'} this game. ${playAgainAdvice(running)}\n`;
  return joined(isEndingDue ? endingText(game) : '', verdict);
}

export function recap(running: RunningGame, player: Id, takings: readonly Taking[]): string {
  const { game } = running;
  const itemsByTaker = new Map<string, string[]>();
  for (const { taker, item } of takings) appendTo(itemsByTaker, taker, item);
  const lines = [...itemsByTaker].map(([taker, items]) => `While you slept, ${taker} took your ${listOf(items)}.`);

  if (game.world.roles.size > 0 && !roleOf(game, player)) lines.push(englishOf(game, { key: 'no-role' }));
  const companions = [...game.players].filter((other) => other !== player && !isAsleep(game, other));
  const names = companions.map((other) => nameOf(game, other));
  if (names.length > 0) lines.push(`Also in this game: ${listOf(names, 'and', MOST_NAMES)}.`);
  if (hasFallen(game, player) && !hasPartyFallen(game))
    lines.push(`Your story has ended. ${respawnAdvice(game, player)}`);
  return asLines(lines);
}
