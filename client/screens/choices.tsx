// What the player may say next in a conversation, as buttons.
import type { JSX } from 'preact';
import type { State } from '../../server/protocol/state.ts';

interface ChoicesProps {
  readonly choices: State['choices'];
  readonly pick: (command: string) => void;
}

export function Choices({ choices, pick }: ChoicesProps): JSX.Element | null {
  if (!choices) return null;
  return (
    <ol class="replies" aria-label="What you could say">
      {choices.map(({ text, command }) => (
        // Keyed by its number, so that the keyboard's focus stays put as one menu follows another.
        <li key={command}>
          <button type="button" class="chip action" onClick={() => pick(command)}>
            <b aria-hidden="true">{command}</b> {text}
          </button>
        </li>
      ))}
    </ol>
  );
}
