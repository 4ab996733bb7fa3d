// A line on standard error that is rewritten as work goes on. Only a terminal sees it.
import { plainLine } from '../world/text.ts';

const INTERVAL_MS = 200;

export function progressLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  let shownAt = performance.now();
  let isShown = false;
  const clear = (): void => {
    if (isShown) stderr.write('\r\x1b[K');
  };
  return {
    clear,
    show(text) {
      if (!stderr.isTTY || performance.now() - shownAt < INTERVAL_MS) return;
      clear();
      stderr.write(plainLine(text).slice(0, stderr.columns ? stderr.columns - 1 : undefined));
      shownAt = performance.now();
      isShown = true;
    },
  };
}
