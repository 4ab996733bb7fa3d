// A world's map as its author sees it. It is made from the definition, so it shows one that has mistakes in it too.
import { layOut } from '../../../server/mapping/layout.ts';
import { allWaysIn, isRuleWay, labelOf } from '../../../server/mapping/ways.ts';
import { boundsOf, type Cell, keyOf, minus, plus } from '../../../server/protocol/compass.ts';
import { centreOf, type Point, type Scale, type Stroke, strokesOf } from '../../../server/protocol/drawing.ts';
import type { ChartExit, ChartRoom } from '../../../server/protocol/state.ts';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { Exit, World } from '../../../server/world/world.ts';
import { exitsOf, nameOf } from '../document/parts.ts';

export const SCALE: Scale = { box: { x: 104, y: 46 }, pitch: { x: 164, y: 104 } };
/** Room for the handles of a room at the edge. */
const BORDER: Point = { x: 110, y: 76 };

type KeyedExit = ChartExit & { readonly key: string };

export interface Sketch {
  readonly id: string;
  readonly name: string;
  readonly exits: readonly KeyedExit[];
}

export interface Plan {
  readonly rooms: ReadonlyMap<string, ChartRoom>;
  readonly roomAt: (cell: Cell) => ChartRoom | undefined;
  /** Each with the key of its exit. */
  readonly strokes: readonly (Stroke & { readonly key: string })[];
  readonly corner: Point;
  readonly size: Point;
}

/** All that the map depends on, with the first room first. Given `compiled`, it has the ways that rules make too. */
export function sketchOf(world: WorldDefinition, compiled?: World): Sketch[] {
  const isRoom = (id: string): boolean => Object.hasOwn(world.rooms, id);
  const waysFrom = compiled && allWaysIn(compiled);
  const byRules = (id: string): Exit[] => waysFrom?.(id).filter(isRuleWay) ?? [];
  const leads = (from: string, to: string): boolean =>
    exitsOf(world, from).some(([, exit]) => exit.to === to) || byRules(from).some((way) => way.to === to);
  return [...new Set([world.start, ...Object.keys(world.rooms)])].filter(isRoom).map((id) => ({
    id,
    name: nameOf(world, id),
    exits: [
      ...exitsOf(world, id).map(([key, { name = key, to, door, keys, if: condition }]) => ({
        key,
        name,
        to,
        locked: keys?.length || condition || world.things?.[door ?? '']?.props?.locked,
      })),
      ...byRules(id).map((way) => ({ key: way.name, name: labelOf(way), to: way.to, locked: way.condition })),
    ].map(({ key, name, to, locked }) => ({
      key,
      name,
      to: isRoom(to) ? to : undefined,
      locked: Boolean(locked) || undefined,
      oneWay: (isRoom(to) && !leads(to, id)) || undefined,
    })),
  }));
}

export function planOf(sketch: readonly Sketch[]): Plan {
  const unplaced = sketch.map((room) => ({ ...room, players: [] }));
  const cells = layOut(unplaced);
  const rooms = unplaced.map((room, index): ChartRoom => ({ ...room, x: 0, y: 0, ...cells[index] }));
  const byCell = new Map(rooms.map((room) => [keyOf(room), room]));
  const { least, most } = boundsOf([{ x: 0, y: 0 }, ...cells]);
  const corner = minus(centreOf(least, SCALE), BORDER);
  return {
    rooms: new Map(rooms.map((room) => [room.id, room])),
    roomAt: (cell) => byCell.get(keyOf(cell)),
    strokes: strokesOf({ rooms }, SCALE).map((stroke) => ({ ...stroke, key: (stroke.exit as KeyedExit).key })),
    corner,
    size: minus(plus(centreOf(most, SCALE), BORDER), corner),
  };
}
