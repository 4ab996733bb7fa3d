// The shape of a world's map, with no names, for its cover.

import type { Cell } from '../protocol/compass.ts';
import type { Cover } from '../protocol/messages.ts';
import type { Exit, Id, World } from '../world/world.ts';
import { layOut } from './layout.ts';
import { allWaysIn } from './ways.ts';

const MOST_ROOMS = 24;
const MOST_EXITS = 10;

/** Of the rooms nearest the start. A room with no way out is a passage to itself. */
export function sketchOf(world: World): Cover['sketch'] {
  const waysFrom = allWaysIn(world);
  const exitsFrom = (id: Id): readonly Exit[] => waysFrom(id).slice(0, MOST_EXITS);
  const ids = new Set([world.start]);
  for (const id of ids) for (const { to } of exitsFrom(id)) if (ids.size < MOST_ROOMS) ids.add(to);
  const rooms = [...ids].map((id) => ({
    id,
    name: '',
    players: [],
    exits: exitsFrom(id).filter(({ to }) => ids.has(to)),
  }));
  const cells = new Map(layOut(rooms).map((cell, index) => [rooms[index]?.id, cell]));
  const pairs = rooms.flatMap(({ id, exits }) =>
    [id, ...exits.map(({ to }) => to)].slice(exits.length > 0 ? 1 : 0).map((to) => [id, to]),
  );
  const once = pairs.filter(
    ([from, to], index) => index === pairs.findIndex((pair) => pair.includes(from ?? '') && pair.includes(to ?? '')),
  );
  return once.map(([from, to]) => {
    const [one, other] = [cells.get(from), cells.get(to)] as [Cell, Cell];
    return [one.x, one.y, other.x, other.y];
  });
}
