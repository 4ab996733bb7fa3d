// The notices that stand above the command line until they are dealt with.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Offer } from '../../server/protocol/messages.ts';
import { ReturnCode } from '../controls/return-code.tsx';
import type { DialogName, ViewProps } from '../session/props.ts';
import type { Session } from '../session/session.ts';
import { slot } from '../session/storage.ts';

const ENDINGS = { won: 'The story is won.', lost: 'You have lost.', ended: 'The end.' };

/** The name of the guest who has taken note of their return code. */
const warnedGuest = slot<string>('localStorage', 'warned guest');

type NoticesProps = ViewProps & { readonly open: (dialog: DialogName) => void };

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
      <div class="choices">
        {Object.entries(choices).map(
          ([label, act]) =>
            act && (
              <button key={label} type="button" class="button" onClick={act}>
                {label}
              </button>
            ),
        )}
      </div>
    </div>
  );
}

/** Only the most pressing is shown, as a phone has room for one. */
export function Notices(props: NoticesProps): JSX.Element {
  const { closure, alert, offer, state, discard } = props.view;
  if (closure) return <Interruption {...props} />;
  if (alert) return <Alert {...props} />;
  if (offer) return <Invitation session={props.session} offer={offer} />;
  if (discard) return <Regret session={props.session} discard={discard} />;
  return state && state.status !== 'playing' ? <Ending {...props} /> : <GuestWarning {...props} />;
}

/** After these the client must not come back by itself, so it offers to. */
function Interruption({ session, view: { closure, alert } }: ViewProps): JSX.Element {
  const isReplaced = closure === 'replaced';
  return (
    <Notice role="alert" choices={{ [isReplaced ? 'Play here' : 'Reconnect']: () => session.resume() }}>
      {isReplaced ? 'You are now playing in another tab, or on another device.' : alert || 'The server hung up.'}
    </Notice>
  );
}

function Alert({ session, view: { alert, state } }: ViewProps): JSX.Element {
  const choices = {
    'Go to the lobby': state && (() => session.commands.travel('/leave')),
    Dismiss: () => session.alert(),
  };
  return (
    <Notice role="alert" choices={choices}>
      {alert}
    </Notice>
  );
}

function Invitation({ session, offer }: { session: Session; offer: Offer }): JSX.Element {
  return (
    <Notice
      role="alert"
      choices={{ Join: () => session.commands.travel(offer.accept), 'Not now': () => session.dismissOffer() }}
    >
      {offer.from} invites you to <i>{offer.title}</i>.
    </Notice>
  );
}

function Regret({ session, discard }: { session: Session; discard: number }): JSX.Element {
  const choices = {
    'Take it back': () => session.commands.travel(`/recover ${discard}`),
    Dismiss: () => session.dismissDiscard(),
  };
  return (
    <Notice role="status" choices={choices}>
      What was there before is kept. Type <code>discarded</code> to find it later.
    </Notice>
  );
}

function Ending({ session, view: { state, saves }, open }: NoticesProps): JSX.Element | null {
  const hasFallen = state?.status !== 'won';
  useEffect(() => void (hasFallen && session.commands.ask('/saves')), [hasFallen]);
  if (!state || state.status === 'playing') return null;
  const choices = {
    Undo: state.canUndo === true && (() => session.commands.run('undo')),
    'Begin again': state.story !== undefined && (() => session.commands.travel(`/onward ${state.world}`)),
    Respawn: hasFallen && !state.story && !state.ending && (() => session.commands.run('/respawn')),
    'Restore a save': hasFallen && Boolean(saves?.length) && (() => open('saves')),
    'The ending': state.ending !== undefined && (() => open('ending')),
    'Play again':
      (!hasFallen || (!state.story && state.ending !== undefined)) &&
      (() => session.commands.travel(`/onward ${state.world}`)),
  };
  return (
    <Notice role="status" choices={choices}>
      <strong>{ENDINGS[state.status]}</strong>
    </Notice>
  );
}

/** One who came by an invitation has not seen the lobby, which shows the code. Safari forgets a site in a week. */
function GuestWarning({ view: { account, state }, open }: NoticesProps): JSX.Element | null {
  const [warned, setWarned] = useState(warnedGuest.read);
  if (!state || !account?.returnCode || warned === account.name) return null;

  function takeNote(): void {
    warnedGuest.write(account?.name);
    setWarned(account?.name);
  }

  return (
    <Notice role="status" choices={{ Noted: takeNote }}>
      <small>
        Your way back is <ReturnCode code={account.returnCode} /> or{' '}
        <button type="button" class="link" onClick={() => open('account')}>
          a password
        </button>
      </small>
    </Notice>
  );
}
