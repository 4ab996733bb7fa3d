// The dialogs that take a copy of a draft: downloading or copying it, and settling a conflict.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isError } from '../../../server/protocol/studio.ts';
import { Act } from '../../controls/act.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { download, saveFile } from '../../session/api.ts';
import type { Workbench } from '../draft/workbench.ts';
import { createDraft } from '../home/create.ts';
import { draftPath } from '../requests.ts';
import { Differences } from './differences.tsx';

export interface DialogProps {
  readonly bench: Workbench;
  readonly title: string;
  readonly close: () => void;
}

export const NOT_SAVED = 'Your latest edits are not saved yet, so that must wait.';

export function FileDialog({ bench: { draft }, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const { slug, stored } = draft;
  const onceSaved = (act: () => Promise<string | undefined>) => async (): Promise<void> =>
    setOutcome((await draft.save()) ? await act() : NOT_SAVED);
  const hasErrors = stored.diagnostics.some(isError);

  /** What the server does not have can still be taken away. */
  async function downloadFiles(): Promise<void> {
    if (await draft.save()) return setOutcome(await download(draftPath(slug, '/download')));
    for (const [name, text] of Object.entries(draft.files)) saveFile(name, new Blob([text]));
  }

  const asNative = async (): Promise<string | undefined> =>
    hasErrors ? 'Mend its errors first.' : download(draftPath(slug, '/native'));

  return (
    <Dialog title="Download or copy" outcome={outcome} close={close}>
      <div class="menu">
        <Act act={downloadFiles}>Download it as it is</Act>
        <Act act={onceSaved(asNative)}>Download it as a native world</Act>
        <Act act={onceSaved(() => createDraft({ copyOf: slug }))}>Make a copy</Act>
        <Act act={onceSaved(() => createDraft({ convert: slug }))}>Make a copy in the latest native format</Act>
      </div>
    </Dialog>
  );
}

export function ConflictDialog({ bench: { draft }, title, close }: DialogProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const keep = (side: 'mine' | 'theirs') => async (): Promise<void> =>
    setOutcome(await draft.settle(side, `${title}, the other version`));
  return (
    <Dialog title="This draft was changed elsewhere" outcome={outcome} close={close}>
      <p>
        Another tab or device made changes that cannot be joined with yours. Choose which version to go on with. The
        other is kept, as a draft of its own.
      </p>
      {draft.status.type === 'conflict' && (
        <Differences
          first={{ label: 'This one', files: draft.files }}
          second={{ label: 'The other', files: draft.status.theirs.files }}
        />
      )}
      <div class="choices">
        <Act look="button" act={keep('mine')}>
          Go on with this one
        </Act>
        <Act look="button" act={keep('theirs')}>
          Go on with the other
        </Act>
      </div>
    </Dialog>
  );
}
