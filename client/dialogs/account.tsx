// Who the player is: a guest's return code, passwords, whom they ignore, signing out and deleting it all.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Reply } from '../../server/protocol/messages.ts';
import { Confirm } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { AS_TYPED, Form, NewPasswordField, SecretField } from '../controls/form.tsx';
import { ReturnCode } from '../controls/return-code.tsx';
import { NO_ANSWER, textOf } from '../session/commands.ts';
import type { DialogProps } from '../session/props.ts';

export function AccountDialog({ session, view: { account, belongings }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const { name = 'Account', guest, returnCode } = account ?? {};

  useEffect(() => void session.refreshAccount(), [session]);

  /** Success is told by the dialog, as the form itself may be gone. */
  function report(reply: Reply | undefined, success: string): string | undefined {
    setOutcome(reply?.ok ? success : undefined);
    return reply?.ok ? undefined : reply?.text || NO_ANSWER;
  }

  const register = async (password: string): Promise<string | undefined> =>
    report(
      await session.commands.ask(`/register ${password}`),
      'You are registered. Sign in with that password from now on.',
    );
  const changePassword = async (current: string, chosen: string): Promise<string | undefined> =>
    report(await session.commands.ask('/password', current, chosen, chosen), 'Your password is changed.');
  const deleteAccount = (secret: string): Promise<string> => textOf(session.commands.ask('/delete account', secret));

  return (
    <Dialog title={name} outcome={outcome} close={close}>
      {returnCode && (
        <p>
          You are a guest. If this browser forgets you, only the return code <ReturnCode code={returnCode} /> brings you
          back. Write it down, or choose a password.
        </p>
      )}
      {guest && (
        <Form action="Register" submit={(field) => register(field('password'))}>
          <NewPasswordField />
        </Form>
      )}
      <div>
        {!guest && (
          <details>
            <summary>Change your password</summary>
            <Form action="Change password" submit={(field) => changePassword(field('current'), field('password'))}>
              <SecretField label="Current password" name="current" autocomplete="current-password" />
              <NewPasswordField label="New password" />
            </Form>
          </details>
        )}
        <details>
          <summary>Ignore a player</summary>
          <Form action="Ignore" submit={(field) => textOf(session.commands.ask(`/ignore ${field('player')}`))}>
            <label>
              Whom to stop hearing (none, to list them)
              <input name="player" autocomplete="off" {...AS_TYPED} />
            </label>
          </Form>
          <Form
            action="Hear them again"
            submit={(field) => textOf(session.commands.ask(`/unignore ${field('player')}`))}
          >
            <label>
              Whom to stop ignoring
              <input name="player" required autocomplete="off" {...AS_TYPED} />
            </label>
          </Form>
        </details>
        <details>
          <summary>Report a player</summary>
          <Form
            action="Tell the admins"
            submit={(field) => textOf(session.commands.ask(`/report ${field('player')} ${field('what')}`))}
          >
            <label>
              Who
              <input name="player" required autocomplete="off" {...AS_TYPED} />
            </label>
            <label>
              What happened
              <input name="what" required maxLength={500} autocomplete="off" />
            </label>
          </Form>
        </details>
        {/* The command lists what would go, and an empty answer then calls it off. */}
        <details onToggle={({ currentTarget }) => currentTarget.open && session.commands.ask('/delete account', '')}>
          <summary>Delete your account</summary>
          <p>
            This deletes {name}, and cannot be undone.{belongings?.length ? ' These go too:' : ''}
          </p>
          <ul class="rows">
            {belongings?.map((each) => (
              <li key={each}>{each}</li>
            ))}
          </ul>
          <Form action="Delete for good" submit={(field) => deleteAccount(field('password'))}>
            <SecretField label={guest ? 'Your return code' : 'Your password'} autocomplete="off" />
          </Form>
        </details>
      </div>
      <div>
        {returnCode ? (
          <Confirm
            question={
              <>
                You will need the return code <ReturnCode code={returnCode} /> to come back.
              </>
            }
            yes="I have it: sign out"
            act={() => session.signOut()}
          >
            Sign out
          </Confirm>
        ) : (
          <button type="button" class="link" onClick={() => session.signOut()}>
            Sign out
          </button>
        )}
      </div>
    </Dialog>
  );
}
