// A note to the author of a published world.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { Form } from '../controls/form.tsx';
import { textOf } from '../session/commands.ts';
import type { DialogProps } from '../session/props.ts';

export function NoteDialog({ session, view: { state }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  /** The field is emptied for each note that has gone, and keeps one that has not. */
  const [sent, setSent] = useState(0);

  async function send(text: string): Promise<void> {
    const reply = session.commands.ask(`/note ${text}`);
    setOutcome(await textOf(reply));
    if ((await reply)?.ok) setSent(sent + 1);
  }

  return (
    <Dialog title="A note to the author" outcome={outcome} close={close}>
      <p>
        A slip, a place where you stuck, or something that you liked. They will see your name, and that you were here:{' '}
        <b>{state?.room.name}</b>.
      </p>
      <Form action="Send the note" submit={(field) => send(field('text'))}>
        <label>
          Your note
          <input key={sent} name="text" required pattern=".*\S.*" maxLength={1000} autocomplete="off" />
        </label>
      </Form>
    </Dialog>
  );
}
