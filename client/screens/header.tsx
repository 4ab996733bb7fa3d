// The line at the top of the page: the title, the state of the connection, and the ways out of the story.
import type { JSX } from 'preact';
import flame from '../flame.svg';
import type { LinkStatus } from '../session/link.ts';
import type { DialogName, ViewProps } from '../session/props.ts';

const STATUS_WORDS: Partial<Record<LinkStatus, string>> = {
  connected: 'Connected',
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
};

export function Header({ session, view, open }: ViewProps & { open: (dialog: DialogName) => void }): JSX.Element {
  const { state, status } = view;
  const item = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="link" onClick={act}>
      {label}
    </button>
  );
  return (
    <header class="header" data-status={status}>
      <img src={flame} alt="" width="22" height="22" />
      <h1>{state?.title ?? 'Rushlight'}</h1>
      <p role="status">{STATUS_WORDS[status] ?? 'Disconnected'}</p>
      <nav>
        {state && item('Invite', () => open('invite'))}
        {item('Saves', () => open('saves'))}
        {state && item('Lobby', () => session.travel('/leave'))}
        {item('Account', () => open('account'))}
      </nav>
    </header>
  );
}
