// The map as a picture: rooms on their floors, the passages between them, who is where, and what was left lying.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { boundsOf, climbOf, minus, plus } from '../../server/protocol/compass.ts';
import type { Scale } from '../../server/protocol/drawing.ts';
import { centreOf, linesOf, strokesOf } from '../../server/protocol/drawing.ts';
import { roomsById } from '../../server/protocol/map-text.ts';
import type { Chart, ChartRoom } from '../../server/protocol/state.ts';
import { ArrowMarker, marksOn, passageOf, RoomBox } from '../controls/map-parts.tsx';
import { useViewport, ZOOM_STEP } from '../controls/viewport.ts';
import { firstStep } from '../session/route.ts';
import type { Transcript } from '../session/view.ts';
import { shown } from '../text/names.ts';
import { floorName, floorsOf } from './floors.ts';

const SCALE: Scale = { box: { x: 80, y: 42 }, pitch: { x: 108, y: 74 } };
const BORDER = { x: 64, y: 48 };
const LARGEST_UNASKED = 1.35;
const MOST_MARKS = 3;

export interface MapProps {
  /** Absent for somebody who only looks on. */
  readonly walkTo?: (room: string) => void;
  readonly chart: Chart;
  readonly here: string;
  readonly lying?: Transcript['lying'];
  /** The rooms that a story went through, in order. */
  readonly route?: readonly string[];
}

export function MapPicture({ walkTo, chart, here, lying = {}, route }: MapProps): JSX.Element {
  const { least, most } = boundsOf(chart.rooms);
  const corner = minus(centreOf(least, SCALE), BORDER);
  const size = minus(plus(centreOf(most, SCALE), BORDER), corner);
  const focus = centreOf(chart.rooms.find(({ id }) => id === here) ?? least, SCALE);
  const { frame, zoom, zoomBy, fit, dragging } = useViewport({ corner, size }, focus, LARGEST_UNASKED);
  const strokes = useMemo(() => strokesOf(chart, SCALE), [chart]);
  const floors = useMemo(() => floorsOf(chart), [chart]);
  useLayoutEffect(() => void (route && requestAnimationFrame(fit)), []);

  const tool = (label: string, sign: string, act: () => void): JSX.Element => (
    <button type="button" aria-label={label} title={label} data-repeats onClick={act}>
      {sign}
    </button>
  );
  return (
    <div class="map-picture">
      <div
        ref={frame}
        class="map-frame"
        role="img"
        aria-label={`The rooms that ${walkTo || route ? 'you' : 'they'} have seen`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        {...dragging}
      >
        <svg
          width={size.x * zoom}
          height={size.y * zoom}
          viewBox={`${corner.x} ${corner.y} ${size.x} ${size.y}`}
          aria-hidden="true"
        >
          <ArrowMarker />
          <Floors chart={chart} floors={floors} />
          {strokes.map(
            ({ path, form, exit }) =>
              form !== 'unexplored' && (
                <path key={path} d={path} class={climbOf(exit.name) ? 'corridor stairs' : 'corridor'} />
              ),
          )}
          {strokes.map(passageOf)}
          {route && <polyline class="route" pathLength={1} points={pointsAlong(chart, route)} />}
          {chart.rooms.map((room) => (
            <Room
              key={room.id}
              room={room}
              isHere={room.id === here}
              things={lying[room.id] ?? []}
              walk={() => walkTo?.(room.id)}
            />
          ))}
          {strokes.map((stroke) =>
            marksOn(stroke.to && climbOf(stroke.exit.name) ? { ...stroke, labels: [] } : stroke),
          )}
        </svg>
      </div>
      <div class="map-tools">
        {tool('Zoom in', '+', () => zoomBy(ZOOM_STEP))}
        {tool('Zoom out', '−', () => zoomBy(1 / ZOOM_STEP))}
        {tool('Fit the whole map', 'fit', fit)}
      </div>
    </div>
  );
}

/** Each floor is a wash of colour under its rooms, named at its first. A map with one floor needs no name. */
function Floors({ chart, floors }: { chart: Chart; floors: ReadonlyMap<string, number> }): JSX.Element {
  const { pitch } = SCALE;
  const levels = [...new Set(floors.values())];
  return (
    <>
      {levels.map((level) => {
        const rooms = chart.rooms.filter(({ id }) => floors.get(id) === level).sort((a, b) => a.y - b.y || a.x - b.x);
        const corners = rooms.map((room) => minus(centreOf(room, SCALE), { x: pitch.x / 2 + 1, y: pitch.y / 2 + 1 }));
        return (
          <g key={level} class="floor" data-climb={Math.sign(level)} data-odd={level % 2 !== 0}>
            {corners.map(({ x, y }) => (
              <rect key={`${x} ${y}`} x={x} y={y} width={pitch.x + 2} height={pitch.y + 2} />
            ))}
            {levels.length > 1 && corners[0] && (
              <text x={corners[0].x + 5} y={corners[0].y + 9}>
                {floorName(level)}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}

function pointsAlong(chart: Chart, stops: readonly string[]): string {
  const rooms = roomsById(chart);
  const walked: string[] = [];
  for (const stop of stops.filter((id) => rooms.has(id))) {
    for (let at = walked.at(-1); at !== stop; walked.push(at)) at = (at && firstStep(chart, at, stop)?.to) || stop;
  }
  const centres = walked.map((id) => centreOf(rooms.get(id) as ChartRoom, SCALE));
  return centres.map(({ x, y }) => `${x},${y}`).join(' ');
}

interface RoomProps {
  readonly room: ChartRoom;
  readonly isHere: boolean;
  readonly things: readonly string[];
  readonly walk: () => void;
}

function Room({ room, isHere, things, walk }: RoomProps): JSX.Element {
  const { box } = SCALE;
  const { x, y } = centreOf(room, SCALE);
  const [companion, ...others] = room.players;
  const [thing, ...more] = things;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the map in words has a button for each room
    <g class={isHere ? 'room here' : 'room'} transform={`translate(${x} ${y})`} onClick={walk}>
      <RoomBox name={shown(room.name)} box={box} letters={13} textRef={fitInBox} />
      {thing && (
        <g class="lying">
          <title>{things.join(', ')}</title>
          <text x={-box.x / 2} y={box.y / 2 + 7}>
            {'◆'.repeat(Math.min(MOST_MARKS, 1 + more.length))} {linesOf(shown(thing), 14, 1)}
          </text>
        </g>
      )}
      {companion && (
        <g class="companions">
          <text x={box.x / 2 + 4} y={-box.y / 2 - 2}>
            ● {companion}
            {others.length > 0 && ` +${others.length}`}
          </text>
        </g>
      )}
    </g>
  );
}

/** Lines are broken by counting letters, and some letters are wide. */
function fitInBox(text: SVGTextElement | null): void {
  const width = SCALE.box.x - 6;
  if (!text || text.getComputedTextLength() <= width) return;
  text.setAttribute('textLength', `${width}`);
  text.setAttribute('lengthAdjust', 'spacingAndGlyphs');
}
