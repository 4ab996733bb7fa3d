// Records what each player does in a world, for a teacher. A win, a best score and a new room are stored in the commit
// that makes them true. Commands are only counted in memory at first, so that a `look` needs no commit.

import type { Change } from '../../engine/fact.ts';
import { hasScore, isAsleep, scoreOf } from '../../engine/players.ts';
import { SEEN_RECORDS } from '../../engine/records.ts';
import { NONE } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import { NOBODY, playerNumber } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { recordHint, recordWhereabouts } from '../studio/feedback.ts';
import { whereaboutsOf } from './lobby.ts';

/** The whole ladder of one hint is three, so this many takes a second puzzle. */
const HINTS_OF_ONE_WHO_LEANS = 4;
const LATELY_MS = 10 * 60_000;
/** How stale a game's last-played time may get. It rides along with a change, and causes no commit. */
const PLAYED_AT_PRECISION_MS = 2 * 60 * 1000;
/** A longer gap between two moves is a break, and only this much of it counts as play. */
const LONGEST_PAUSE_MS = 10 * 60_000;

export function countCommands(batch: Batch, player: Player, count: number): void {
  if (count === 0) return;
  batch.set(player.tally, 'commands', player.tally.commands + count);
  player.tally.playedAt = batch.now;
  batch.context.untallied.add(player);
}

export function countHint(batch: Batch, player: Player, running: RunningGame): void {
  const { tally } = player;
  batch.set(tally, 'hints', tally.hints + 1);
  batch.set(tally, 'playedAt', batch.now);
  batch.set(tally, 'hintedAt', [...hintedLately(player, batch.uptimeMs), batch.uptimeMs]);
  batch.context.store.games.countHint(running.id);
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

/** `peakScore` is one that they had in the middle of a line. */
export function recordProgress(batch: Batch, player: Player, running: RunningGame, peakScore?: number): void {
  const { account, entity, tally } = player;
  const { pin, kind } = running;
  const { roomsSeen, rooms, score: scoreNow } = kind.progress(running, entity);
  const score = scoreNow === null ? null : (peakScore ?? scoreNow);
  batch.context.store.progress.add({
    account: account.id,
    worldId: pin.worldId,
    title: pin.title,
    roomsSeen,
    rooms,
    score,
    commands: tally.commands,
    hints: tally.hints,
    playedAt: tally.playedAt,
  });
  recordWhereabouts(batch.context, running, entity);
  batch.set(tally, 'commands', 0);
  batch.set(tally, 'hints', 0);
  batch.set(tally, 'bestScore', score ?? Number.NEGATIVE_INFINITY);
}

/** Records their progress, and also when and where they last played this game, for the lobby. */
export function recordPlay(batch: Batch, player: Player, running: RunningGame): void {
  const { games } = batch.context.store;
  games.markPlayed(running.id, player.account.id, batch.now, whereaboutsOf(running, player.entity));
  games.addPlayTime(running.id, batch.now, LONGEST_PAUSE_MS);
  recordProgress(batch, player, running);
  batch.set(player, 'recordedAt', batch.now);
}

export function recordPlayIfStale(batch: Batch, player: Player, running: RunningGame): void {
  if (batch.now - player.recordedAt > PLAYED_AT_PRECISION_MS) recordPlay(batch, player, running);
}

/** Records the progress of whoever these changes gave a higher score or a new room. */
export function recordGains(batch: Batch, running: RunningGame, changes: readonly Change[]): void {
  const { game, present } = running;
  const isScored = hasScore(game.world);
  const scorers = isScored ? new Set<Id | undefined>() : undefined;
  let explorers: Set<Id> | undefined;
  for (const { before, after } of changes) {
    if (after.property?.startsWith(SEEN_RECORDS)) explorers = (explorers ?? new Set()).add(after.entity);
    else if (after.property === 'score') scorers?.add(after.entity);
    else if (after.property === 'value' || after.property === undefined) scorers?.add(game.place(after.entity));
    if (before.property === undefined) scorers?.add(before.placement?.place);
  }
  for (const entity of explorers ? new Set([...explorers, ...(scorers ?? NONE)]) : (scorers ?? NONE)) {
    const player = present.get(entity ?? NOBODY);
    if (player && (explorers?.has(player.entity) || scoreOf(game, player.entity) > player.tally.bestScore))
      recordProgress(batch, player, running);
  }
}

/** A win counts for those who are awake in the game at that moment, and for nobody who comes to it later. */
export function recordWin(batch: Batch, running: RunningGame): void {
  const { store, players } = batch.context;
  const { id, game, pin, present } = running;
  store.games.markWon(id);
  for (const player of present.values()) recordPlay(batch, player, running);
  for (const member of game.players) {
    const player = players.get(playerNumber(member));
    if (player?.account.currentGame === id) batch.set(player, 'isStuck', false);
    if (!isAsleep(game, member)) store.progress.markWon(playerNumber(member), pin.worldId);
  }
}

/** Stores the counts of up to `most` players, those who have waited longest first. Says whether any are left. */
export function storeTallies(batch: Batch, most = Number.POSITIVE_INFINITY): boolean {
  const { untallied } = batch.context;
  let count = 0;
  for (const player of untallied) {
    if (count++ === most) return true;
    untallied.delete(player);
    batch.onUndo(() => untallied.add(player));
    if (player.presence && player.tally.commands > 0) recordProgress(batch, player, player.presence.running);
  }
  return false;
}

export function setStuck(batch: Batch, running: RunningGame, account: number, isStuck: boolean): void {
  const { store, players } = batch.context;
  const player = players.get(account);
  const isThere = player?.account.currentGame === running.id;
  if (isThere && player.isStuck === isStuck) return;
  store.games.setStuck(running.id, account, isStuck);
  if (isThere) batch.set(player, 'isStuck', isStuck);
}
