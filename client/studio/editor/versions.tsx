// The dialogs about a draft's versions: earlier ones, downloads and copies, and a conflict.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type DraftContent, isError, type RevisionSummary } from '../../../server/protocol/studio.ts';
import { counted } from '../../../server/world/text.ts';
import { Act } from '../../controls/act.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { download, saveFile } from '../../session/api.ts';
import { whenWas } from '../../text/dates.ts';
import type { Workbench } from '../draft/workbench.ts';
import { createDraft } from '../home/create.ts';
import { draftPath, request } from '../requests.ts';
import { useAnswer } from '../use-answer.ts';

export interface DialogProps {
  readonly bench: Workbench;
  readonly title: string;
  readonly close: () => void;
}

export const NOT_SAVED = 'Your latest edits are not saved yet, so that must wait.';

export function HistoryDialog({ bench, close }: DialogProps): JSX.Element {
  const { slug, stored } = bench.draft;
  const [answer] = useAnswer<RevisionSummary[]>(draftPath(slug, '/revisions'));
  const [summary] = useAnswer<DraftContent>(draftPath(slug));
  const [outcome, setOutcome] = useState<string>();
  const published = summary?.ok ? summary.body.published?.revision : undefined;

  async function goBack({ revision, savedAt }: RevisionSummary): Promise<void> {
    const earlier = await request<DraftContent>('GET', draftPath(slug, `?revision=${revision}`));
    if (!earlier.ok) return setOutcome(earlier.error);
    bench.write(earlier.body.files);
    bench.tell(`You went back to the draft as it was on ${whenWas(savedAt)}. That can be undone, like any edit.`);
    close();
  }

  return (
    <Dialog title="Earlier versions" outcome={answer?.ok === false ? answer.error : outcome} close={close}>
      <ul class="rows">
        {answer?.ok &&
          answer.body.map((each, index, all) => (
            <li key={each.revision}>
              <p>
                {whenWas(each.savedAt)} <span class="facts">{factsOf(each, all[index + 1], published)}</span>
              </p>
              {each.revision === stored.revision ? (
                <i>current</i>
              ) : (
                <Act on={`revision ${each.revision}`} act={() => goBack(each)}>
                  Go back to this
                </Act>
              )}
            </li>
          ))}
      </ul>
    </Dialog>
  );
}

function factsOf({ revision, bytes, errors }: RevisionSummary, before?: RevisionSummary, published?: number): string {
  const growth = bytes - (before?.bytes ?? 0);
  const change = !before
    ? 'the first'
    : growth === 0
      ? 'the same length'
      : `${counted(Math.abs(growth), 'byte')} ${growth > 0 ? 'longer' : 'shorter'}`;
  return [change, errors > 0 && counted(errors, 'error'), revision === published && 'published']
    .filter(Boolean)
    .join(', ');
}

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
        Another tab or device changed the same lines as you did here. Choose which version to go on with. The other is
        kept, as a draft of its own.
      </p>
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
