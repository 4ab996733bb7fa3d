// Puts a player in another room, and says so. The rules that watch them leave and enter are in movement.ts.

import type { Id } from '../world/world.ts';
import { NOBODY } from '../world/world.ts';
import { isAsleep } from './players.ts';
import { OF_PLAYER, seenRecord } from './records.ts';
import { hasSeats, ridersOf, seatOf } from './riding.ts';
import { hasHostile } from './surroundings.ts';
import type { Turn } from './turn.ts';
import { bringFollowers } from './walking.ts';

/** A player stays aboard only what is in the room already. */
export function relocate(turn: Turn, to: Id): void {
  const { game, actor, room: from } = turn;
  if (hasHostile(game, to) && !hasHostile(game, from)) game.set(actor, OF_PLAYER.safeRoom, from);
  const seat = seatOf(game, actor);
  if (seat !== undefined && game.place(seat) !== to) game.set(actor, OF_PLAYER.aboard, 0);
  game.put(actor, to);
}

export function showArrival(turn: Turn, from: Id | undefined): void {
  const { game, actor, room } = turn;
  const seat = seatOf(game, actor);
  game.set(actor, seenRecord(room), 1);
  turn.report({ type: 'arrived', room, from, riders: seat === undefined ? undefined : ridersOf(game, seat) });
  turn.report({ type: 'viewed', view: 'room', of: room });
  if (from !== undefined) bringFollowers(turn, actor, from, room);
}

/** Whether a turn has shown a player a room. */
export function showsRoom({ actor, events }: Turn, player: Id): boolean {
  return events.some(
    (event) => event.type === 'viewed' && event.view === 'room' && (event.subject ?? actor) === player,
  );
}

/** Moves the actor in the middle of a rule. No `leave` rule is asked, and the `enter` rules wait their turn. */
export function moveAtOnce(turn: Turn, to: Id): void {
  const from = turn.room;
  turn.spendStep();
  turn.movesMade++;
  turn.report({ type: 'left', room: from, to, exit: undefined });
  relocate(turn, to);
  showArrival(turn, from);
  turn.queuedMoves.push({ to, madeFrom: from });
}

/** Whoever is aboard a thing that has gone to another room goes with it. If it has gone anywhere else, they get out. */
export function carryRiders(turn: Turn): void {
  const { game } = turn;
  if (!hasSeats(game.world)) return;
  for (const rider of [...game.thoseWithChanged(OF_PLAYER.aboard)].sort()) {
    game.work.spend(1);
    const seat = seatOf(game, rider) ?? NOBODY;
    const to = game.place(seat) ?? NOBODY;
    if (!game.exists(rider) || to === game.place(rider)) continue;
    if (game.kind(to) !== 'room') game.set(rider, OF_PLAYER.aboard, 0);
    else if (isAsleep(game, rider)) {
      game.put(rider, to);
      game.set(rider, seenRecord(to), 1);
    } else {
      const own = turn.turnOf(rider);
      own.tell({ key: 'carried-along', x: seat });
      moveAtOnce(own, to);
    }
  }
}
