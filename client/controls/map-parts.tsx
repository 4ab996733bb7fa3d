// What the player's map and the author's are both drawn with.
import type { JSX } from 'preact';
import { ARROW_PATH, LOCK_PATH, linesOf, type Point, type Stroke } from '../../server/protocol/drawing.ts';

const LINE_HEIGHT = 13;

export function ArrowMarker(): JSX.Element {
  return (
    <marker id="arrow" orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
      <path d={ARROW_PATH} />
    </marker>
  );
}

export function passageOf({ path, form, exit }: Stroke): JSX.Element {
  return <path key={path} d={path} class={`passage ${form}`} marker-end={exit.oneWay && 'url(#arrow)'} />;
}

export function marksOn({ lock, labels }: Stroke): JSX.Element {
  return (
    <>
      {labels.map(({ x, y, text }) => (
        <text key={`${x} ${y}`} class="way" x={x} y={y}>
          {linesOf(text, 10, 1)}
        </text>
      ))}
      {lock && <path class="lock" d={LOCK_PATH} transform={`translate(${lock.x} ${lock.y})`} />}
    </>
  );
}

interface BoxProps {
  readonly name: string;
  readonly box: Point;
  /** In one line. */
  readonly letters: number;
  readonly textRef?: (text: SVGTextElement | null) => void;
}

/** Centred on the origin. */
export function RoomBox({ name, box, letters, textRef }: BoxProps): JSX.Element {
  const lines = linesOf(name, letters, 2);
  return (
    <>
      <title>{name}</title>
      <rect x={-box.x / 2} y={-box.y / 2} width={box.x} height={box.y} rx="2" />
      {lines.map((line, index) => (
        <text key={line + index} ref={textRef} y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line}
        </text>
      ))}
    </>
  );
}
