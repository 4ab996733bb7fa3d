// Counts what each player does in a world, for a teacher. The counts wait in memory, and are stored with other writes.
import { hasScore, roomsVisited, scoreOf, winnerOf } from '../../engine/players.ts';
import type { Stint } from '../../store/progress.ts';
import type { Batch } from '../core/batch.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { recordHint, recordWhereabouts } from '../studio/feedback.ts';

/** The whole ladder of one hint is three, so this many takes a second puzzle. */
const HINTS_OF_ONE_WHO_LEANS = 4;
const LATELY_MS = 10 * 60_000;

export function countCommands(batch: Batch, { tally }: Player, count: number): void {
  batch.set(tally, 'commands', tally.commands + count);
}

export function countHint(batch: Batch, player: Player, running: RunningGame): void {
  const { tally } = player;
  batch.set(tally, 'hints', tally.hints + 1);
  batch.set(tally, 'hintedAt', [...hintedLately(player, batch.uptimeMs), batch.uptimeMs]);
  recordHint(batch.context, running, player.entity);
  recordProgress(batch, player, running);
}

/** How many hints they have had lately, if that is many. */
export function leaningOnHints(player: Player, uptimeMs: number): number | undefined {
  if (player.tally.hintedAt.length < HINTS_OF_ONE_WHO_LEANS) return undefined;
  const { length } = hintedLately(player, uptimeMs);
  return length < HINTS_OF_ONE_WHO_LEANS ? undefined : length;
}

const hintedLately = ({ tally }: Player, uptimeMs: number): number[] =>
  tally.hintedAt.filter((at) => uptimeMs - at < LATELY_MS);

/** What is not stored yet. To walk into a game that is already won is not to win it. */
export function stintOf({ account, entity, tally }: Player, { id, game, pin }: RunningGame, now: number): Stint {
  const { world } = game;
  const isIn = game.exists(entity);
  return {
    account: account.id,
    worldId: pin.worldId,
    title: pin.title,
    isWon: winnerOf(game) && tally.unwonGame === id ? 1 : 0,
    roomsSeen: isIn ? roomsVisited(game, entity).length : 1,
    rooms: world.roomCount,
    score: isIn && hasScore(world) ? scoreOf(game, entity) : null,
    commands: tally.commands,
    hints: tally.hints,
    playedAt: now,
  };
}

export function recordProgress(batch: Batch, player: Player, running: RunningGame): void {
  const { tally } = player;
  batch.context.store.progress.add(stintOf(player, running, batch.now));
  recordWhereabouts(batch.context, running, player.entity);
  batch.set(tally, 'commands', 0);
  batch.set(tally, 'hints', 0);
  if (!winnerOf(running.game)) batch.set(tally, 'unwonGame', running.id);
}
