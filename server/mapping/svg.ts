// Draws a whole world as an SVG document, for its author.
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import { boundsOf, minus } from '../protocol/compass.ts';
import {
  ARROW_PATH,
  centreOf,
  LOCK_PATH,
  linesOf,
  type Point,
  type Scale,
  type Stroke,
  strokesOf,
} from '../protocol/drawing.ts';
import type { ChartRoom } from '../protocol/state.ts';
import { appendTo } from '../world/collections.ts';
import type { Id } from '../world/world.ts';
import { chartOfWorld } from './chart.ts';
import { element, type Markup } from './markup.ts';

export interface PlateOptions {
  readonly title: string;
  /** The rooms that a winning player passes through, in order. Empty if no way to win is known. */
  readonly route: readonly Id[];
  /** Set beneath the map. */
  readonly caption: string;
}

const SCALE: Scale = { box: { x: 150, y: 98 }, pitch: { x: 204, y: 148 } };
const BORDER: Point = { x: 140, y: 100 };
const LEAST_WIDTH = 760;
const HEAD_HEIGHT = 70;
const LINE_HEIGHT = 15;
const LINES_IN_A_ROOM = 5;
const CAPTION_LINE_HEIGHT = 20;
const CAPTION_LETTER_WIDTH = 7;
const MOST_CAPTION_LINES = 60;
const PAPER = '#fdfaf2';
const FAINT = '#6b604f';
const RED = '#963418';
const GOLD = '#f4cf7d';
const KEY = 'Heavy border: the start. Arrow: one way. Padlock: locked, hidden or conditional. Dashes: off the compass.';

export function svgOf(game: Game, { title, route, caption }: PlateOptions): string {
  const chart = chartOfWorld(game);
  const strokes = strokesOf(chart, SCALE);
  const { least, most } = boundsOf(chart.rooms);
  const span = centreOf(minus(most, least), SCALE);
  const width = Math.max(LEAST_WIDTH, span.x + 2 * BORDER.x);
  const foot = HEAD_HEIGHT + span.y + 2 * BORDER.y;
  const captionLines = linesOf(caption, Math.floor((width - 80) / CAPTION_LETTER_WIDTH), MOST_CAPTION_LINES);
  const height = foot + (captionLines.length + 1) * CAPTION_LINE_HEIGHT;
  const origin = minus({ x: (width - span.x) / 2, y: HEAD_HEIGHT + BORDER.y }, centreOf(least, SCALE));

  const visits = new Map<Id, number[]>();
  for (const [index, room] of route.entries()) appendTo(visits, room, index + 1);
  const leadsOn = (from?: ChartRoom, to?: ChartRoom): boolean =>
    visits.get(from?.id ?? '')?.some((visit) => route[visit] === to?.id) ?? false;
  const walked = strokes.filter(({ from, to, back }) => leadsOn(from, to) || (back && leadsOn(to, from)));

  const svg = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': 'Charter, Georgia, serif',
      'text-anchor': 'middle',
      fill: '#29231b',
    },
    element('title', {}, title),
    element(
      'marker',
      { id: 'arrow', orient: 'auto', overflow: 'visible' },
      element('path', { d: ARROW_PATH, fill: FAINT }),
    ),
    element('rect', { width, height, fill: PAPER }),
    text(title, { x: width / 2, y: 44 }, { 'font-size': 28 }),
    text(KEY, { x: width / 2, y: HEAD_HEIGHT }, { 'font-size': 13, fill: FAINT }),
    element(
      'g',
      { transform: translation(origin) },
      element(
        'g',
        { id: 'route', fill: 'none', stroke: GOLD, 'stroke-width': 10 },
        ...walked.map(({ path }) => element('path', { d: path })),
      ),
      element('g', { id: 'passages', fill: 'none', stroke: FAINT, 'stroke-width': 1.3 }, ...strokes.map(passage)),
      element('g', { id: 'rooms' }, ...chart.rooms.map((room) => roomBox(game, room, visits.get(room.id)))),
      element('g', { id: 'marks' }, ...strokes.flatMap(marksOn)),
    ),
    ...captionLines.map((line, index) =>
      text(line, { x: 40, y: foot + index * CAPTION_LINE_HEIGHT }, { 'font-size': 14, 'text-anchor': 'start' }),
    ),
  );
  return `${svg.xml}\n`;
}

const translation = ({ x, y }: Point): string => `translate(${x} ${y})`;

function text(words: string, { x, y }: Point, attributes: Readonly<Record<string, string | number>>): Markup {
  return element('text', { x: Math.round(x), y: Math.round(y), ...attributes }, words);
}

function passage({ path, form, exit }: Stroke): Markup {
  return element('path', {
    d: path,
    'stroke-dasharray': form === 'winding' ? '5 3' : undefined,
    'marker-end': exit.oneWay && 'url(#arrow)',
  });
}

function marksOn({ labels, lock }: Stroke): Markup[] {
  const style = { dy: 3, 'font-size': 11, 'font-style': 'italic', fill: FAINT };
  const marks = labels.map((label) => text(linesOf(label.text, 16, 1).join(''), label, style));
  const padlock =
    lock &&
    element('path', {
      class: 'lock',
      d: LOCK_PATH,
      transform: `${translation(lock)} scale(1.4)`,
      fill: PAPER,
      stroke: RED,
      'stroke-width': 1.4,
    });
  return padlock ? [...marks, padlock] : marks;
}

function roomBox(game: Game, room: ChartRoom, visits: readonly number[] = []): Markup {
  const { box } = SCALE;
  const things = thingsIn(game, room.id);
  const nameLines = linesOf(room.name, 19, 2);
  const lines = [...nameLines, ...linesOf(things, 25, LINES_IN_A_ROOM - nameLines.length)];
  const styleOf = (index: number): Record<string, string | number> =>
    index < nameLines.length ? { 'font-size': 13, 'font-weight': 'bold' } : { 'font-size': 11, 'font-style': 'italic' };
  const numbers = linesOf(visits.join(' '), 32, 1);
  return element(
    'g',
    { transform: translation(centreOf(room, SCALE)) },
    element('title', {}, things ? `${room.name}: ${things}` : room.name),
    element('rect', {
      x: -box.x / 2,
      y: -box.y / 2,
      width: box.x,
      height: box.y,
      fill: visits.length > 0 ? '#fcefcf' : '#fff',
      stroke: FAINT,
      'stroke-width': room.id === game.world.start ? 4 : 1,
    }),
    ...lines.map((line, index) =>
      text(line, { x: 0, y: (index - (lines.length - 1) / 2) * LINE_HEIGHT + 8 }, styleOf(index)),
    ),
    ...numbers.map((line) =>
      text(
        line,
        { x: 6 - box.x / 2, y: 13 - box.y / 2 },
        { 'font-size': 11, 'font-weight': 'bold', 'text-anchor': 'start', fill: RED },
      ),
    ),
  );
}

/** "bun, porter (key)". */
function thingsIn(game: Game, place: Id): string {
  const things = game.contents(place).filter((id) => game.kind(id) === 'item' || game.kind(id) === 'character');
  const listed = things.map((thing) => {
    const inside = thingsIn(game, thing);
    return inside ? `${nameOf(game, thing)} (${inside})` : nameOf(game, thing);
  });
  return listed.join(', ');
}
