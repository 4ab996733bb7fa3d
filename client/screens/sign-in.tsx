// Where a visitor arrives. A name is enough.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form, PasswordField } from '../controls/form.tsx';
import flame from '../flame.svg';
import type { ViewProps } from '../session/props.ts';

/** Keyed by the host's word for each. */
const WAYS_IN = {
  guest: { offer: 'Play as a guest', action: 'Begin' },
  connect: { offer: 'Sign in', action: 'Sign in' },
  create: { offer: 'Register', action: 'Register' },
};

type WayIn = keyof typeof WAYS_IN;

export function SignInScreen({ session, view }: ViewProps): JSX.Element {
  const isResuming = view.status === 'connecting' || view.status === 'reconnecting';
  return (
    <main class="sign-in">
      <img src={flame} alt="" width="56" height="56" />
      <h1>Rushlight</h1>
      <p class="subtitle">
        {session.invitation ? 'A friend has kept you a place in their story.' : 'Stories to be lost in, together.'}
      </p>
      {isResuming ? (
        <p role="status">{view.status === 'connecting' ? 'Finding your place…' : 'Waiting for the server…'}</p>
      ) : (
        <SignInForm session={session} view={view} />
      )}
    </main>
  );
}

function SignInForm({ session, view }: ViewProps): JSX.Element {
  const [way, setWay] = useState<WayIn>('guest');
  const name = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => name.current?.focus(), [way]);
  const otherWays = (Object.keys(WAYS_IN) as WayIn[]).filter((other) => other !== way);
  return (
    <>
      <Form
        action={WAYS_IN[way].action}
        submit={(field) => session.signIn(`${way} ${field('name')} ${field('password')}`.trim())}
      >
        <label for="name">Name</label>
        <input
          ref={name}
          id="name"
          name="name"
          required={way !== 'guest'}
          pattern="\s*\S+\s*"
          title="One word, of 2 to 20 letters or digits"
          maxLength={40}
          autocomplete="username"
          spellcheck={false}
        />
        {way !== 'guest' && <PasswordField isNew={way === 'create'} />}
      </Form>
      <p class="other-ways">
        {otherWays.map((other) => (
          <button key={other} type="button" class="link" onClick={() => setWay(other)}>
            {WAYS_IN[other].offer}
          </button>
        ))}
      </p>
      <p role="alert" class="outcome">
        {view.alert}
      </p>
    </>
  );
}
