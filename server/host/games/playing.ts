// Runs a line in a player's game, and passes on what came of it.

import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player, Presence } from '../core/player.ts';
import { publishScene } from './audience.ts';
import { overhear } from './chat.ts';
import { signOut } from './departure.ts';
import { recordPlay } from './presence.ts';
import { countCommands } from './progress.ts';

/** How stale the last-played time and the counts may get. They ride along with a change, and cause no write. */
const PLAYED_AT_PRECISION_MS = 2 * 60 * 1000;

/** A costly line counts as many against the connection's rate, so that nobody can keep the server busy with them. */
const WORK_IN_A_COMMAND = WORLD_LIMITS.work / 100;

/** Returns the part of the line that is for the server, if there is one. */
export function playLine(exchange: Exchange, player: Player, presence: Presence, line: string): string | undefined {
  const { batch, session } = exchange;
  const { running, seat } = presence;
  const { changes } = batch.edit(running);
  const mark = changes.length;
  seat.screenReader = player.preferences.screenReader ?? session.peer.declaresScreenReader;
  batch.remember(seat, 'memory');
  const scene = seat.play(line);

  if (scene.spoken) overhear(exchange, player, scene.spoken.words, running.presentIn(scene.spoken.room));
  exchange.cost = Math.max(1, scene.commands, Math.floor(scene.work / WORK_IN_A_COMMAND));
  exchange.ok &&= scene.ok;
  exchange.text += publishScene(batch, running, scene);
  countCommands(batch, player, scene.commands);
  if (scene.endings.some(({ ending }) => ending === 'won'))
    for (const winner of running.present.values()) recordPlay(batch, winner, running);
  else if (changes.length > mark && batch.now - player.recordedAt > PLAYED_AT_PRECISION_MS)
    recordPlay(batch, player, running);
  if (scene.quit) signOut(exchange, player);
  return scene.rest;
}
