// A world's cover, like a book's: a colour and an ornament, from its author or else from its title, and its map tooled in gold.

import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { boundsOf, keyOf } from '../../server/protocol/compass.ts';
import type { Cover } from '../../server/protocol/messages.ts';

const [WIDTH, HEIGHT] = [300, 120];
const MAP_AREA = { x: 130, y: 68 };
const LARGEST_PITCH = 26;

/** Repeating tiles, each drawn in a square of 20. */
const ORNAMENTS = [
  'M0 20L20 0M-5 5L5-5M15 25L25 15',
  'M0 10Q5 3 10 10T20 10',
  'M10 2L18 10L10 18L2 10Z',
  'M10 7v6M7 10h6',
  'M0 20A10 10 0 0 1 20 20M-10 10A10 10 0 0 1 10 10A10 10 0 0 1 30 10',
  'M0 0H20M0 10H20M5 0v10M15 10v10',
  'M0 14L10 6L20 14',
];

function hashOf(text: string): number {
  let hash = 2166136261;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 16777619);
  return hash >>> 0;
}

/** The cloth is always dark, so that the title can be read: an author's colour gives its hue and how strong it is. */
function dyeOf(colour: string): { '--hue': number; '--dye': string } {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const saturation = most === least ? 0 : (most - least) / (1 - Math.abs(most + least - 1));
  return { '--hue': Math.round(hue + 360) % 360, '--dye': `${Math.round(saturation * 100)}%` };
}

export function CoverArt({ title, cover }: { title: string; cover: Cover | undefined }): JSX.Element {
  const id = useId();
  const hash = hashOf(title);
  const passages = cover?.sketch ?? [];
  const cells = passages.flatMap(([x1, y1, x2, y2]) => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]);
  const { least, most } = boundsOf(cells.length > 0 ? cells : [{ x: 0, y: 0 }]);
  const pitch = Math.min(LARGEST_PITCH, MAP_AREA.x / (most.x - least.x || 1), MAP_AREA.y / (most.y - least.y || 1));
  const x = (cell: number): number => WIDTH - 16 - MAP_AREA.x / 2 + (cell - (least.x + most.x) / 2) * pitch;
  const y = (cell: number): number => HEIGHT / 2 + (cell - (least.y + most.y) / 2) * pitch;
  const side = Math.max(3, pitch * 0.42);
  const rooms = [...new Map(cells.map((cell) => [keyOf(cell), cell]))];
  return (
    <div
      class="cover"
      style={
        cover?.colour ? dyeOf(cover.colour) : { '--hue': hash % 360, '--dye': `${28 + ((hash >>> 17) % 4) * 14}%` }
      }
    >
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
        <pattern id={id} width="20" height="20" patternUnits="userSpaceOnUse">
          {!cover?.emblem && <path class="ornament" d={ORNAMENTS[(hash >>> 9) % ORNAMENTS.length]} />}
        </pattern>
        <rect width={WIDTH} height={HEIGHT} fill={`url(#${id})`} />
        <path class="ways" d={passages.map(([x1, y1, x2, y2]) => `M${x(x1)} ${y(y1)}L${x(x2)} ${y(y2)}`).join('')} />
        {rooms.map(([key, cell]) => (
          <rect
            key={key}
            class={key === '0,0' ? 'plot start' : 'plot'}
            x={x(cell.x) - side / 2}
            y={y(cell.y) - side / 2}
            width={side}
            height={side}
          />
        ))}
      </svg>
      {cover?.picture && <img src={cover.picture} alt="" loading="lazy" />}
      <h3>
        {cover?.emblem && (
          <span class="emblem" aria-hidden="true">
            {cover.emblem}
          </span>
        )}
        {title}
      </h3>
    </div>
  );
}
