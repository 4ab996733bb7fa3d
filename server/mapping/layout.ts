// Gives each room a cell of a grid. Rooms that the compass joins form a block, which keeps its shape; each block is
// then set down as near as it fits to the room that leads to it.
import { type Cell, climbOf, headingOf, keyOf, minus, plus } from '../protocol/compass.ts';
import type { ChartRoom } from '../protocol/state.ts';
import { appendTo } from '../world/collections.ts';

export type UnplacedRoom = Omit<ChartRoom, 'x' | 'y'>;

/** An exit as seen from either of its ends. */
interface Link {
  readonly to: UnplacedRoom;
  readonly step: Cell;
  /** Whether the step is the exit's own, rather than a preference. */
  readonly isCompass: boolean;
}

type Block = ReadonlyMap<UnplacedRoom, Cell>;

/** One for each of a full game's players. */
const MOST_LAYOUTS_KEPT = 256;

const ORIGIN: Cell = { x: 0, y: 0 };
const EAST: Cell = { x: 1, y: 0 };

/** The first room is at the origin, and earlier rooms have first choice, so adding later ones seldom moves them. */
export function layOut(rooms: readonly UnplacedRoom[]): Cell[] {
  const sheet = new Sheet(linksAmong(rooms));
  for (const room of rooms) sheet.addIsland(room);
  return rooms.map((room) => sheet.cellOf(room));
}

/** The layouts of one world. Most moves show nothing new, and those who play together have mostly seen the same. */
export class Layouts {
  /** By all that a layout depends on, the oldest first. */
  readonly #known = new Map<string, readonly Cell[]>();

  of(rooms: readonly UnplacedRoom[]): readonly Cell[] {
    const key = JSON.stringify(rooms.map(({ id, exits }) => [id, exits.map(({ name, to }) => [name, to])]));
    const cells = this.#known.get(key) ?? layOut(rooms);
    this.#known.set(key, cells);
    const [oldest = key] = this.#known.keys();
    if (this.#known.size > MOST_LAYOUTS_KEPT) this.#known.delete(oldest);
    return cells;
  }
}

/** A room's own exits come before those that lead to it. */
function linksAmong(rooms: readonly UnplacedRoom[]): Map<UnplacedRoom, Link[]> {
  const byId = new Map<string | undefined, UnplacedRoom>(rooms.map((room) => [room.id, room]));
  const exits = rooms.flatMap((from) =>
    from.exits.flatMap(({ name, to: id }) => {
      const to = byId.get(id);
      const heading = headingOf(name);
      const step = heading ?? (climbOf(name) === 0 ? EAST : { x: 0, y: -climbOf(name) });
      return to ? [{ from, to, step, isCompass: heading !== undefined }] : [];
    }),
  );
  const links = new Map<UnplacedRoom, Link[]>();
  for (const exit of exits) appendTo(links, exit.from, exit);
  for (const { from, to, step, isCompass } of exits) {
    appendTo(links, to, { to: from, step: minus(ORIGIN, step), isCompass });
  }
  return links;
}

/** The steps to all the cells at one distance: straight ones first, and of those the most like `preferred`. */
function ring(radius: number, preferred: Cell): Cell[] {
  const steps: Cell[] = [];
  for (let i = -radius; i < radius; i++) {
    steps.push({ x: radius, y: i }, { x: -i, y: radius }, { x: -radius, y: -i }, { x: i, y: -radius });
  }
  const cost = ({ x, y }: Cell): number => Math.hypot(x, y) * 2 - (x * preferred.x + y * preferred.y);
  return steps.sort((a, b) => cost(a) - cost(b));
}

class Sheet {
  readonly #links: ReadonlyMap<UnplacedRoom, readonly Link[]>;
  readonly #cells = new Map<UnplacedRoom, Cell>();
  /** Cells with a room, and those at which a compass exit points: they are kept for what may be found there. */
  readonly #claimed = new Set<string>();
  #eastEdge = 0;

  constructor(links: ReadonlyMap<UnplacedRoom, readonly Link[]>) {
    this.#links = links;
  }

  cellOf(room: UnplacedRoom): Cell {
    return this.#cells.get(room) ?? ORIGIN;
  }

  /** Places a room and all that is joined to it, to the east of whatever is on the sheet. */
  addIsland(first: UnplacedRoom): void {
    if (this.#cells.has(first)) return;
    const block = this.#blockAround(first);
    const westEdge = Math.min(...[...block.values()].map(({ x }) => x));
    this.#setDown(block, this.#cells.size === 0 ? ORIGIN : { x: this.#eastEdge + 2 - westEdge, y: 0 });

    const queue = [...block.keys()];
    for (const room of queue) {
      for (const { to, step } of this.#links.get(room) ?? []) {
        if (this.#cells.has(to)) continue;
        const next = this.#blockAround(to);
        this.#setDown(next, this.#nearestFit(next, this.cellOf(room), step));
        queue.push(...next.keys());
      }
    }
  }

  /** The unplaced rooms that the compass joins to `first`. One whose cell is taken is left for another block. */
  #blockAround(first: UnplacedRoom): Block {
    const block = new Map([[first, ORIGIN]]);
    const taken = new Set([keyOf(ORIGIN)]);
    for (const [room, from] of block) {
      for (const { to, step, isCompass } of this.#links.get(room) ?? []) {
        const cell = plus(from, step);
        if (!isCompass || block.has(to) || this.#cells.has(to) || taken.has(keyOf(cell))) continue;
        block.set(to, cell);
        taken.add(keyOf(cell));
      }
    }
    return block;
  }

  #nearestFit(block: Block, beside: Cell, preferred: Cell): Cell {
    const cells = [...block.values()];
    const fits = (at: Cell): boolean => cells.every((cell) => !this.#claimed.has(keyOf(plus(at, cell))));
    for (let radius = 1; ; radius++) {
      const step = ring(radius, preferred).find((candidate) => fits(plus(beside, candidate)));
      if (step) return plus(beside, step);
    }
  }

  #setDown(block: Block, at: Cell): void {
    for (const [room, offset] of block) {
      const cell = plus(at, offset);
      this.#cells.set(room, cell);
      for (const step of [ORIGIN, ...room.exits.map(({ name }) => headingOf(name) ?? ORIGIN)]) {
        this.#claimed.add(keyOf(plus(cell, step)));
      }
      this.#eastEdge = Math.max(this.#eastEdge, cell.x);
    }
  }
}
