// A loose sheet laid over the page. The browser's own dialog keeps the focus in it, and closes it on Escape.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewProps } from './props.ts';

export type SheetName = 'invite' | 'saves' | 'account';

export interface SheetProps extends ViewProps {
  readonly close: () => void;
}

interface Contents {
  readonly title: string;
  /** What came of the last thing done on it. */
  readonly outcome?: string;
  readonly close: () => void;
  readonly children: ComponentChildren;
}

export function Sheet({ title, outcome, close, children }: Contents): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby="sheet-title" onClose={close}>
      <h2 id="sheet-title">{title}</h2>
      {/* The first control gets the focus, and a field would raise a phone's keyboard. */}
      <button type="button" class="link close" onClick={() => dialog.current?.close()}>
        Close
      </button>
      {children}
      <p role="status" class="outcome">
        {outcome}
      </p>
    </dialog>
  );
}
