// Builds a Chart from a game: what one player has seen, or the whole world for its author.
import { isBarredFor, isDarkFor } from '../engine/conditions.ts';
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import { hasSeen, roomOf, roomsVisited } from '../engine/players.ts';
import { awakeIn, exitsOf, isHidden, isLocked } from '../engine/surroundings.ts';
import type { Chart, ChartExit, ChartRoom } from '../protocol/state.ts';
import type { Exit, Id, World } from '../world/world.ts';
import { Layouts } from './layout.ts';
import { allWaysIn, hasRuleWays, labelOf, waysKnownTo } from './ways.ts';

export const MOST_ROOMS_ON_A_CHART = 100;
/** In a crowd, a few have seen much what all have. */
const MOST_SURVEYED = 16;

const layoutsByWorld = new WeakMap<World, Layouts>();

/** How much of a game a chart shows. */
interface Survey {
  readonly rooms: readonly Id[];
  exits(room: Id): readonly Exit[];
  isLocked(room: Id, exit: Exit): boolean;
  isBarred(room: Id, exit: Exit): boolean;
  players(room: Id): readonly Id[];
}

/** The layout is made from seen rooms alone, so not even a gap in it tells of the others. */
export function chartOf(game: Game, player: Id): Chart {
  return new Charts(game).of(player);
}

/** Makes one chart for all who have seen the same rooms, and find the same ones dark or barred. It holds until the game next changes. */
export class Charts {
  readonly #game: Game;
  readonly #byRooms = new Map<string, Chart>();

  constructor(game: Game) {
    this.#game = game;
  }

  of(player: Id): Chart {
    const game = this.#game;
    const [here, ownName] = [roomOf(game, player), nameOf(game, player)];
    const withoutPlayer = (room: ChartRoom): ChartRoom =>
      room.id === here ? { ...room, players: room.players.filter((name) => name !== ownName) } : room;
    return { rooms: this.#shared(player, inWorldOrder(game, nearestSeen(game, player))).rooms.map(withoutPlayer) };
  }

  #shared(player: Id, rooms: readonly Id[]): Chart {
    const game = this.#game;
    const dark = rooms.filter((room) => isDarkFor(game, player, room));
    const isBarred = (room: Id, exit: Exit): boolean => isBarredFor(game, player, room, exit);
    const ways = new Map(rooms.map((room) => [room, waysKnownTo(game, player, room)]));
    const barred = (game.world.hasConditions ? rooms : []).map((room) =>
      exitsOf(game, room).map((exit) => isBarred(room, exit)),
    );
    const byRules = hasRuleWays(game.world) && [...ways.values()].map((each) => each.map(({ name, to }) => name + to));
    const key = JSON.stringify([rooms, dark, barred, byRules]);
    const shared =
      this.#byRooms.get(key) ??
      chart(game, {
        rooms,
        exits: (room) => ways.get(room) ?? [],
        isLocked: (room, exit) => isLocked(game, room, exit),
        isBarred,
        players: (room) => (dark.includes(room) ? [] : awakeIn(game, room)),
      });
    this.#byRooms.set(key, shared);
    return shared;
  }
}

/** For one who looks on: what any of these has seen, with all of them on it, even in the dark. */
export function chartOfParty(game: Game, players: readonly Id[]): Chart {
  const rooms = new Set(players.map((player) => roomOf(game, player)));
  const surveyed = players.slice(0, MOST_SURVEYED);
  for (const player of surveyed) for (const room of nearestSeen(game, player)) rooms.add(room);
  return chart(game, {
    rooms: inWorldOrder(game, [...rooms].slice(0, MOST_ROOMS_ON_A_CHART)),
    exits: (room) => [...new Set(surveyed.flatMap((player) => waysKnownTo(game, player, room)))],
    isLocked: (room, exit) => isLocked(game, room, exit),
    isBarred: () => false,
    players: (room) => awakeIn(game, room),
  });
}

/** Every room and way. One that is hidden or has a condition counts as locked. */
export function chartOfWorld(game: Game): Chart {
  return chart(game, {
    rooms: inWorldOrder(
      game,
      [...game.world.entities.keys()].filter((id) => game.kind(id) === 'room'),
    ),
    exits: allWaysIn(game.world),
    isLocked: (room, exit) => isLocked(game, room, exit) || exit.condition !== undefined || isHidden(game, exit),
    isBarred: () => false,
    players: () => [],
  });
}

/** Those within the shortest walk first, and then those that no known way leads back to, such as behind a chute. */
function nearestSeen(game: Game, player: Id): Set<Id> {
  const rooms = new Set([roomOf(game, player)]);
  const addAll = (more: Iterable<Id>): void => {
    for (const room of more) {
      if (rooms.size === MOST_ROOMS_ON_A_CHART) return;
      if (!rooms.has(room) && hasSeen(game, player, room)) rooms.add(room);
    }
  };
  for (const room of rooms) addAll(exitsOf(game, room).map(({ to }) => to));
  if (rooms.size < MOST_ROOMS_ON_A_CHART) addAll(roomsVisited(game, player).reverse());
  addAll(game.world.seenAtStart);
  return rooms;
}

/** Unlike the order of discovery, it is the same wherever the player stands and after a restart. */
function inWorldOrder(game: Game, rooms: Iterable<Id>): Id[] {
  const ranked = [...rooms].map((id) => ({ id, rank: id === game.world.start ? 0 : (game.entity(id)?.ordinal ?? 0) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ id }) => id);
}

function chart(game: Game, survey: Survey): Chart {
  const ids = survey.rooms;
  const destinations = new Map(ids.map((id) => [id, new Set(survey.exits(id).map(({ to }) => to))]));
  const chartExit = (room: Id, exit: Exit): ChartExit => {
    const onward = destinations.get(exit.to);
    return {
      name: labelOf(exit),
      to: onward && exit.to,
      locked: survey.isLocked(room, exit) || undefined,
      barred: survey.isBarred(room, exit) || undefined,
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
