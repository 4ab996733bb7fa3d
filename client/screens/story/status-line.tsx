// A story's status line. Its parts keep their order, and spread over whatever width there is.
import type { JSX } from 'preact';

export function StatusLine({ text }: { text: string }): JSX.Element {
  return (
    <section class="status-line" aria-label="Status line">
      {text.split('\n').map((row, index) => (
        <p key={index}>
          {row
            .trim()
            .split(/ {2,}/)
            .map((part, at) => (
              <span key={at}>{part}</span>
            ))}
        </p>
      ))}
    </section>
  );
}
