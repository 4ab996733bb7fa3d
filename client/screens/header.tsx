// The line at the top of the page: the title, the state of the connection, and the menu.

import type { JSX } from 'preact';
import { isPublishedId } from '../../server/protocol/state.ts';
import flame from '../flame.svg';
import type { DialogName, ViewProps } from '../session/props.ts';
import type { View } from '../session/view.ts';
import { shown } from '../text/names.ts';

type MenuProps = ViewProps & { readonly open: (dialog: DialogName | undefined) => void };

function statusOf({ phase, closure }: View): string {
  if (phase === 'signed-in') return 'Connected';
  if (phase === 'closed') return 'Disconnected';
  return closure ? 'Connecting…' : 'Reconnecting…';
}

/** On a phone the menu is under the thumb instead, and the room's name is always in sight. */
export function Header({ isNarrow, ...props }: MenuProps & { isNarrow: boolean }): JSX.Element {
  const { state, phase, serverName } = props.view;
  return (
    <header class="header" data-status={phase === 'signed-in' ? 'connected' : 'away'}>
      <img src={flame} alt="" width="22" height="22" />
      <h1>{(isNarrow && state && !state.statusLine ? shown(state.room.name) : state?.title) ?? serverName}</h1>
      <p role="status">{statusOf(props.view)}</p>
      {!isNarrow && <Menu {...props} />}
    </header>
  );
}

export function Menu({ session, view: { state, closure, account }, open }: MenuProps): JSX.Element {
  const item = (label: string, act: () => void, isEnabled = !closure): JSX.Element => (
    <button type="button" class="link" disabled={!isEnabled} onClick={act}>
      {label}
    </button>
  );

  function leave(): void {
    open(undefined);
    void session.commands.travel('/leave');
  }

  return (
    <nav>
      {state && !state.story && item('Journal', () => open('journal'))}
      {state && item('Transcript', () => open('transcript'), true)}
      {state && item('Invite', () => open('invite'))}
      {item('Saves', () => open('saves'))}
      {state && item('Game', () => open('game'))}
      {state && isPublishedId(state.world) && item('Note to author', () => open('note'))}
      {state && item('Lobby', leave)}
      {account?.admin && item('Admin', () => window.open('admin', 'admin'), true)}
      {item('Display', () => open('display'), true)}
      {item('Account', () => open('account'), true)}
    </nav>
  );
}
