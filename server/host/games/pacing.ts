// Moves the clock of a world that has a `pace`, when its players have not.

import { hasClock, tick } from '../../engine/clock.ts';
import { LineOutput } from '../../interpreter/line-output.ts';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Batch } from '../core/batch.ts';
import { notice } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';
import { publishOutput, tellEach } from './audience.ts';

/** Time stands still once everybody has been away from the keyboard for this long. */
const ATTENTION_MS = 2 * 60 * 1000;
/** The rest wait for the next round, as they do once one line's budget of work is spent. */
const MOST_TICKS_AT_ONCE = 200;

/** A limit on the server's memory may pass with no change to the game, so a halted clock is tried this often. */
const HALT_MS = 60_000;

export function keepPace(batch: Batch): void {
  const due: RunningGame[] = [];
  for (const running of batch.context.running.values()) if (isDue(running, batch.uptimeMs)) due.push(running);
  let work = 0;
  for (const running of due.sort((a, b) => a.tickedAt - b.tickedAt).slice(0, MOST_TICKS_AT_ONCE)) {
    const game = batch.edit(running);
    const outcome = tick(game);
    work += game.work.spent;
    publishOutput(batch, running, LineOutput.of(game, outcome));
    if (outcome.limitMet) haltClock(batch, running, outcome.limitMet);
    if (work > WORLD_LIMITS.work) return;
  }
}

/** The same tick would meet the same limit, so it is not tried again until the game has changed. */
function haltClock(batch: Batch, running: RunningGame, limitMet: string): void {
  const { game, present, halted } = running;
  if (halted?.reason !== limitMet)
    tellEach(batch, present.values(), notice(`Time stands still in this game. ${limitMet}`));
  batch.set(running, 'halted', { reason: limitMet, revision: game.revision, until: batch.uptimeMs + HALT_MS });
}

function isDue({ game: { world, revision }, present, tickedAt, halted }: RunningGame, uptimeMs: number): boolean {
  if (halted?.revision === revision && uptimeMs < halted.until) return false;
  if (world.paceSeconds === undefined || uptimeMs - tickedAt < world.paceSeconds * 1000) return false;
  return hasClock(world) && [...present.values()].some(({ activeAt }) => uptimeMs - activeAt < ATTENTION_MS);
}
