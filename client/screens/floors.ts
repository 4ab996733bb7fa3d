// Works out which floor each room of a chart is on, from the exits that go up and down.
import { climbOf } from '../../server/protocol/compass.ts';
import type { Chart } from '../../server/protocol/state.ts';

/** The first room's floor is 0. Where two ways disagree, as on a hill, the first that is found stands. */
export function floorsOf({ rooms }: Chart): Map<string, number> {
  const links = rooms.flatMap(({ id, exits }) =>
    exits.flatMap(({ name, to }) =>
      to === undefined
        ? []
        : [
            { from: id, to, climb: climbOf(name) },
            { from: to, to: id, climb: -climbOf(name) },
          ],
    ),
  );
  const floors = new Map<string, number>();
  for (const { id } of rooms) {
    if (floors.has(id)) continue;
    const island = new Map([[id, 0]]);
    for (const [room, floor] of island) {
      floors.set(room, floor);
      for (const { from, to, climb } of links) if (from === room && !island.has(to)) island.set(to, floor + climb);
    }
  }
  return floors;
}

export function floorName(floor: number): string {
  return floor === 0 ? 'Ground' : `${Math.abs(floor)} ${floor > 0 ? 'up' : 'down'}`;
}
