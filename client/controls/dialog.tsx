// A dialog. The browser's own element keeps the focus in it, and closes it on Escape.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Outcome } from './outcome.tsx';

interface Contents {
  readonly title: string;
  /** What came of the last thing done on it. */
  readonly outcome?: string;
  readonly close: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, outcome, close, children }: Contents): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap on the backdrop does what Escape does
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby="dialog-title"
      // The event comes a frame late, by when another dialog may have taken this one's place.
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
    >
      <div class="dialog-top">
        {/* It takes the focus. A field would raise a phone's keyboard, and Close would be pressed by one who was typing. */}
        <h2 id="dialog-title" tabIndex={-1} autofocus>
          {title}
        </h2>
        <button type="button" class="link" onClick={() => dialog.current?.close()}>
          Close
        </button>
        <Outcome text={outcome} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
