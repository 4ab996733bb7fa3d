// Where a visitor arrives. A name is enough.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { AS_TYPED, Form, NewPasswordField, SecretField } from '../controls/form.tsx';
import flame from '../flame.svg';
import { nextPage } from '../session/api.ts';
import { isInvited } from '../session/browser.ts';
import { useDoor } from '../session/door.ts';
import type { ViewProps } from '../session/props.ts';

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
      {screen === 'sign-in' && <SignInForm session={session} view={view} allowsGuests={door.guests && !nextPage()} />}
      <p role="status">
        {phase === 'waiting' ? 'Waiting for the server…' : screen === 'returning' && 'Finding your place…'}
      </p>
    </main>
  );
}

function subtitle(): string {
  if (isForAdmin()) return 'Sign in or register, to go on to the admin page.';
  if (nextPage()) return 'Sign in or register, to go on to the studio.';
  return isInvited() ? 'A friend has kept you a place in their story.' : 'Stories to be lost in, together.';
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
      To come back, sign in as {farewell.name} with the return code <code>{farewell.returnCode}</code>.{' '}
      <button type="button" class="link" onClick={() => session.forgetFarewell()}>
        Hide it
      </button>
    </p>
  );
}

function SignInForm({ session, view, allowsGuests }: ViewProps & { allowsGuests: boolean }): JSX.Element {
  const [chosen, setWay] = useState<WayIn>(view.refusal || isKnownAdmin() ? 'connect' : 'guest');
  const way = chosen === 'guest' && !allowsGuests ? 'create' : chosen;
  /** What else the host has asked for, such as its passphrase. Each try answers them all afresh. */
  const [prompts, setPrompts] = useState<readonly string[]>([]);
  const fields = useRef<HTMLDivElement>(null);
  const otherWays = (Object.keys(WAYS_IN) as WayIn[]).filter(
    (other) => other !== way && (allowsGuests || other !== 'guest'),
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
