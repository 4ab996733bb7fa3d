// What a phone needs: room for its keyboard, one act for a double tap, and a Back button that stays on the page.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** As in the styles, which the build rewrites in this older form for Safari before 16.4. */
const NARROW = 'not all and (min-width: 52rem)';
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

/** Safari lays its keyboard over the page instead of shrinking it, which would cover the command line. */
export function fitAboveKeyboard(): void {
  const viewport = visualViewport;
  viewport?.addEventListener('resize', () => {
    if (viewport.scale > 1) return;
    document.documentElement.style.setProperty('--visible-height', `${viewport.height}px`);
    scrollTo(0, 0);
  });
}

/** By its second tap there may be something else under the finger, so it is the place that counts, not the button. */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | undefined;
  function judge(tap: MouseEvent): void {
    const isByKeyboard = tap.detail === 0;
    if (isByKeyboard || !(tap.target instanceof Element)) return;
    const isSecond =
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PX;
    const acts =
      tap.target.closest('button, .room, .name, dialog:modal') && !tap.target.closest('label, input, [data-repeats]');
    if (isSecond) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (acts && tap.type === 'click') last = tap;
  }
  // The press would take the focus from wherever the first tap put it.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, judge, { capture: true });
}

export function useIsNarrow(): boolean {
  const [isNarrow, setNarrow] = useState(() => matchMedia(NARROW).matches);
  useLayoutEffect(() => {
    const query = matchMedia(NARROW);
    query.onchange = () => setNarrow(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return isNarrow;
}

/** While there is a `goBack`, the browser's Back does that instead of leaving. One spare entry in its history sees to it. */
export function useBackButton(goBack: (() => unknown) | undefined): void {
  const latest = useRef(goBack);
  const [presses, setPresses] = useState(0);
  latest.current = goBack;

  useLayoutEffect(() => {
    if (goBack && history.state !== 'spare') history.pushState('spare', '');
  }, [goBack !== undefined, presses]);

  useLayoutEffect(() => {
    async function onBack(): Promise<void> {
      if (history.state === 'spare') return;
      if (!latest.current) return history.back();
      await latest.current();
      setPresses((count) => count + 1);
    }
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, []);
}
