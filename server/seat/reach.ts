// Works out whose State some changes may have altered, so that a move in one room costs nothing for the others.
import type { Change, Game } from '../engine/game.ts';
import { OF_GAME } from '../engine/records.ts';
import { GAME, type Id } from '../world/world.ts';

export interface Reach {
  everyone: boolean;
  /** Whether a chart, which shows locks and companions from afar, may have changed. */
  maps: boolean;
  readonly rooms: Set<Id | undefined>;
}

export function reachOf(game: Game, changes: readonly Change[]): Reach {
  const { world } = game;
  const reach: Reach = { everyone: false, maps: false, rooms: new Set() };
  const touch = (start: Id | undefined): void => {
    let room = start;
    while (room !== undefined && game.kind(room) !== 'room') room = game.place(room);
    reach.rooms.add(room);
    if (room !== undefined) for (const outside of world.lockedApproaches.get(room) ?? []) reach.rooms.add(outside);
  };

  for (const { before, after } of changes) {
    const { entity } = after;
    if (entity === GAME) {
      reach.everyone ||= after.property === OF_GAME.winner;
      continue;
    }
    touch(entity);
    if (before.property === undefined) touch(before.placement ? before.placement.place : game.entity(entity)?.place);
    for (const { room } of world.sides.get(entity) ?? []) reach.rooms.add(room);
    reach.everyone ||= world.alsoSeen.size > 0 && game.kind(entity) !== 'player';
    reach.maps ||= game.isPlayer(entity) || world.sides.has(entity) || world.lockedApproaches.size > 0;
  }
  return reach;
}
