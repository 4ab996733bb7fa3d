// The notices that stand above the command line until they are dealt with.
import type { ComponentChildren, JSX } from 'preact';
import type { GameProps, ViewProps } from '../session/props.ts';

const ENDINGS = { won: 'The story is won.', lost: 'You have lost.', ended: 'The end.' };

interface NoticeProps {
  readonly role: 'alert' | 'status';
  /** Buttons, by their labels. */
  readonly choices: Readonly<Record<string, (() => void) | false | null>>;
  readonly children: ComponentChildren;
}

function Notice({ role, choices, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice-bar">
      <p role={role}>{children}</p>
      {Object.entries(choices).map(
        ([label, act]) =>
          act && (
            <button key={label} type="button" class="button" onClick={act}>
              {label}
            </button>
          ),
      )}
    </div>
  );
}

export function Alert({ session, view: { alert, state, status } }: ViewProps): JSX.Element | null {
  if (!alert || status !== 'connected') return null;
  const choices = {
    'Go to the lobby': state && (() => session.travel('/leave')),
    Dismiss: () => session.dismissAlert(),
  };
  return (
    <Notice role="alert" choices={choices}>
      {alert}
    </Notice>
  );
}

/** After these the client must not come back by itself, so it offers to. */
export function Interruption({ session, view: { status, alert } }: ViewProps): JSX.Element | null {
  if (status !== 'replaced' && status !== 'removed' && status !== 'limit') return null;
  const isReplaced = status === 'replaced';
  return (
    <Notice role="alert" choices={{ [isReplaced ? 'Play here' : 'Reconnect']: () => session.resume() }}>
      {isReplaced ? 'You are now playing in another tab, or on another device.' : alert || 'The server hung up.'}
    </Notice>
  );
}

export function Ending({ session, state, openSaves }: GameProps & { openSaves: () => void }): JSX.Element | null {
  if (state.status === 'playing') return null;
  const hasFallen = state.status !== 'won';
  const choices = {
    Respawn: hasFallen && (() => session.run('/respawn')),
    'Restore a save': hasFallen && openSaves,
    'Play again': () => session.travel(`/new ${state.world}`),
  };
  return (
    <Notice role="status" choices={choices}>
      <strong>{ENDINGS[state.status]}</strong> {!hasFallen && 'You may wander on.'}
    </Notice>
  );
}
