// Finds the way for `go to`, through rooms that the player has seen.

import type { Action } from '../engine/action.ts';
import { isBarredFor } from '../engine/conditions.ts';
import type { Game } from '../engine/game.ts';
import type { Outcome } from '../engine/perform.ts';
import { hasFallen, hasSeen, roomOf } from '../engine/players.ts';
import { step } from '../engine/step.ts';
import { isLocked } from '../engine/surroundings.ts';
import { waysKnownTo } from '../mapping/ways.ts';
import { type Exit, type Id, NOBODY } from '../world/world.ts';

/** The exits of the shortest walk to any of `goals`. One through a locked way is better than none, as it says why it stops. */
export function routeTo(game: Game, player: Id, goals: readonly Id[], shunned: ReadonlySet<Exit>): Exit[] | undefined {
  const isKnown = (_: Id, exit: Exit): boolean =>
    (hasSeen(game, player, exit.to) || goals.includes(exit.to)) && !shunned.has(exit);
  const isOpen = (room: Id, exit: Exit): boolean =>
    isKnown(room, exit) && !isLocked(game, room, exit) && !isBarredFor(game, player, room, exit);
  return shortest(game, player, new Set(goals), isOpen) ?? shortest(game, player, new Set(goals), isKnown);
}

function shortest(
  game: Game,
  player: Id,
  goals: ReadonlySet<Id>,
  mayTake: (room: Id, exit: Exit) => boolean,
): Exit[] | undefined {
  const cameBy = new Map<Id, { readonly from: Id; readonly exit: Exit } | undefined>([
    [roomOf(game, player), undefined],
  ]);
  for (const room of cameBy.keys()) {
    if (goals.has(room)) {
      const route: Exit[] = [];
      for (let leg = cameBy.get(room); leg; leg = cameBy.get(leg.from)) route.push(leg.exit);
      return route.reverse();
    }
    for (const exit of waysKnownTo(game, player, room))
      if (!cameBy.has(exit.to) && mayTake(room, exit)) cameBy.set(exit.to, { from: room, exit });
  }
  return undefined;
}

/** A step that the player did not choose must not end their story, so it is tried first and taken back. */
export function wouldKill(game: Game, player: Id, action: Action): boolean {
  const mark = game.changes.length;
  step(game, player, action);
  const isFatal = hasFallen(game, player);
  game.undoTo(mark);
  return isFatal;
}

/** Whether the walker read of anything but the walk itself, and others who came and went. */
export function isEventful(game: Game, player: Id, { actor, result, events }: Outcome): boolean {
  const here = roomOf(game, player);
  const isNews = (event: Outcome['events'][number]): boolean => {
    const subject = event.subject ?? actor;
    if ('readers' in event) return event.readers.includes(player);
    if (subject === player && subject !== NOBODY) return ['told', 'happened', 'ended'].includes(event.type);
    return 'room' in event && event.room === here && event.type !== 'arrived' && event.type !== 'left';
  };
  return result === 'refused' || events.some(isNews);
}
