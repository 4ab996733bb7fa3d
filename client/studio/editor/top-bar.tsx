// The line at the top of the editor: the title, whether it is saved, and what can be done with the draft as a whole.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import flame from '../../flame.svg';
import type { SaveStatus } from '../draft/open-draft.ts';
import type { Workbench } from '../draft/workbench.ts';
import { HistoryDialog } from './history.tsx';
import { PublishDialog } from './publish.tsx';
import { ConflictDialog, type DialogProps, FileDialog } from './versions.tsx';

const STATUSES: Record<SaveStatus['type'], string> = {
  saved: 'Saved',
  saving: 'Saving…',
  waiting: 'Not saved yet',
  refused: 'Not saved',
  conflict: 'Not saved',
};

const DIALOGS: Readonly<Record<string, (props: DialogProps) => JSX.Element>> = {
  History: HistoryDialog,
  File: FileDialog,
  Publish: PublishDialog,
};

export function TopBar({ bench, title }: { bench: Workbench; title: string }): JSX.Element {
  const [open, setOpen] = useState<string>();
  const [putOff, setPutOff] = useState<SaveStatus>();
  const { history, notice } = bench;
  const { status, isKept } = bench.draft;
  const isAsking = status.type === 'conflict' && status !== putOff;
  const Open = isAsking ? ConflictDialog : DIALOGS[open ?? ''];
  const close = (): void => (isAsking ? setPutOff(status) : setOpen(undefined));
  const stepper = (direction: 'undo' | 'redo', label: string, isPossible: boolean): JSX.Element => (
    <button type="button" class="link" data-repeats aria-disabled={!isPossible} onClick={() => bench.step(direction)}>
      {label}
    </button>
  );
  return (
    <header>
      <button type="button" class="button skip" onClick={() => bench.choose(bench.chosen, 'form')}>
        Skip to the editor
      </button>
      <div class="header" data-status={status.type === 'saved' || status.type === 'saving' ? 'connected' : 'away'}>
        <a class="link home" href="#/">
          <img src={flame} alt="" width="22" height="22" /> Studio
        </a>
        <h1>{title}</h1>
        <p role="status">{STATUSES[status.type]}</p>
        <nav aria-label="Draft">
          {stepper('undo', 'Undo', history.canUndo)}
          {stepper('redo', 'Redo', history.canRedo)}
          {Object.keys(DIALOGS).map((name) => (
            <button
              key={name}
              type="button"
              class={name === 'Publish' ? 'button primary' : 'link'}
              onClick={() => setOpen(name)}
            >
              {name}
            </button>
          ))}
        </nav>
      </div>
      <div class="notices" role="alert">
        {'why' in status && (
          <p>
            {status.type === 'waiting' ? 'The server cannot save just now, and will be tried again.' : status.why}{' '}
            {isKept
              ? 'Your edits are kept in this browser.'
              : 'This browser cannot keep your edits either, so leave this tab open, or download them under File.'}
          </p>
        )}
        {status.type === 'conflict' && (
          <p>
            This draft was changed elsewhere.{' '}
            <button type="button" class="link" onClick={() => setPutOff(undefined)}>
              Choose a version
            </button>
          </p>
        )}
        {notice && (
          <p>
            {notice}{' '}
            <button type="button" class="link" onClick={() => bench.tell(undefined)}>
              Dismiss
            </button>
          </p>
        )}
      </div>
      {Open && <Open {...{ bench, title, close }} />}
    </header>
  );
}
