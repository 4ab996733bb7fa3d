// Named saves: making, restoring and deleting them.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NO_ANSWER } from '../session/session.ts';
import { whenWas } from '../text/dates.ts';
import { Form } from './form.tsx';
import { Sheet, type SheetProps } from './sheet.tsx';

export function SavesSheet({ session, view: { state, saves }, close }: SheetProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  const ask = async (line: string): Promise<void> => setOutcome((await session.ask(line))?.text ?? NO_ANSWER);
  useEffect(() => void session.ask('/saves'), [session]);

  function restore(name: string): void {
    close();
    void session.travel(`/restore ${name}`);
  }

  return (
    <Sheet title="Saves" outcome={outcome} close={close}>
      <p>Your place is always kept. A save is a moment to return to, in a new private game.</p>
      {state && (
        <Form action="Save" submit={(field) => ask(`/save ${field('label')}`)}>
          <label>
            Call this moment
            <input name="label" autocomplete="off" />
          </label>
        </Form>
      )}
      <ul class="saves">
        {saves?.map(({ name, title, savedAt }) => (
          <li key={name}>
            <p>
              {name}
              <span class="facts">
                {title} · {whenWas(savedAt)}
              </span>
            </p>
            <button type="button" class="link" onClick={() => restore(name)}>
              Restore<span class="unseen"> {name}</span>
            </button>
            <button
              type="button"
              class="link"
              onClick={() =>
                doomed === name ? ask(`/unsave ${name}`).then(() => setDoomed(undefined)) : setDoomed(name)
              }
            >
              {doomed === name ? 'Really delete' : 'Delete'}
              <span class="unseen"> {name}</span>
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
