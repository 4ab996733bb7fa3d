// Notices games in which somebody may have got stuck, has the solver look at them, and tells those who are.

import type { Game } from '../../engine/game.ts';
import { hasFallen, winnerOf } from '../../engine/players.ts';
import { OF_GAME, OF_PLAYER } from '../../engine/records.ts';
import type { News } from '../../protocol/messages.ts';
import type { StuckPlayer, StuckReport } from '../../solver/advice/stuck.ts';
import { isIrreversible } from '../../solver/irreversible.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { CommitLoop } from '../core/loop.ts';
import { notice } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';
import { setStuck } from '../games/progress.ts';
import { situationOf } from './asking-the-solver.ts';

/** A burst of changes gets one check. */
const DELAY_MS = 500;
/** Checks run for about this long, and then rest for this many times as long as they took. */
const WORK_MS = 50;
const REST_FACTOR = 4;

export function startAgainAdvice({ isPublic, pin }: RunningGame): string {
  const afresh = isPublic ? `new ${pin.worldId}` : 'restart';
  return `Type restore NAME to go back to a save, or ${afresh} to ${isPublic ? 'restart in a game of your own' : 'begin again'}.`;
}

export class StuckWatch {
  /** When each game's one pending check is due, the soonest first. */
  readonly #afterChanges = new Map<RunningGame, number>();
  /** Checks that are due only because somebody arrived or woke. Those break nothing, so they wait for the others. */
  readonly #afterArrivals = new Map<RunningGame, number>();
  /** Games that have been watched from their start, and in which everything could so far be taken back. */
  readonly #untouched = new WeakSet<Game>();
  /** Each way of being stuck that has been announced, and still holds. */
  readonly #told = new WeakMap<Game, ReadonlySet<string>>();
  #restUntil = 0;

  /** Schedules a check if a game needs one. Call this while `game.changes` still holds what was committed. */
  observe(running: RunningGame, uptimeMs: number): void {
    const { game } = running;
    if (this.#afterChanges.has(running)) return;
    const changed = (property: string): boolean => game.changes.some(({ after }) => after.property === property);
    if (changed(OF_GAME.begun)) this.#untouched.add(game);
    const isChanged = game.changes.some((change) => isIrreversible(game, change));
    const isArrival = changed(OF_PLAYER.asleep) || (!this.#untouched.has(game) && changed(OF_PLAYER.name));
    if (!isChanged && !isArrival) return;
    this.#untouched.delete(game);
    if (running.present.size === 0 || winnerOf(game)) return;
    if (isChanged) this.#afterArrivals.delete(running);
    const queue = isChanged ? this.#afterChanges : this.#afterArrivals;
    if (!queue.has(running)) queue.set(running, uptimeMs + DELAY_MS);
  }

  /** Works through the checks that are due, one at a time. It never rejects. */
  async tick(context: Context, loop: CommitLoop): Promise<void> {
    const { clock } = context;
    const began = clock.uptimeMs();
    if (began < this.#restUntil) return;
    this.#restUntil = Number.POSITIVE_INFINITY;
    for (const queue of [this.#afterChanges, this.#afterArrivals]) {
      for (const [running, dueAt] of queue) {
        if (dueAt > began || clock.uptimeMs() - began > WORK_MS) break;
        queue.delete(running);
        await this.#check(context, loop, running);
      }
    }
    this.#restUntil = clock.uptimeMs() + Math.min(clock.uptimeMs() - began, WORK_MS * 10) * REST_FACTOR;
  }

  async #check(context: Context, loop: CommitLoop, running: RunningGame): Promise<void> {
    const { game } = running;
    // A game that has changed again since is due another check, which will know better.
    const isWanted = (): boolean =>
      running.game === game && running.present.size > 0 && !running.isDeleted && !this.#afterChanges.has(running);
    try {
      const report = await context.solver.stuckReport(situationOf(context, running, isWanted), { mayRespawn: true });
      if (report && isWanted()) loop.submit((batch) => this.#report(batch, running, report));
    } catch (error) {
      context.log.error({ err: error, world: running.pin.worldId }, 'A game could not be checked for stuck players');
    }
  }

  #report(batch: Batch, running: RunningGame, { stuckPlayers: found, isRuined }: StuckReport): void {
    const { game } = running;
    const keyOf = ({ player, type }: StuckPlayer): string => `${player} ${type} ${hasFallen(game, player)}`;
    if (isRuined && running.isPublic) batch.context.store.games.closeToNewcomers(running.id);
    // A fallen player for whom there is a cure is not stuck, as respawning applies it.
    const stuckPlayers = found.filter(({ player, cure }) => !cure || !hasFallen(game, player));
    for (const { account, entity } of running.present.values())
      setStuck(
        batch,
        running,
        account.id,
        stuckPlayers.some(({ player }) => player === entity),
      );
    const isCurable = found.some(({ cure }) => cure);
    for (const stuckPlayer of stuckPlayers) {
      const player = running.present.get(stuckPlayer.player);
      const isNews = !this.#told.get(game)?.has(keyOf(stuckPlayer));
      if (player && isNews) batch.send(player.session, noticeOf(running, stuckPlayer, isCurable));
    }
    batch.afterCommit(() => this.#told.set(game, new Set(stuckPlayers.map(keyOf))));
  }
}

function noticeOf(running: RunningGame, { type, cure }: StuckPlayer, isCurable: boolean): News {
  if (!cure && isCurable)
    return notice('As things stand, this game can no longer be won. A companion can mend that with unstuck.');
  if (!cure) return notice(`You are stuck: this game can no longer be won. ${startAgainAdvice(running)}`);
  const text =
    type === 'stranded'
      ? 'You are cut off from your companions for good. Type unstuck to join them.'
      : 'You are stuck: as things stand, this game can no longer be won. Type unstuck to mend that.';
  return { ...notice(text), suggestion: 'unstuck' };
}
