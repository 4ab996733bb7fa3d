// Things that go from room to room by themselves, and those that go along with them.

import { appendTo } from '../world/collections.ts';
import type { Id } from '../world/world.ts';
import { ridersOf } from './riding.ts';
import { isDown, roomAround } from './surroundings.ts';
import { moveThing } from './things.ts';
import type { Turn } from './turn.ts';

/** Moves a thing, tells both rooms, and brings its followers. */
export function walkTo(turn: Turn, thing: Id, to: Id): void {
  if (turn.game.place(thing) === to) return;
  const from = roomAround(turn.game, thing);
  cross(turn, thing, from, to);
  if (from !== undefined) bringFollowers(turn, thing, from, to);
}

/** Only those that were left behind in `from` come, so things that follow each other in a circle each move once. */
export function bringFollowers(turn: Turn, leader: Id, from: Id, to: Id): void {
  const { game } = turn;
  if (from === to || !game.world.propertyNames.has('follows')) return;
  const followers = new Map<Id, Id[]>();
  for (const thing of game.contents(from)) {
    const followed = game.isPlayer(thing) || isDown(game, thing) ? 0 : game.get(thing, 'follows');
    if (followed) appendTo(followers, String(followed), thing);
  }
  const moved = [leader];
  for (const each of moved) {
    for (const follower of followers.get(each) ?? []) {
      cross(turn, follower, from, to, each);
      moved.push(follower);
    }
  }
}

function cross(turn: Turn, subject: Id, from: Id | undefined, to: Id, leader?: Id): void {
  const { game } = turn;
  moveThing(game, subject, to);
  if (from === to || game.get(subject, 'hidden')) return;
  const riders = ridersOf(game, subject);
  if (from !== undefined) turn.report({ type: 'left', subject, room: from, to, exit: undefined, riders });
  turn.report({ type: 'arrived', subject, room: to, from, leader, riders });
}
