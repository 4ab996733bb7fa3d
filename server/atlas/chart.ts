// Builds a Chart from a game: what one player has seen, or the whole world for its author.
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import { hasSeen, roomOf, roomsVisited } from '../engine/players.ts';
import { awakeIn, exitsOf, isLocked } from '../engine/surroundings.ts';
import type { Chart, ChartExit } from '../protocol/state.ts';
import type { Exit, Id, World } from '../world/world.ts';
import { Layouts } from './layout.ts';

export const MOST_ROOMS_ON_A_CHART = 100;

const layoutsByWorld = new WeakMap<World, Layouts>();

/** How much of a game a chart shows. */
interface Survey {
  readonly rooms: Iterable<Id>;
  exits(room: Id): readonly Exit[];
  isLocked(room: Id, exit: Exit): boolean;
  players(room: Id): readonly Id[];
}

/** The layout is made from seen rooms alone, so not even a gap in it tells of the others. */
export function chartOf(game: Game, player: Id): Chart {
  return chart(game, {
    rooms: nearestSeen(game, player),
    exits: (room) => exitsOf(game, room),
    isLocked: (room, exit) => isLocked(game, room, exit),
    players: (room) => awakeIn(game, room).filter((other) => other !== player),
  });
}

/** Every room and exit. One that is hidden or has a condition counts as locked. */
export function chartOfWorld(game: Game): Chart {
  return chart(game, {
    rooms: [...game.world.entities.keys()].filter((id) => game.kind(id) === 'room'),
    exits: (room) => game.entity(room)?.exits ?? [],
    isLocked: (room, exit) =>
      isLocked(game, room, exit) || exit.condition !== undefined || !exitsOf(game, room).includes(exit),
    players: () => [],
  });
}

/** Those within the shortest walk first, and then those that no known way leads back to, such as behind a chute. */
function nearestSeen(game: Game, player: Id): Set<Id> {
  const rooms = new Set([roomOf(game, player)]);
  const addAll = (more: Iterable<Id>): void => {
    for (const room of more) {
      if (rooms.size === MOST_ROOMS_ON_A_CHART) return;
      if (hasSeen(game, player, room)) rooms.add(room);
    }
  };
  for (const room of rooms) addAll(exitsOf(game, room).map(({ to }) => to));
  if (rooms.size < MOST_ROOMS_ON_A_CHART) addAll(roomsVisited(game, player).reverse());
  addAll(game.world.seenAtStart);
  return rooms;
}

function chart(game: Game, survey: Survey): Chart {
  // The world's order, unlike the order of discovery, is the same wherever the player stands and after a restart.
  const rank = (room: Id): number => (room === game.world.start ? 0 : (game.entity(room)?.ordinal ?? 0));
  const ids = [...survey.rooms].sort((a, b) => rank(a) - rank(b));
  const destinations = new Map(ids.map((id) => [id, new Set(survey.exits(id).map(({ to }) => to))]));
  const chartExit = (room: Id, exit: Exit): ChartExit => {
    const onward = destinations.get(exit.to);
    return {
      name: exit.name,
      to: onward && exit.to,
      locked: survey.isLocked(room, exit) || undefined,
      oneWay: (onward && !onward.has(room)) || undefined,
    };
  };
  const rooms = ids.map((id) => ({
    id,
    name: nameOf(game, id),
    exits: survey.exits(id).map((exit) => chartExit(id, exit)),
    players: survey.players(id).map((other) => nameOf(game, other)),
  }));
  const layouts = layoutsByWorld.get(game.world) ?? new Layouts();
  layoutsByWorld.set(game.world, layouts);
  const cells = layouts.of(rooms);
  return { rooms: rooms.map((room, index) => Object.assign(room, cells[index])) };
}
