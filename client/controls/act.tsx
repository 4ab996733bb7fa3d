// A button whose act takes time.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface ActProps {
  readonly act: () => Promise<unknown>;
  readonly look?: 'link' | 'button' | 'button primary';
  /** What it is done to, for a screen reader, where a list has many such buttons. */
  readonly on?: string;
  readonly children: string;
}

/** It cannot be pressed again until its act has finished. */
export function Act({ act, look = 'link', on, children }: ActProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  function press(): void {
    if (isBusy) return;
    setBusy(true);
    void act().finally(() => setBusy(false));
  }
  return (
    <button type="button" class={look} aria-busy={isBusy} aria-label={on && `${children}: ${on}`} onClick={press}>
      {children}
    </button>
  );
}
