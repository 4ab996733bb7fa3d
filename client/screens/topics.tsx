// What a character can be asked about, each a tap.
import type { JSX } from 'preact';
import type { Commander } from './commander.ts';
import type { Thing } from './things.ts';

export function Topics({
  thing: { name, topics },
  commander,
}: {
  thing: Thing;
  commander: Commander;
}): JSX.Element | null {
  if (!topics) return null;
  return (
    <p class="topics">
      <span aria-hidden="true">Ask about</span>
      {topics.map(({ label, line }) => (
        <button
          key={label}
          type="button"
          class={commander.hasGiven(line) ? 'chip asked' : 'chip action'}
          aria-label={`Ask ${name} about ${label}`}
          onClick={() => commander.act(line)}
        >
          {label}
        </button>
      ))}
    </p>
  );
}
