// The author's map, on which rooms are chosen, added and joined, by pointer or by keyboard.

import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, headingOf, minus, plus } from '../../../server/protocol/compass.ts';
import { centreOf, type Point } from '../../../server/protocol/drawing.ts';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { World } from '../../../server/world/world.ts';
import { DRAG_PX, useViewport, ZOOM_STEP } from '../../controls/viewport.ts';
import { addRoom, connect, exitGoing } from '../document/building.ts';
import { exitOf } from '../document/parts.ts';
import type { Workbench } from '../draft/workbench.ts';
import type { TestGame } from '../play/test-game.ts';
import type { Caption } from './captions.ts';
import { Picture } from './picture.tsx';
import { planOf, SCALE, sketchOf } from './plan.ts';

interface MapProps {
  readonly bench: Workbench;
  readonly world: WorldDefinition;
  /** Given for a world that has no forms, as a line on the map otherwise stands for an exit's form. */
  readonly compiled?: World;
  readonly route: TestGame['route'];
  readonly captions: readonly Caption[];
}

const WAYS: Readonly<Record<string, string>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};
const HANDLE_GAP = 17;

const stepOf = (way: string): Cell => headingOf(way) ?? { x: 0, y: 0 };

export function WorldMap({ bench, world, compiled, route, captions }: MapProps): JSX.Element {
  const sketch = useMemo(() => sketchOf(world, compiled), [world, compiled]);
  const plan = useMemo(() => planOf(sketch), [useMemo(() => JSON.stringify(sketch), [sketch])]);
  const { chosen, buildable } = bench;
  const room = chosen[0] === 'rooms' ? plan.rooms.get(chosen[1]) : undefined;
  const centre = room && centreOf(room, SCALE);
  const { frame, zoom, zoomBy, fit, dragging } = useViewport(plan, centre);
  const sheet = useRef<HTMLDivElement>(null);
  const pressedAt = useRef<Point>(undefined);
  /** A click follows the end of a drag. */
  const wasDragged = useRef(false);
  const [dragTip, setDragTip] = useState<Point>();
  const freeWays = Object.values(WAYS).filter((way) => buildable && room && !exitGoing(world, room.id, way));

  /** Towards a room that is there, or else a new one. */
  function dig(way: string, to: string | undefined): void {
    if (!room || !freeWays.includes(way) || to === room.id) return;
    bench.build(
      to === undefined ? addRoom(world, { room: room.id, way }) : { changes: connect(world, room.id, way, to).changes },
    );
    if (to !== undefined) bench.choose(['rooms', room.id, 'exits', way]);
  }

  const neighbour = (way: string): string | undefined => room && plan.roomAt(plus(room, stepOf(way)))?.id;

  function onKeyDown(event: KeyboardEvent): void {
    const way = WAYS[event.key];
    if (event.target !== frame.current || (!way && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!way) return bench.choose(chosen, 'form');
    if (event.shiftKey) return dig(way, neighbour(way));
    const next = room
      ? (exitOf(world, room.id, exitGoing(world, room.id, way) ?? '')?.to ?? neighbour(way))
      : world.start;
    if (next !== undefined && plan.rooms.has(next)) bench.choose(['rooms', next]);
  }

  function onClick({ target }: MouseEvent): void {
    const { room: id, exit } = (target as Element).closest<SVGElement>('[data-room]')?.dataset ?? {};
    if (id === undefined) return;
    if (exit !== undefined) bench.choose(['rooms', id, 'exits', exit], 'form');
    else bench.choose(['rooms', id], id === room?.id && chosen.length === 2 ? 'form' : 'stays');
  }

  function onDrag({ clientX, clientY }: PointerEvent): void {
    const [from, box] = [pressedAt.current, sheet.current?.getBoundingClientRect()];
    if (!from || !box || (!dragTip && Math.hypot(clientX - from.x, clientY - from.y) < DRAG_PX)) return;
    setDragTip(plus(plan.corner, { x: (clientX - box.x) / zoom, y: (clientY - box.y) / zoom }));
  }

  /** With no `way`, it was cancelled. */
  function endDrag(way?: string): void {
    const cell = dragTip && { x: Math.round(dragTip.x / SCALE.pitch.x), y: Math.round(dragTip.y / SCALE.pitch.y) };
    if (way && cell) dig(way, plan.roomAt(cell)?.id);
    wasDragged.current = cell !== undefined;
    pressedAt.current = undefined;
    setDragTip(undefined);
  }

  function handle(way: string): JSX.Element {
    const [step, other] = [stepOf(way), plan.rooms.get(neighbour(way) ?? '')];
    const { x, y } = minus(centre ?? plan.corner, plan.corner);
    const along = (axis: 'x' | 'y'): number => step[axis] * ((SCALE.box[axis] / 2) * zoom + HANDLE_GAP);
    const label = other ? `Join to ${other.name}, to the ${way}` : `Add a room to the ${way}`;
    return (
      <button
        key={way}
        type="button"
        class="handle"
        aria-label={label}
        title={label}
        style={{ left: `${x * zoom + along('x')}px`, top: `${y * zoom + along('y')}px` }}
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          pressedAt.current = { x: clientX, y: clientY };
        }}
        onPointerMove={onDrag}
        onPointerUp={() => endDrag(way)}
        onPointerCancel={() => endDrag()}
        onClick={({ detail }) => (detail === 0 || !wasDragged.current) && dig(way, neighbour(way))}
      >
        +
      </button>
    );
  }

  return (
    <section class="map world-map" aria-label="Map">
      <div
        ref={frame}
        class="map-frame"
        role="application"
        aria-label={room ? `Map, at ${room.name}` : 'Map'}
        aria-describedby="map-help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move about it
        tabIndex={0}
        {...dragging}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <div ref={sheet} class="sheet">
          <Picture {...{ plan, zoom, chosen, route, captions }} band={centre && dragTip && [centre, dragTip]} />
          {chosen.length === 2 && freeWays.map(handle)}
        </div>
      </div>
      <div class="zoom">
        <button type="button" aria-label="Zoom out" data-repeats onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" data-repeats onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button type="button" onClick={fit}>
          Fit
        </button>
      </div>
      <p id="map-help" class="facts">
        {buildable && 'Press a + to add a room, or drag it to another room. Choose a line to lock it. '}
        <span class="for-keyboards">Arrow keys move{buildable && ', and with Shift they dig'}.</span>
      </p>
    </section>
  );
}
