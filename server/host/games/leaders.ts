// Who follows whom. It is stored, so that it outlasts a restart.

import { nameOf } from '../../engine/naming.ts';
import type { Id } from '../../world/world.ts';
import { playerNumber } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import { news, notice, withState } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { listenerOf, refreshParty, sendOrKeep } from './delivery.ts';

/** Those who follow a player, then those who follow them, and so on. Each is there once, even in a circle. */
export function lineBehind({ leaders }: RunningGame, leader: Id): Id[] {
  const line = new Set([leader]);
  for (const ahead of line) for (const [follower, followed] of leaders) if (followed === ahead) line.add(follower);
  return [...line].slice(1);
}

/** A player, their leader, their leader's leader, and so on. */
export function lineAhead({ leaders }: RunningGame, follower: Id): Id[] {
  const line = new Set([follower]);
  for (const each of line) line.add(leaders.get(each) ?? each);
  return [...line];
}

/** With no leader, they stop. */
export function setLeader(batch: Batch, running: RunningGame, follower: Id, leader: Id | undefined): void {
  batch.setEntry(running.leaders, follower, leader);
  batch.context.store.games.setLeader(running.id, playerNumber(follower), leader ? playerNumber(leader) : null);
  refreshParty(batch, running);
}

/** For a follower who is falling asleep without having chosen to. Both they and their leader are told. */
export function stopFollowing(batch: Batch, running: RunningGame, follower: Id): void {
  const { game, leaders, present } = running;
  const leader = leaders.get(follower);
  if (leader === undefined) return;
  setLeader(batch, running, follower, undefined);
  const listener = listenerOf(batch.context, playerNumber(follower));
  const own = notice(`You are no longer following ${nameOf(game, leader)}, as you have fallen asleep.`);
  if (listener)
    sendOrKeep(batch, listener, listener.player ? withState(own, batch.stateFor(listener.player.session)) : own);
  const session = present.get(leader)?.session;
  if (session) batch.send(session, news(`${nameOf(game, follower)} is no longer following you.\n`));
}

/** To be led is not to idle, so a follower is as active as the most active player ahead of them. */
export function lastActiveAt({ activeAt, presence, entity }: Player): number {
  const running = presence?.running;
  if (!running?.leaders.has(entity)) return activeAt;
  return Math.max(...lineAhead(running, entity).map((each) => running.present.get(each)?.activeAt ?? 0));
}
