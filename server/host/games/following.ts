// Players who go along with another. Each step is the follower's own `go`, played at their own seat.

import { nameOf } from '../../engine/naming.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import type { News } from '../../protocol/messages.ts';
import { copyOf } from '../../seat/memory.ts';
import type { Scene } from '../../seat/scene.ts';
import type { Seat } from '../../seat/seat.ts';
import { readingsOf } from '../../seat/sights.ts';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import { news, withState } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { isUnheard, publishScene } from './audience.ts';
import { listenerFor, sendOrKeep } from './delivery.ts';
import { lineBehind } from './leaders.ts';

/** Each of them reads of every other's step, so one step of a line of followers costs its length squared. */
export const MOST_IN_A_LINE = 32;

/** Takes a leader's followers along the moves of a scene, and returns the scenes that they played. */
export function bringFollowers(exchange: Exchange, running: RunningGame, leader: Player, led: Scene): Scene[] {
  const { batch } = exchange;
  const { game, leaders, present } = running;
  const scenes: Scene[] = [];
  const movesOf = new Map([[leader.entity, led.moves]]);
  const revelations = led.sights.filter(({ type }) => type === 'revealed');
  let work = 0;
  for (const entity of lineBehind(running, leader.entity)) {
    const follower = present.get(entity);
    const ahead = present.get(leaders.get(entity) ?? '');
    const moves = (ahead && movesOf.get(ahead.entity)) ?? [];
    if (
      !follower?.presence ||
      !ahead ||
      hasFallen(game, entity) ||
      !moves.some(({ from }) => from === roomOf(game, entity))
    )
      continue;

    const name = nameOf(game, ahead.entity);
    const own: Scene['moves'] = [];
    let text = '';
    for (const { from, exit } of moves) {
      if (from !== roomOf(game, entity) || hasFallen(game, entity)) continue;
      if (hasFallen(game, ahead.entity)) text += `You stay where you are, as ${name}'s story has ended that way.\n`;
      else if (exit === undefined) text += `You cannot follow ${name}, who did not leave by an exit.\n`;
      else if (work > WORLD_LIMITS.work)
        text += `You are left behind, as ${name}'s line has used its budget of work.\n`;
      else {
        const scene = playAt(batch, follower.presence.seat, `go ${exit}`);
        const told = publishScene(batch, running, scene, exchange);
        const hasStayed = scene.moves.length === 0;
        text += hasStayed ? `You try to follow ${name}, and are left behind.\n${told}` : `You follow ${name}.\n${told}`;
        scenes.push(scene);
        own.push(...scene.moves);
        work += scene.work;
      }
      if (from === roomOf(game, entity)) break;
    }
    movesOf.set(entity, own);
    const arrivals = revelations.filter(({ room }) => own.length > 0 && room === roomOf(game, entity));
    // They came in just behind, so they see what the leader's arrival brought about.
    if (arrivals.length > 0 && !isUnheard(leader, follower)) text += readingsOf(game, arrivals).get(entity) ?? '';
    tellFollower(batch, follower, text);
    if (own.length === 0 && !hasFallen(game, ahead.entity) && !isUnheard(follower, ahead)) {
      const lost = `${follower.account.name} is left behind.\n`;
      if (ahead === leader) exchange.text += lost;
      else batch.send(ahead.session, news(lost));
    }
  }
  return scenes;
}

/** What the seat remembers of the line is undone with the batch. */
export function playAt(batch: Batch, seat: Seat, line: string): Scene {
  const memory = copyOf(seat.memory);
  batch.onUndo(() => {
    seat.memory = memory;
  });
  return seat.play(line, memory);
}

function tellFollower(batch: Batch, follower: Player, text: string): void {
  const listener = listenerFor(follower);
  const message: News = { type: 'event', kind: 'story', text };
  sendOrKeep(batch, listener, listener.player ? withState(message, batch.stateFor(follower.session)) : message);
}
