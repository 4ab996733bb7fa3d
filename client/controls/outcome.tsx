// What came of the last thing done. It brings itself into view, as a phone's keyboard may have pushed it out.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function Outcome({ text }: { text: string | undefined }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text) element.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <p ref={element} role="status" class="outcome">
      {text?.trim()}
    </p>
  );
}
