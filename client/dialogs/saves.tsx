// Named saves: making, restoring and deleting them.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { Form } from '../controls/form.tsx';
import type { DialogProps } from '../session/props.ts';
import { NO_ANSWER } from '../session/session.ts';
import { whenWas } from '../text/dates.ts';

export function SavesDialog({ session, view: { state, saves }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const [toDelete, setToDelete] = useState<string>();
  const ask = async (line: string): Promise<void> => setOutcome((await session.ask(line))?.text ?? NO_ANSWER);
  useEffect(() => void session.ask('/saves'), [session]);

  function restore(name: string): void {
    close();
    void session.travel(`/restore ${name}`);
  }

  return (
    <Dialog title="Saves" outcome={outcome} close={close}>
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
              Restore<span class="visually-hidden"> {name}</span>
            </button>
            <button
              type="button"
              class="link"
              onClick={() =>
                toDelete === name ? ask(`/unsave ${name}`).then(() => setToDelete(undefined)) : setToDelete(name)
              }
            >
              {toDelete === name ? 'Really delete' : 'Delete'}
              <span class="visually-hidden"> {name}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
