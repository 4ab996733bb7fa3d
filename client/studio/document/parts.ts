// The parts of a world that an author can choose and edit, each known by its path, and what they are called.
import type { ExitDefinition, WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { valueAt } from './reading.ts';

export type Part =
  | readonly []
  | readonly ['rooms' | 'things', string]
  | readonly ['rooms', string, 'exits', string]
  | readonly ['rules', number];

/** What a picker offers. */
export type Sort = 'room' | 'item' | 'character' | 'door' | 'thing' | 'anything';

export const WHOLE_WORLD: Part = [];

/** The smallest part that there is with this path in it. */
export function partAround(world: WorldDefinition, path: Path): Part {
  const [list, , inner] = path;
  const length = list === 'rooms' && inner === 'exits' ? Math.min(path.length, 4) : 2;
  const part = path.slice(0, length === 3 ? 2 : length);
  if (part.length < 2 || !['rooms', 'things', 'rules'].includes(`${list}`)) return WHOLE_WORLD;
  return valueAt(world, part) === undefined ? partAround(world, part.slice(0, -2)) : (part as unknown as Part);
}

export function sortOf({ rooms, things = {} }: WorldDefinition, id: string): Sort | undefined {
  if (Object.hasOwn(rooms, id)) return 'room';
  return Object.hasOwn(things, id) ? (things[id]?.kind ?? 'item') : undefined;
}

export const partOf = (world: WorldDefinition, id: string): readonly ['rooms' | 'things', string] => [
  sortOf(world, id) === 'room' ? 'rooms' : 'things',
  id,
];

export function idsOf(world: WorldDefinition, sort: Sort): string[] {
  const [rooms, things] = [Object.keys(world.rooms), Object.keys(world.things ?? {})];
  if (sort === 'anything') return [...rooms, ...things];
  if (sort === 'room' || sort === 'thing') return sort === 'room' ? rooms : things;
  return things.filter((id) => sortOf(world, id) === sort);
}

/** What an author most likely means: the newest that has the property, or else the newest. */
export function likeliest(world: WorldDefinition, sort: Sort, property?: string): string | undefined {
  const ids = idsOf(world, sort);
  return ids.findLast((id) => world.things?.[id]?.props?.[property ?? '']) ?? ids.at(-1);
}

export function nameOf(world: WorldDefinition, id: string): string {
  const name = valueAt(world, [...partOf(world, id), 'name']);
  return typeof name === 'string' && name ? name : id;
}

/** Each in full, though it may be written as only the id of a room. */
export function exitsOf(world: WorldDefinition, room: string): [key: string, exit: ExitDefinition][] {
  const exits = Object.entries(world.rooms[room]?.exits ?? {});
  return exits.map(([key, exit]) => [key, typeof exit === 'string' ? { to: exit } : exit]);
}

export const exitOf = (world: WorldDefinition, room: string, key: string): ExitDefinition | undefined =>
  exitsOf(world, room).find(([other]) => other === key)?.[1];
