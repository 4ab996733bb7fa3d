// The live map: a picture to click, and the same in words for a keyboard or a screen reader.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boundsOf, minus, plus } from '../../server/protocol/compass.ts';
import { centreOf, type Scale, strokesOf } from '../../server/protocol/drawing.ts';
import { roomSentences, roomsById } from '../../server/protocol/map-text.ts';
import type { Chart, ChartRoom } from '../../server/protocol/state.ts';
import { ArrowMarker, marksOn, passageOf, RoomBox } from '../controls/map-parts.tsx';

const SCALE: Scale = { box: { x: 80, y: 38 }, pitch: { x: 112, y: 72 } };
const BORDER = { x: 68, y: 48 };

interface MapProps {
  /** Absent for somebody who only looks on. */
  readonly walkTo?: (room: string) => void;
  readonly chart: Chart;
  readonly here: string;
}

export function MapPanel(props: MapProps): JSX.Element {
  const [isInWords, setInWords] = useState(false);
  return (
    <section class="map" aria-label="Map">
      <Picture {...props} />
      <details onToggle={(event) => setInWords(event.currentTarget.open)}>
        <summary>The map in words</summary>
        {isInWords && <Words {...props} />}
      </details>
    </section>
  );
}

function Picture({ walkTo, chart, here }: MapProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { least, most } = boundsOf(chart.rooms);
  const corner = minus(centreOf(least, SCALE), BORDER);
  const size = minus(plus(centreOf(most, SCALE), BORDER), corner);
  const focus = minus(centreOf(chart.rooms.find(({ id }) => id === here) ?? least, SCALE), corner);
  const strokes = strokesOf(chart, SCALE);
  const label = `The rooms that ${walkTo ? 'you' : 'they'} have seen`;

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    // An observer reports at once, and again when a phone's sidebar is opened.
    const observer = new ResizeObserver(() =>
      element.scrollTo(focus.x - element.clientWidth / 2, focus.y - element.clientHeight / 2),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [focus.x, focus.y, size.x, size.y]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div ref={frame} class="map-frame" role="img" aria-label={label} tabIndex={0}>
      <svg width={size.x} height={size.y} viewBox={`${corner.x} ${corner.y} ${size.x} ${size.y}`} aria-hidden="true">
        <ArrowMarker />
        {strokes.map(passageOf)}
        {chart.rooms.map((room) => (
          <Room key={room.id} room={room} isHere={room.id === here} walk={() => walkTo?.(room.id)} />
        ))}
        {strokes.map(marksOn)}
      </svg>
    </div>
  );
}

function Room({ room, isHere, walk }: { room: ChartRoom; isHere: boolean; walk: () => void }): JSX.Element {
  const { box } = SCALE;
  const { x, y } = centreOf(room, SCALE);
  const [companion, ...others] = room.players;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the map in words has a button for each room
    <g class={isHere ? 'room here' : 'room'} transform={`translate(${x} ${y})`} onClick={walk}>
      <RoomBox name={room.name} box={box} letters={13} textRef={fitInBox} />
      {companion && (
        <text class="companions" x={4 - box.x / 2} y={box.y / 2 + 8}>
          ● {companion}
          {others.length > 0 && ` +${others.length}`}
        </text>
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

function Words({ walkTo, chart, here }: MapProps): JSX.Element {
  const rooms = roomsById(chart);
  return (
    <ul>
      {chart.rooms.map((room) => (
        <li key={room.id}>
          {walkTo ? (
            <button type="button" class="thing" onClick={() => walkTo(room.id)}>
              <span class="visually-hidden">Walk to </span>
              {room.name}
            </button>
          ) : (
            `${room.name}.`
          )}{' '}
          {roomSentences(room, rooms, walkTo !== undefined && room.id === here)}
        </li>
      ))}
    </ul>
  );
}
