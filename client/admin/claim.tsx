// Where the first admin's link leads.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Form, NewPasswordField } from '../controls/form.tsx';
import flame from '../flame.svg';
import { api } from '../session/api.ts';
import { isPassing } from '../session/requests.ts';
import { slot } from '../session/storage.ts';
import { post, type Result } from './live.ts';

const kept = slot<string>('sessionStorage', 'claim');
const NEEDS_A_PASSWORD = 409;

/** It leaves the address at once, so that it is in no history, and in no proxy's log on the way to signing in. */
export function takeClaimCode(): string | undefined {
  const code = /^#claim=([\w-]+)/.exec(location.hash)?.[1];
  if (!code) return kept.read();
  kept.write(code);
  history.replaceState(null, '', '#first');
  return code;
}

export function Claim({ code, done }: { code: string; done: () => void }): JSX.Element {
  const [refusal, setRefusal] = useState<Result>();

  function leave(): void {
    kept.write(undefined);
    done();
  }

  async function claim(more?: { password: string }): Promise<Result> {
    const answer = await post('claim', { code, ...more });
    if (answer.ok) leave();
    return answer;
  }

  async function begin(): Promise<void> {
    const answer = await claim();
    // An admin who opens their link a second time has nothing to be told.
    if (answer.status === 403 && (await api('admin/overview')).ok) leave();
    else if (!answer.ok && answer.status !== 401) setRefusal(answer);
  }
  useEffect(() => void begin(), [code]);

  return (
    <main class="sign-in">
      <img src={flame} alt="" width="56" height="56" />
      <h1>Rushlight</h1>
      <p class="subtitle">This link makes you the server’s admin.</p>
      {refusal && (
        <p role="alert" class="parting">
          {refusal.text}
        </p>
      )}
      {refusal?.status === NEEDS_A_PASSWORD ? (
        <Form action="Become the admin" submit={async (field) => (await claim({ password: field('password') })).text}>
          <NewPasswordField />
        </Form>
      ) : (
        refusal && (
          <button type="button" class="button" onClick={isPassing(refusal) ? begin : leave}>
            {isPassing(refusal) ? 'Try again' : 'Go on'}
          </button>
        )
      )}
    </main>
  );
}
