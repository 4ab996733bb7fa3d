// Searching and downloading all that this browser has kept of a game.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { AS_TYPED } from '../controls/form.tsx';
import { Passage } from '../screens/transcript.tsx';
import { saveFile } from '../session/api.ts';
import { fetchFile } from '../session/files.ts';
import type { DialogProps } from '../session/props.ts';
import type { Entry } from '../session/view.ts';
import { whenWas } from '../text/dates.ts';

const MOST_FOUND = 100;

const plainly = ({ kind, text }: Entry): string => (kind === 'typed' ? `\n› ${text}\n` : `${text.trimEnd()}\n`);

export function TranscriptDialog({ session, view: { state, transcript }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const hasWords = ({ text }: Entry): boolean => words.every((word) => text.toLowerCase().includes(word));
  const found = words.length > 0 ? transcript.entries.filter(hasWords).reverse() : [];
  const count = found.length === 1 ? '1 passage has that.' : `${found.length || 'No'} passages have that.`;

  /** The server keeps all of a story, with the turns that this browser was not there for. */
  async function download(): Promise<void> {
    if (state?.story) setOutcome(await fetchFile(session, `games/${state.game}/transcript`));
    else saveFile(`${state?.title ?? 'Transcript'}.txt`, new Blob(transcript.entries.map(plainly)));
  }

  return (
    <Dialog title="Transcript" outcome={outcome} close={close}>
      <search class="form">
        <label>
          Search what you have read
          <input type="search" {...AS_TYPED} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
        </label>
        <p class="facts" role="status">
          {words.length > 0 ? count : 'This browser keeps each game’s transcript until you sign out.'}
        </p>
      </search>
      <ol class="found">
        {found.slice(0, MOST_FOUND).map((entry) => (
          <li key={entry.id}>
            <span class="facts">{whenWas(entry.id)}</span>
            <Passage entry={entry} />
          </li>
        ))}
      </ol>
      <div>
        <button type="button" class="button" onClick={download}>
          Download it all
        </button>
      </div>
    </Dialog>
  );
}
