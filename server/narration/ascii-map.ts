// Draws the part of a chart around one room in ASCII, within 80 columns.
import stringWidth from 'string-width';
import { boundsOf, type Cell, headingOf, keyOf, minus, plus, runsTrue } from '../protocol/compass.ts';
import type { RoomsById } from '../protocol/map-text.ts';
import type { ChartExit, ChartRoom } from '../protocol/state.ts';
import { plainLine } from '../world/text.ts';

export interface AsciiMap {
  readonly lines: readonly string[];
  readonly shown: readonly ChartRoom[];
  /** The exits about which the drawing tells everything. */
  readonly drawn: ReadonlySet<ChartExit>;
}

const LINE_WIDTH = 79;
const GAP_WIDTH = 3;
const MOST_COLUMNS = 5;
const MOST_ROWS = 9;

/** The drawing's own grid has a room at each even cell, and the gaps between rooms at the odd ones. */
const slotOf = (room: Cell, step: Cell = { x: 0, y: 0 }): string => keyOf(plus(plus(room, room), step));

export function asciiMapOf(rooms: RoomsById, here: ChartRoom): AsciiMap {
  const shown = roomsAround([...rooms.values()], here);
  const { least, most } = boundsOf(shown);
  const { marks, drawn } = markExits(shown, rooms);
  const columns = most.x - least.x + 1;
  // The gaps at the two edges hold a single mark each.
  const widest = Math.floor((LINE_WIDTH - 2 - GAP_WIDTH * (columns - 1)) / columns);
  const labels = shown.map((room) => ({ room, text: labelOf(room, room === here) }));
  const width = Math.min(widest, Math.max(...labels.map(({ text }) => stringWidth(text))) + 2);
  for (const { room, text } of labels) marks.set(slotOf(room), `[${centred(clipped(text, width - 2), width - 2)}]`);

  const lines: string[] = [];
  for (let y = least.y * 2 - 1; y <= most.y * 2 + 1; y++) {
    let line = '';
    for (let x = least.x * 2 - 1; x <= most.x * 2 + 1; x++) {
      const mark = marks.get(keyOf({ x, y })) ?? ' ';
      if (x < least.x * 2 || x > most.x * 2) line += mark.charAt(mark.length >> 1);
      else line += centred(mark, x % 2 === 0 ? width : GAP_WIDTH);
    }
    lines.push(line.trimEnd());
  }
  return { lines: lines.filter((line, index) => line || (index > 0 && index < lines.length - 1)), shown, drawn };
}

function roomsAround(rooms: readonly ChartRoom[], here: Cell): ChartRoom[] {
  const { least, most } = boundsOf(rooms);
  const isNear = (room: Cell, axis: keyof Cell, size: number): boolean => {
    const first = Math.max(least[axis], Math.min(here[axis] - (size >> 1), most[axis] - size + 1));
    return room[axis] >= first && room[axis] < first + size;
  };
  return rooms.filter((room) => isNear(room, 'x', MOST_COLUMNS) && isNear(room, 'y', MOST_ROWS));
}

/** Passages have the first claim on a gap, then unexplored exits, and then exits that only happen to lead next door. */
function markExits(shown: ChartRoom[], rooms: RoomsById): { marks: Map<string, string>; drawn: Set<ChartExit> } {
  const marks = new Map<string, string>();
  const drawn = new Set<ChartExit>();
  const exits = shown.flatMap((room) => room.exits.map((exit) => ({ room, exit, beyond: rooms.get(exit.to) })));
  for (const { room, exit, beyond } of exits) {
    if (!beyond || !runsTrue(exit.name, room, beyond)) continue;
    const step = minus(beyond, room);
    const slot = slotOf(room, step);
    const mark = passageMark(exit, step, marks.get(slot));
    marks.set(slot, mark);
    const showsAll = !exit.oneWay || (/[<>^v]/.test(mark) && shown.includes(beyond));
    if (showsAll) drawn.add(exit);
  }
  for (const { room, exit, beyond } of exits) {
    const heading = headingOf(exit.name);
    if (beyond || !heading || marks.has(slotOf(room, heading))) continue;
    marks.set(slotOf(room, heading), exit.locked ? '#' : '?');
    drawn.add(exit);
  }
  for (const { room, beyond = room } of exits) {
    const step = minus(beyond, room);
    if (Math.max(Math.abs(step.x), Math.abs(step.y)) !== 1 || marks.has(slotOf(room, step))) continue;
    marks.set(slotOf(room, step), step.y === 0 ? '...' : step.x === 0 ? ':' : '.');
  }
  return { marks, drawn };
}

/** `earlier` is the mark of the way back, or of a diagonal that crosses this one. */
function passageMark({ locked, oneWay }: ChartExit, { x, y }: Cell, earlier = ''): string {
  const isLocked = locked || earlier.includes('#');
  if (y === 0) return `${oneWay && x < 0 ? '<' : '-'}${isLocked ? '#' : '-'}${oneWay && x > 0 ? '>' : '-'}`;
  if (isLocked) return '#';
  if (x === 0) return oneWay ? (y < 0 ? '^' : 'v') : '|';
  const slope = x === y ? '\\' : '/';
  return earlier && earlier !== slope ? 'X' : slope;
}

function labelOf({ name, players }: ChartRoom, isHere: boolean): string {
  return `${isHere ? '@' : ''}${players.length > 0 ? '+' : ''}${plainLine(name)}`;
}

function clipped(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const characters = [...text].slice(0, width - 1);
  while (stringWidth(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}~`;
}

function centred(text: string, width: number): string {
  const spare = width - stringWidth(text);
  return ' '.repeat(spare >> 1) + text + ' '.repeat(spare - (spare >> 1));
}
