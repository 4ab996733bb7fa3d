// On a phone, in place of the sidebar: the compass under the thumb, and the rest one tap away.

import type { JSX } from 'preact';
import type { State } from '../../server/protocol/state.ts';
import type { DialogName } from '../session/props.ts';
import type { Commander } from './commander.ts';
import { Compass } from './compass.tsx';
import { companionsOf } from './party.tsx';
import type { SidebarPart } from './sidebar.tsx';

interface DeckProps {
  readonly state: State;
  readonly commander: Commander;
  readonly drawer: SidebarPart | undefined;
  readonly setDrawer: (part: SidebarPart | undefined) => void;
  readonly open: (dialog: DialogName) => void;
}

export function Deck({ state, commander, drawer, setDrawer, open }: DeckProps): JSX.Element {
  const companions = companionsOf(state).length;
  const toggle = (part: SidebarPart, count?: number): JSX.Element => (
    <button
      type="button"
      class="chip toggle"
      aria-label={part}
      data-count={count || undefined}
      aria-expanded={drawer === part}
      onClick={() => setDrawer(drawer === part ? undefined : part)}
    >
      {part}
    </button>
  );
  const opener = (label: string, dialog: DialogName): JSX.Element => (
    <button type="button" class="chip toggle" onClick={() => open(dialog)}>
      {label}
    </button>
  );
  const command = (label: string): JSX.Element => (
    <button type="button" class="chip toggle" onClick={() => commander.act(label.toLowerCase())}>
      {label}
    </button>
  );

  return (
    <div class="deck">
      <div class="toggles">
        {state.story ? command('In') : toggle('Here')}
        {state.story && command('Out')}
        {toggle('Carrying', state.inventory.length)}
        {toggle('Map')}
        {!state.story && toggle('Goals', state.goals?.filter(({ done }) => !done).length)}
        {companions > 0 ? toggle('Party', companions) : opener('Invite', 'invite')}
        {state.story ? opener('Saves', 'saves') : opener('Journal', 'journal')}
      </div>
      <Compass state={state} commander={commander} />
    </div>
  );
}
