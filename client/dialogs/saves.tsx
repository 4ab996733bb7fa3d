// Named saves: making, restoring and deleting them.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SaveSummary } from '../../server/protocol/messages.ts';
import { Act } from '../controls/act.tsx';
import { Confirm, Question } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { Form } from '../controls/form.tsx';
import { NO_ANSWER, textOf } from '../session/commands.ts';
import { fetchFile, sendFile } from '../session/files.ts';
import type { DialogProps } from '../session/props.ts';
import { whenWas } from '../text/dates.ts';

/** At least as loose as the host, which would take these for one name. */
const isSameName = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true }).compare;

export function SavesDialog({ session, view: { state, saves }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const [clash, setClash] = useState<{ name: string; earlier: SaveSummary }>();
  useEffect(() => void session.commands.ask('/saves'), [session]);

  async function ask(line: string, success: string): Promise<void> {
    const reply = session.commands.ask(line);
    setOutcome((await reply)?.ok ? success : await textOf(reply));
  }

  async function save(name: string): Promise<void> {
    const reply = await session.commands.ask(`/save ${name}`);
    // The host chooses another name if that one belongs to a save of another world.
    setOutcome(reply?.ok ? `Saved as “${reply.saves?.[0]?.name ?? name}”.` : reply?.text || NO_ANSWER);
  }

  async function saveUnlessTaken(name: string): Promise<void> {
    setOutcome(undefined);
    // The list on show may be out of date, or not have come yet.
    const reply = session.commands.ask('/saves');
    const list = (await reply)?.saves;
    const earlier = list?.find((other) => isSameName(other.name, name) === 0 && other.title === state?.title);
    if (!list) setOutcome(await textOf(reply));
    else if (earlier) setClash({ name, earlier });
    else await save(name);
  }

  async function bring(file: File): Promise<void> {
    const answer = await sendFile<{ name: string }>(session, `games/${state?.game}/quetzal`, file);
    if (answer.ok) await ask('/saves', `“${answer.body.name}” is among your saves. Restore it to play on from there.`);
    else setOutcome(answer.error);
  }

  const download = async (path: string): Promise<void> => setOutcome(await fetchFile(session, `${path}/quetzal`));

  function restore(name: string): void {
    close();
    void session.commands.travel(`/restore ${name}`);
  }

  return (
    <Dialog title="Saves" outcome={outcome} close={close}>
      <p>
        Your place is always kept. A save is a moment to return to. In company, it begins a private game of your own.
      </p>
      {state && (
        <Form action="Save" submit={(field) => saveUnlessTaken(field('label') || state.room.name.slice(0, 40))}>
          <label>
            Call this moment
            <input name="label" placeholder={state.room.name} autocomplete="off" />
          </label>
        </Form>
      )}
      {state?.story && (
        <div class="choices">
          <Act look="button" act={() => download(`games/${state.game}`)}>
            Download as Quetzal
          </Act>
          <FileButton take={bring}>Bring a Quetzal file</FileButton>
        </div>
      )}
      {clash && (
        <Question
          question={`You have a save called “${clash.earlier.name}” already, in ${clash.earlier.title}.`}
          yes="Replace it"
          act={() => save(clash.name)}
          close={() => setClash(undefined)}
        />
      )}
      <ul class="rows">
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
            {state?.story && title === state.title && (
              <Act on={name} act={() => download(`saves/${encodeURIComponent(name)}`)}>
                Download
              </Act>
            )}
            <Confirm
              question={`Delete “${name}”?`}
              yes="Delete it"
              act={() => ask(`/unsave ${name}`, `“${name}” is deleted.`)}
            >
              Delete<span class="visually-hidden"> {name}</span>
            </Confirm>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
