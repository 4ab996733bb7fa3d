// Asks before something that cannot be undone.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface QuestionProps {
  readonly question: ComponentChildren;
  /** What the button that goes ahead says. */
  readonly yes: string;
  readonly act: () => unknown;
  readonly close: () => void;
}

export function Question({ question, yes, act, close }: QuestionProps): JSX.Element {
  const cancel = useRef<HTMLButtonElement>(null);
  // The harmless choice has the focus, in case Enter is pressed twice.
  useLayoutEffect(() => cancel.current?.focus(), []);

  /** Escape takes back the question, and leaves a dialog that it is in open. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }

  function goAhead(): void {
    close();
    act();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the key is pressed on its buttons
    <div class="question" onKeyDown={onKeyDown}>
      <p role="alert">{question}</p>
      <div class="choices">
        <button type="button" class="button primary" onClick={goAhead}>
          {yes}
        </button>
        <button ref={cancel} type="button" class="button" onClick={close}>
          Cancel
        </button>
      </div>
    </div>
  );
}

/** A button that shows its question when it is pressed. */
export function Confirm({
  children,
  ...question
}: Omit<QuestionProps, 'close'> & { children: ComponentChildren }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    setAsking(false);
    button.current?.focus();
  }

  return (
    <>
      <button ref={button} type="button" class="link" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {children}
      </button>
      {isAsking && <Question {...question} close={close} />}
    </>
  );
}
