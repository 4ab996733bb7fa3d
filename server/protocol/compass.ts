// Which way an exit points on a chart, for all that lay one out or draw one.

/** A cell of a chart, or the step from one cell to another. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

const POINTS = [
  ['north', 'n', { x: 0, y: -1 }],
  ['east', 'e', { x: 1, y: 0 }],
  ['south', 's', { x: 0, y: 1 }],
  ['west', 'w', { x: -1, y: 0 }],
  ['northeast', 'ne', { x: 1, y: -1 }],
  ['southeast', 'se', { x: 1, y: 1 }],
  ['southwest', 'sw', { x: -1, y: 1 }],
  ['northwest', 'nw', { x: -1, y: -1 }],
] as const;

const HEADINGS: ReadonlyMap<string, Cell> = new Map(
  POINTS.flatMap(([long, short, step]) => [long, short].map((name) => [name, step])),
);

/** The eight steps. `headingOf` returns these very objects. */
export const STEPS: readonly Cell[] = POINTS.map(([, , step]) => step);

/** The step that an exit takes, if its name is a point of the compass: "northeast", "North-East" or "NE". */
export function headingOf(exitName: string): Cell | undefined {
  return HEADINGS.get(exitName) ?? HEADINGS.get(exitName.toLowerCase().replace(/[ _-]/g, ''));
}

export const plus = (cell: Cell, step: Cell): Cell => ({ x: cell.x + step.x, y: cell.y + step.y });

export const minus = (cell: Cell, other: Cell): Cell => ({ x: cell.x - other.x, y: cell.y - other.y });

export const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

/** Whether an exit is a point of the compass, and leads to the very cell at which it points. */
export function runsTrue(exitName: string, from: Cell, to: Cell): boolean {
  const heading = headingOf(exitName);
  return heading !== undefined && from.x + heading.x === to.x && from.y + heading.y === to.y;
}

/** The corners of the smallest rectangle that holds these cells. */
export function boundsOf(cells: readonly Cell[]): { readonly least: Cell; readonly most: Cell } {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  return { least: { x: Math.min(...xs), y: Math.min(...ys) }, most: { x: Math.max(...xs), y: Math.max(...ys) } };
}

/** How many floors an exit goes up: 1, -1 for one that goes down, or 0. */
export function climbOf(exitName: string): number {
  const name = exitName.toLowerCase();
  return Number(/^(?:u|up|upstairs)$/.test(name)) - Number(/^(?:d|down|downstairs)$/.test(name));
}
