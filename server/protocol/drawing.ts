// The geometry of a chart drawn in SVG, for the browser's map and the author's alike.
import { type Cell, headingOf, minus, plus, runsTrue, STEPS } from './compass.ts';
import { roomsById } from './map-text.ts';
import type { Chart, ChartExit, ChartRoom } from './state.ts';

/** In pixels. */
export type Point = Cell;

export interface Scale {
  /** The size of a room. */
  readonly box: Point;
  /** From the centre of one cell to the centre of the next. */
  readonly pitch: Point;
}

/** An exit, with its way back if it has one. */
export interface Passage {
  readonly from: ChartRoom;
  readonly exit: ChartExit;
  readonly to?: ChartRoom;
  readonly back?: ChartExit;
}

export interface Stroke extends Passage {
  /** SVG path data, which runs the way of the exit. */
  readonly path: string;
  /** A `winding` passage is one that the grid cannot show as a straight line. */
  readonly form: 'straight' | 'winding' | 'unexplored';
  readonly lock?: Point;
  /** The names of exits that are not points of the compass. */
  readonly labels: readonly (Point & { readonly text: string })[];
}

/** A padlock, centred on the origin. */
export const LOCK_PATH = 'M-4.5-1.5h9v7h-9zM-2.5-1.5v-2a2.5 2.5 0 0 1 5 0v2';
/** An arrowhead for a marker, with its tip at the origin. */
export const ARROW_PATH = 'M0 0l-8 4v-8z';

const STUB_LENGTH = 11;

const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
const spelt = (...points: Point[]): string => points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(' ');

export const centreOf = (cell: Cell, { pitch }: Scale): Point => ({ x: cell.x * pitch.x, y: cell.y * pitch.y });

export function strokesOf(chart: Chart, scale: Scale): Stroke[] {
  const usedSides = new Map(chart.rooms.map((room) => [room, room.exits.map(({ name }) => headingOf(name))]));

  /** A compass exit leaves by its own side. Any other takes the free one that best faces where it is going. */
  function portOf(room: ChartRoom, name: string | undefined, toward: Cell): { at: Point; outward: Point } {
    const used = usedSides.get(room) ?? [];
    const facing = (side: Cell): number => (side.x * toward.x + side.y * toward.y) / lengthOf(side) / lengthOf(toward);
    const merit = (side: Cell): number => facing(side) - (used.includes(side) ? 2 : 0);
    const side = headingOf(name ?? '') ?? STEPS.reduce((best, next) => (merit(next) > merit(best) ? next : best));
    used.push(side);
    const at = plus(centreOf(room, scale), { x: (side.x * scale.box.x) / 2, y: (side.y * scale.box.y) / 2 });
    return { at, outward: times(side, 1 / lengthOf(side)) };
  }

  return passagesOf(chart).map((passage) => {
    const { from, exit, to, back } = passage;
    const toward = to && to !== from ? minus(to, from) : { x: 0.1, y: exit.name === 'down' ? 1 : -1 };
    const start = portOf(from, exit.name, toward);
    const end = to && portOf(to, back?.name, times(toward, to === from ? 1 : -1));
    const labels = [
      { text: exit.name, port: start },
      { text: back?.name, port: end },
    ].flatMap(({ text, port }) => (text && port && !headingOf(text) ? [{ text, ...labelPoint(port, !to) }] : []));
    const isLocked = exit.locked || exit.barred || back?.locked || back?.barred;

    if (!end) {
      const tip = plus(start.at, times(start.outward, STUB_LENGTH));
      return { ...passage, form: 'unexplored', path: `M${spelt(start.at, tip)}`, labels, lock: isLocked && tip };
    }
    const reach = to === from ? 28 : Math.min(70, lengthOf(minus(end.at, start.at)) * 0.4);
    const pulls = [start, end].map(({ at, outward }) =>
      plus(plus(at, times(outward, reach)), swerve(minus(to, from), scale)),
    );
    const middle = times(plus(plus(start.at, end.at), times(pulls.reduce(plus), 3)), 1 / 8);
    return {
      ...passage,
      form: runsTrue(exit.name, from, to) || (back && runsTrue(back.name, to, from)) ? 'straight' : 'winding',
      path: `M${spelt(start.at)}C${spelt(...pulls, end.at)}`,
      labels,
      lock: isLocked && middle,
    };
  });
}

/** A line along a row or a column would pass behind the rooms between, and seem to join them. */
function swerve({ x, y }: Cell, { pitch }: Scale): Point {
  const aside = (along: number, across: number): number =>
    across === 0 && Math.abs(along) > 1 ? Math.sign(along) * 0.65 : 0;
  return { x: aside(y, x) * pitch.x, y: aside(x, y) * pitch.y };
}

/** Beside the line, just outside the room. */
function labelPoint({ at, outward }: { at: Point; outward: Point }, isStub: boolean): Point {
  if (outward.y === 0) return plus(at, { x: outward.x * 14, y: outward.x * -7 });
  return plus(at, {
    x: outward.x === 0 ? outward.y * 17 : outward.x * 18,
    y: outward.y * (isStub && outward.x ? 22 : 9),
  });
}

function passagesOf(chart: Chart): Passage[] {
  const rooms = roomsById(chart);
  const paired = new Set<ChartExit>();
  return chart.rooms.flatMap((from) =>
    from.exits.flatMap((exit) => {
      if (paired.has(exit)) return [];
      paired.add(exit);
      const to = rooms.get(exit.to);
      const waysBack = to === from ? [] : (to?.exits.filter((way) => way.to === from.id && !paired.has(way)) ?? []);
      const back = waysBack.find(({ name }) => !headingOf(name) === !headingOf(exit.name)) ?? waysBack[0];
      if (back) paired.add(back);
      return [{ from, exit, to, back }];
    }),
  );
}

/** Breaks a label into lines, as SVG will not. What does not fit ends in an ellipsis. */
export function linesOf(text: string, letters: number, most: number): string[] {
  // Capitals, and scripts that have no lower case, need more room.
  const width = /\p{Ll}/u.test(text) ? letters : Math.round(letters * 0.75);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, 'gu')) ?? [];
  const kept = lines.slice(0, most).map((line) => line.trimEnd());
  return lines.length > most ? kept.with(-1, `${kept.at(-1)}…`) : kept;
}
