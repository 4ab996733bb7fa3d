// The map that a party draws by walking. A story does not say where its exits are, so only those taken are on it.

import { layOut } from '../mapping/layout.ts';
import type { Chart } from '../protocol/state.ts';
import type { Turn } from './turn.ts';

/** The rooms in the order that they were found. It is stored, so its shape is permanent. */
export type StoryMap = readonly MappedRoom[];

interface MappedRoom {
  readonly room: number;
  readonly name: string;
  /** The room that each direction last led to. */
  readonly exits: Readonly<Record<string, number>>;
}

const MOST_ROOMS = 400;

const DIRECTIONS = new Map(
  ['north n', 'south s', 'east e', 'west w', 'northeast ne', 'northwest nw', 'southeast se', 'southwest sw']
    .concat('up u', 'down d', 'in inside', 'out outside')
    .map((names) => names.split(' '))
    .flatMap((names) => names.map((name) => [name, names[0]])),
);

/** A longer line may have passed through other rooms on the way. */
const directionIn = (line: string): string | undefined =>
  DIRECTIONS.get(line.toLowerCase().replace(/^(?:go|walk|run) +|\.$/g, ''));

/** The very same map, if the turn showed nothing new. */
export function withTurn(map: StoryMap, line: string, { position, from }: Turn): StoryMap {
  const { room, roomName } = position;
  if (room === undefined) return map;
  const rooms = withRoom(from ? withRoom(map, from.room, from.name) : map, room, roomName);
  const direction = directionIn(line);
  const origin = rooms.find((each) => each.room === from?.room);
  if (!direction || !origin || origin.exits[direction] === room) return rooms;
  return rooms.with(rooms.indexOf(origin), { ...origin, exits: { ...origin.exits, [direction]: room } });
}

function withRoom(map: StoryMap, room: number, name: string): StoryMap {
  const isNew = map.length < MOST_ROOMS && !map.some((each) => each.room === room);
  return isNew ? [...map, { room, name, exits: {} }] : map;
}

export function chartOfStory(map: StoryMap): Chart {
  const known = new Set(map.map(({ room }) => room));
  const rooms = map.map(({ room, name, exits }) => ({
    id: String(room),
    name,
    exits: Object.entries(exits).map(([name, to]) => ({ name, to: known.has(to) ? String(to) : undefined })),
    players: [],
  }));
  const cells = layOut(rooms);
  return { rooms: rooms.map((room, index) => Object.assign(room, cells[index])) };
}
