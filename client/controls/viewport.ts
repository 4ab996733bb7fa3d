// Moving about a map. It scrolls as any page does, which the browser keeps smooth however many rooms there are.

import type { HTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { minus } from '../../server/protocol/compass.ts';
import type { Point } from '../../server/protocol/drawing.ts';

/** A pointer that moves less than this is tapping. */
export const DRAG_PX = 6;
export const ZOOM_STEP = 1.3;
const [LEAST_ZOOM, MOST_ZOOM] = [0.1, 2.4];
/** Smaller than this, names cannot be read. */
const LEAST_OPENING_ZOOM = 0.7;
const WHEEL_NOTCH = 50;
const MARGIN: Point = { x: 100, y: 70 };

/** The part of the plane that a map takes up, in pixels at its natural size. */
interface Extent {
  readonly corner: Point;
  readonly size: Point;
}

interface Viewport {
  readonly frame: RefObject<HTMLDivElement | null>;
  readonly zoom: number;
  readonly zoomBy: (factor: number) => void;
  readonly fit: () => void;
  /** For the frame: a mouse drags the map, as a finger does by itself, and two fingers or Ctrl and the wheel zoom it. */
  readonly dragging: HTMLAttributes<HTMLDivElement>;
}

/** `focus` is kept in sight. With `fillsUpTo`, the map keeps filling its frame as either grows, until the reader zooms. */
export function useViewport({ corner, size }: Extent, focus: Point | undefined, fillsUpTo?: number): Viewport {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const before = useRef({ corner, zoom });
  const grip = useRef<{ last: Point; distance: number }>(undefined);
  const fingersApart = useRef(0);
  const isZoomChosen = useRef(false);
  const fitting = (): number =>
    Math.min(fillsUpTo ?? 1, (frame.current?.clientWidth ?? 0) / size.x, (frame.current?.clientHeight ?? 0) / size.y);

  function choose(wanted: (now: number) => number): void {
    isZoomChosen.current = true;
    setZoom((now) => Math.min(Math.max(wanted(now), LEAST_ZOOM), MOST_ZOOM));
  }

  function pinch({ touches: [first, second] }: TouchEvent): void {
    const before = fingersApart.current;
    const apart = first && second ? Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) : 0;
    fingersApart.current = apart;
    if (before > 0 && apart > 0) choose((now) => (now * apart) / before);
  }

  useLayoutEffect(() => {
    const open = (): unknown => isZoomChosen.current || setZoom(Math.max(fitting(), LEAST_OPENING_ZOOM));
    open();
    const observer = new ResizeObserver(open);
    if (fillsUpTo && frame.current) observer.observe(frame.current, { box: 'border-box' });
    return () => observer.disconnect();
  }, [fillsUpTo && size.x, fillsUpTo && size.y]);

  // What was in the middle stays there, when the scale changes or the map grows to the north or the west.
  useLayoutEffect(() => {
    const [element, old] = [frame.current, before.current];
    before.current = { corner, zoom };
    if (!element) return;
    const kept = (scroll: number, extent: number, axis: 'x' | 'y'): number =>
      ((scroll + extent / 2) / old.zoom + old.corner[axis] - corner[axis]) * zoom - extent / 2;
    element.scrollTo(
      kept(element.scrollLeft, element.clientWidth, 'x'),
      kept(element.scrollTop, element.clientHeight, 'y'),
    );
  }, [corner.x, corner.y, zoom]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !focus) return undefined;
    const { x, y } = minus(focus, corner);
    const toShow = (at: number, scroll: number, extent: number, margin: number): number =>
      at < scroll + margin || at > scroll + extent - margin ? at - extent / 2 : scroll;
    // An observer reports at once, and again when a phone comes back to the map.
    const observer = new ResizeObserver(() =>
      element.scrollTo(
        toShow(x * zoom, element.scrollLeft, element.clientWidth, MARGIN.x * zoom),
        toShow(y * zoom, element.scrollTop, element.clientHeight, MARGIN.y * zoom),
      ),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [focus?.x, focus?.y, zoom]);

  return {
    frame,
    zoom,
    zoomBy: (factor) => choose((now) => now * factor),
    fit: () => choose(fitting),
    dragging: {
      onTouchStart: pinch,
      onTouchMove: pinch,
      onTouchEnd: pinch,
      onWheel(event) {
        if (!event.ctrlKey) return;
        event.preventDefault();
        choose((now) => now * ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / WHEEL_NOTCH)));
      },
      onPointerDown({ pointerType, button, target, clientX: x, clientY: y }) {
        const isOnMap = pointerType === 'mouse' && button === 0 && target instanceof SVGElement;
        grip.current = isOnMap ? { last: { x, y }, distance: 0 } : undefined;
      },
      onPointerMove({ buttons, pointerId, currentTarget, clientX: x, clientY: y }) {
        if (!grip.current || buttons !== 1) return;
        const step = minus(grip.current.last, { x, y });
        grip.current = { last: { x, y }, distance: grip.current.distance + Math.hypot(step.x, step.y) };
        // The click then goes to the frame, and chooses no room.
        if (grip.current.distance > DRAG_PX) currentTarget.setPointerCapture(pointerId);
        currentTarget.scrollBy(step.x, step.y);
      },
    },
  };
}
