// Moves the clock of a world that has a `pace`, when its players have not.

import { hasClock, tick } from '../../engine/clock.ts';
import { Scene } from '../../seat/scene.ts';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Batch } from '../core/batch.ts';
import type { RunningGame } from '../core/running-game.ts';
import { publishScene } from './audience.ts';
import { recordPlay } from './presence.ts';

/** Time stands still once everybody has been away from the keyboard for this long. */
const ATTENTION_MS = 2 * 60 * 1000;
/** The rest wait for the next round, as they do once one line's budget of work is spent. */
const MOST_TICKS_AT_ONCE = 200;

export function keepPace(batch: Batch): void {
  const due: RunningGame[] = [];
  for (const running of batch.context.running.values()) if (isDue(running, batch.uptimeMs)) due.push(running);
  let work = 0;
  for (const running of due.sort((a, b) => a.tickedAt - b.tickedAt).slice(0, MOST_TICKS_AT_ONCE)) {
    const game = batch.edit(running);
    const outcome = tick(game);
    work += game.work.spent;
    const scene = Scene.of(game, outcome);
    publishScene(batch, running, scene);
    if (scene.endings.some(({ ending }) => ending === 'won'))
      for (const winner of running.present.values()) recordPlay(batch, winner, running);
    if (work > WORLD_LIMITS.work) return;
  }
}

function isDue({ game: { world }, present, tickedAt }: RunningGame, uptimeMs: number): boolean {
  if (world.paceSeconds === undefined || uptimeMs - tickedAt < world.paceSeconds * 1000) return false;
  return hasClock(world) && [...present.values()].some(({ activeAt }) => uptimeMs - activeAt < ATTENTION_MS);
}
