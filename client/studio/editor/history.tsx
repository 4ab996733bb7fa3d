// A draft's earlier versions: what each changed, a preview, and the way back to it.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DraftContent, DraftFiles, RevisionSummary } from '../../../server/protocol/studio.ts';
import { counted } from '../../admin/parts.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { whenWas } from '../../text/dates.ts';
import { summaryOfChanges } from '../document/comparing.ts';
import { draftPath, request } from '../requests.ts';
import { useAnswer } from '../use-answer.ts';
import { Differences } from './differences.tsx';
import type { DialogProps } from './versions.tsx';

/** Saves that come this close together, and change the same thing, are one run of typing. */
const RUN_MS = 2 * 60_000;

interface Version extends RevisionSummary {
  readonly files: DraftFiles;
  readonly summary: string;
  readonly isPublished: boolean;
}

export function HistoryDialog({ bench, close }: DialogProps): JSX.Element {
  const { slug, stored } = bench.draft;
  const [answer] = useAnswer<RevisionSummary[]>(draftPath(slug, '/revisions'));
  const [versions, failure] = useVersions(slug, answer?.ok ? answer.body : undefined);
  const [showsAll, setShowsAll] = useState(false);
  const [previewed, preview] = useState<number>();
  const endsARun = ({ summary, savedAt, isPublished }: Version, index: number): boolean => {
    const next = versions[index - 1];
    return isPublished || next?.summary !== summary || next.savedAt - savedAt > RUN_MS;
  };
  const shown = showsAll ? versions : versions.filter(endsARun);

  function goBack({ files, savedAt }: Version): void {
    bench.write(files);
    bench.tell(`You went back to the draft as it was on ${whenWas(savedAt)}. That can be undone, like any edit.`);
    close();
  }

  return (
    <Dialog title="Earlier versions" outcome={answer?.ok === false ? answer.error : failure} close={close}>
      <ul class="rows versions">
        {shown.map((version) => {
          const { revision, summary, savedAt, errors, isPublished, files } = version;
          const facts = [whenWas(savedAt), errors > 0 && counted(errors, 'error'), isPublished && 'published'];
          const isPreviewed = revision === previewed;
          return (
            <li key={revision}>
              <p>
                {summary} <span class="facts">{facts.filter(Boolean).join(', ')}</span>
              </p>
              {revision === stored.revision ? (
                <i>current</i>
              ) : (
                <div class="choices">
                  <button
                    type="button"
                    class="link"
                    aria-expanded={isPreviewed}
                    aria-label={`Preview: revision ${revision}`}
                    onClick={() => preview(isPreviewed ? undefined : revision)}
                  >
                    Preview
                  </button>
                  <button
                    type="button"
                    class="link"
                    aria-label={`Go back to this: revision ${revision}`}
                    onClick={() => goBack(version)}
                  >
                    Go back to this
                  </button>
                </div>
              )}
              {isPreviewed && (
                <Differences first={{ label: 'Then', files }} second={{ label: 'Now', files: bench.draft.files }} />
              )}
            </li>
          );
        })}
      </ul>
      {shown.length < versions.length && (
        <button type="button" class="link" onClick={() => setShowsAll(true)}>
          Show every save
        </button>
      )}
    </Dialog>
  );
}

/** The newest first. Each appears once the one before it has come, as that is what it is compared with. */
function useVersions(slug: string, revisions: readonly RevisionSummary[] | undefined): [Version[], failure?: string] {
  const [versions, setVersions] = useState<Version[]>([]);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    let isWanted = true;
    async function contentOf(summary?: RevisionSummary): Promise<DraftContent | undefined> {
      const answer = summary && (await request<DraftContent>('GET', draftPath(slug, `?revision=${summary.revision}`)));
      if (answer?.ok === false) throw new Error(answer.error);
      return answer?.body;
    }
    async function gather(all: readonly RevisionSummary[]): Promise<void> {
      const found: Version[] = [];
      let content = await contentOf(all[0]);
      for (const [index, each] of all.entries()) {
        const before = await contentOf(all[index + 1]);
        if (!isWanted || !content) return;
        const { files, published } = content;
        const summary = before ? summaryOfChanges(before.files, files) : 'The first version';
        found.push({ ...each, files, summary, isPublished: each.revision === published?.revision });
        setVersions([...found]);
        content = before;
      }
    }
    gather(revisions ?? []).catch(({ message }: Error) => setFailure(message));
    return () => {
      isWanted = false;
    };
  }, [revisions?.[0]?.revision]);

  return [versions, failure];
}
