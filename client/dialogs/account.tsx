// Who the player is: a guest's return code, registering, the theme, and signing out.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { Form, PasswordField } from '../controls/form.tsx';
import { ThemeChoice } from '../controls/theme.tsx';
import type { DialogProps } from '../session/props.ts';
import { NO_ANSWER } from '../session/session.ts';

export function AccountDialog({ session, view: { account }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();

  async function register(password: string): Promise<void> {
    setOutcome((await session.ask(`/register ${password}`))?.text ?? NO_ANSWER);
  }

  return (
    <Dialog title={account?.name ?? 'Account'} outcome={outcome} close={close}>
      {account?.returnCode && (
        <p>
          You are a guest, and this browser remembers you. To play from another, sign in with the return code{' '}
          <code>{account.returnCode}</code>, or choose a password.
        </p>
      )}
      {account?.guest && (
        <Form action="Register" submit={(field) => register(field('password'))}>
          <PasswordField isNew />
        </Form>
      )}
      <ThemeChoice />
      <button type="button" class="button" onClick={() => session.ask('/logout')}>
        Sign out
      </button>
    </Dialog>
  );
}
