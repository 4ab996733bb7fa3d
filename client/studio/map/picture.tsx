// The drawing of the author's map. The rooms are drawn once for each plan, and only the marks on them change after.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { centreOf, type Point } from '../../../server/protocol/drawing.ts';
import type { ChartRoom } from '../../../server/protocol/state.ts';
import { ArrowMarker, marksOn, passageOf, RoomBox } from '../../controls/map-parts.tsx';
import type { Part } from '../document/parts.ts';
import type { TestGame } from '../play/test-game.ts';
import type { Caption } from './captions.ts';
import { type Plan, SCALE } from './plan.ts';

interface PictureProps {
  readonly plan: Plan;
  readonly zoom: number;
  readonly chosen: Part;
  readonly route: TestGame['route'];
  readonly captions: readonly Caption[];
  /** An exit that is being dragged. */
  readonly band?: readonly [Point, Point];
}

const [SIDE, TOP] = [SCALE.box.x / 2, SCALE.box.y / 2];
const CORNERS: Record<Caption['kind'], Point> = {
  start: { x: -SIDE, y: -TOP - 8 },
  flaw: { x: SIDE, y: -TOP - 8 },
  testers: { x: -SIDE, y: TOP + 9 },
  trouble: { x: SIDE, y: TOP + 9 },
};

const placed = (room: ChartRoom): string => {
  const { x, y } = centreOf(room, SCALE);
  return `translate(${x} ${y})`;
};

export function Picture({ plan, zoom, chosen, route, captions, band }: PictureProps): JSX.Element {
  const { corner, size, rooms, strokes } = plan;
  const drawing = useMemo(() => <Drawing plan={plan} />, [plan]);
  const trail = useMemo(() => <Trail plan={plan} route={route} />, [plan, route]);
  const [list, id, , key] = chosen;
  const room = list === 'rooms' && key === undefined ? rooms.get(id) : undefined;
  const isChosen = ({ from, to, back, ...stroke }: Plan['strokes'][number]): boolean =>
    (from.id === id && stroke.key === key) || (to?.id === id && back?.name === key);
  const passage = key === undefined ? undefined : strokes.find(isChosen);
  return (
    <svg
      width={size.x * zoom}
      height={size.y * zoom}
      viewBox={`${corner.x} ${corner.y} ${size.x} ${size.y}`}
      aria-hidden="true"
    >
      <ArrowMarker />
      {trail}
      {passage && <path class="chosen" d={passage.path} />}
      {drawing}
      {room && (
        <rect class="chosen" transform={placed(room)} x={-SIDE} y={-TOP} width={2 * SIDE} height={2 * TOP} rx="2" />
      )}
      {captions.map(({ room: at, kind, text }) => {
        const beside = rooms.get(at);
        return (
          beside && (
            <text key={`${kind} ${at}`} class={`caption ${kind}`} transform={placed(beside)} {...CORNERS[kind]}>
              {text}
            </text>
          )
        );
      })}
      {band && <line class="band" x1={band[0].x} y1={band[0].y} x2={band[1].x} y2={band[1].y} />}
    </svg>
  );
}

function Drawing({ plan: { rooms, strokes } }: { plan: Plan }): JSX.Element {
  return (
    <g>
      {strokes.map((stroke) => (
        <g key={`${stroke.from.id} ${stroke.key}`} class="exit" data-room={stroke.from.id} data-exit={stroke.key}>
          <path class="reach" d={stroke.path} />
          {passageOf(stroke)}
          {marksOn(stroke)}
        </g>
      ))}
      {[...rooms.values()].map((room) => (
        <g key={room.id} class="room" data-room={room.id} transform={placed(room)}>
          <RoomBox name={room.name} box={SCALE.box} letters={14} />
        </g>
      ))}
    </g>
  );
}

/** The way that a win takes. */
function Trail({ plan: { rooms, strokes }, route }: Pick<PictureProps, 'plan' | 'route'>): JSX.Element {
  const walked = new Set(route.flatMap(({ from, to }) => [`${from}\n${to}`, `${to}\n${from}`]));
  const visited = [...new Set(route.map(({ to }) => to))].flatMap((id) => rooms.get(id) ?? []);
  return (
    <g class="trail">
      {strokes.map(({ from, to, path }) => walked.has(`${from.id}\n${to?.id}`) && <path key={path} d={path} />)}
      {visited.map((room) => (
        <rect key={room.id} transform={placed(room)} x={-SIDE} y={-TOP} width={2 * SIDE} height={2 * TOP} rx="2" />
      ))}
    </g>
  );
}
