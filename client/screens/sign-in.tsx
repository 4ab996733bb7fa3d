// Where a visitor arrives. A name is enough.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Confirm } from '../controls/confirm.tsx';
import { AS_TYPED, Form, NewPasswordField, SecretField } from '../controls/form.tsx';
import { ReturnCode } from '../controls/return-code.tsx';
import flame from '../flame.svg';
import { nextPage } from '../session/api.ts';
import { isInvited } from '../session/browser.ts';
import { useDoor } from '../session/door.ts';
import { otherLogins, revoke } from '../session/logins.ts';
import type { ViewProps } from '../session/props.ts';
import type { Session } from '../session/session.ts';

/** Keyed by the host's word for each. */
const WAYS_IN = {
  guest: { offer: 'Play as a guest', action: 'Begin' },
  connect: { offer: 'Sign in', action: 'Sign in' },
  create: { offer: 'Register', action: 'Register' },
};

type WayIn = keyof typeof WAYS_IN;

const isForAdmin = (): boolean => /^admin\b/.test(nextPage());
/** An admin has an account already, unless they come by the first admin's link. */
const isKnownAdmin = (): boolean => isForAdmin() && !nextPage().endsWith('#first');

export function SignInScreen({ session, view }: ViewProps): JSX.Element {
  const { screen, phase } = view;
  const door = useDoor();
  return (
    <main class="sign-in">
      <img src={flame} alt="" width="56" height="56" />
      <h1>{door.name}</h1>
      <p class="subtitle">{subtitle()}</p>
      <Parting session={session} view={view} />
      {screen === 'sign-in' && view.elsewhere && (
        <>
          <p class="parting">This browser has signed in as {view.elsewhere}, in another tab.</p>
          <button type="button" class="button primary" onClick={() => session.resume()}>
            Play here
          </button>
        </>
      )}
      {screen === 'sign-in' && !view.elsewhere && (
        <>
          {!view.isBarred && <OtherLogins session={session} database={door.database} />}
          <SignInForm session={session} view={view} allowsGuests={door.guests && !nextPage()} />
        </>
      )}
      <p role="status">
        {phase === 'waiting' ? 'Waiting for the server…' : screen === 'returning' && 'Finding your place…'}
      </p>
    </main>
  );
}

function subtitle(): string {
  if (isForAdmin()) return 'Sign in or register, to go on to the admin page.';
  if (nextPage()) return 'Sign in or register, to go on to the studio.';
  return isInvited() ? 'Come in, and your invitation will be opened.' : 'Stories to be lost in, together.';
}

function OtherLogins({ session, database }: { session: Session; database: string }): JSX.Element {
  const [, setForgotten] = useState<string>();
  return (
    <>
      {otherLogins(database).map((login) => (
        <div key={login.token} class="choices other-login">
          <button type="button" class="button" onClick={() => session.resumeAs(login)}>
            {login.account ? `Continue as ${login.account.name}` : 'Continue as before'}
          </button>
          <Confirm
            question="To come back, they will need their return code or password."
            yes="Forget them"
            act={() => {
              revoke(login.token);
              setForgotten(login.token);
            }}
          >
            Forget<span class="visually-hidden"> {login.account?.name}</span>
          </Confirm>
        </div>
      ))}
    </>
  );
}

/** How the last visit ended. */
function Parting({ session, view: { farewell, refusal, alert } }: ViewProps): JSX.Element | null {
  const words = refusal ?? alert ?? (farewell?.isDeleted && `The account ${farewell.name} is deleted.`);
  if (words) {
    return (
      <p role="alert" class="parting">
        {words}
      </p>
    );
  }
  if (!farewell?.returnCode) return null;
  return (
    <p role="alert" class="parting">
      To come back, sign in as {farewell.name} with the return code <ReturnCode code={farewell.returnCode} />.{' '}
      <button type="button" class="link" onClick={() => session.forgetFarewell()}>
        Hide it
      </button>
    </p>
  );
}

function SignInForm({ session, view, allowsGuests }: ViewProps & { allowsGuests: boolean }): JSX.Element {
  const [chosen, setWay] = useState<WayIn>(view.refusal || isKnownAdmin() ? 'connect' : 'guest');
  const allowed = chosen === 'guest' && !allowsGuests ? 'create' : chosen;
  // Somebody else may share this browser, so they can still sign in. A new name would only be a way round the ban.
  const way = view.isBarred ? 'connect' : allowed;
  /** What else the host has asked for, such as its passphrase. Each try answers them all afresh. */
  const [prompts, setPrompts] = useState<readonly string[]>([]);
  const fields = useRef<HTMLDivElement>(null);
  const otherWays = (Object.keys(WAYS_IN) as WayIn[]).filter(
    (other) => other !== way && !view.isBarred && (allowsGuests || other !== 'guest'),
  );

  useLayoutEffect(() => {
    const inputs = [...(fields.current?.querySelectorAll('input') ?? [])];
    inputs.at(prompts.length > 0 ? -1 : 0)?.focus();
  }, [way, prompts]);

  async function submit(field: (name: string) => string): Promise<string> {
    const line = `${way} ${field('name')} ${field('password')}`.trim();
    const reply = await session.signIn(line, prompts.map(field));
    if (typeof reply === 'string') return reply;
    if (reply.secret && !prompts.includes(reply.prompt)) setPrompts([...prompts, reply.prompt]);
    return reply.account ? '' : reply.text;
  }

  function choose(other: WayIn): void {
    setWay(other);
    setPrompts([]);
  }

  return (
    <>
      <Form action={WAYS_IN[way].action} submit={submit}>
        <div ref={fields} class="form">
          <label for="name">Name</label>
          <input
            id="name"
            name="name"
            required={way !== 'guest'}
            pattern="\s*\S+\s*"
            title="One word, of 2 to 20 letters or digits"
            maxLength={40}
            autocomplete="username"
            {...AS_TYPED}
          />
          {way === 'create' && <NewPasswordField />}
          {way === 'connect' && <SecretField label="Password or return code" autocomplete="current-password" />}
          {prompts.map((prompt) => (
            <SecretField key={prompt} name={prompt} label={prompt.replace(/:\s*$/, '')} autocomplete="off" />
          ))}
        </div>
      </Form>
      {way === 'connect' && !view.isBarred && (
        <p class="facts">
          Lost it? This server’s admin can give you a code to type in its place, and you then choose a new one.
        </p>
      )}
      <p class="other-ways">
        {otherWays.map((other) => (
          <button key={other} type="button" class="link" onClick={() => choose(other)}>
            {WAYS_IN[other].offer}
          </button>
        ))}
      </p>
    </>
  );
}
