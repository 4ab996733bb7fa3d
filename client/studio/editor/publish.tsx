// Publishing, and the link that it gives.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DraftContent } from '../../../server/protocol/studio.ts';
import { Act } from '../../controls/act.tsx';
import { Confirm } from '../../controls/confirm.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { isOnlyHere, ShareLink } from '../../controls/share-link.tsx';
import { draftPath, request } from '../requests.ts';
import { useAnswer } from '../use-answer.ts';
import { type DialogProps, NOT_SAVED } from './versions.tsx';

export function PublishDialog({ bench: { draft }, close }: DialogProps): JSX.Element {
  const [answer, reload] = useAnswer<DraftContent>(draftPath(draft.slug));
  const [outcome, setOutcome] = useState<string>();
  const published = answer?.ok ? answer.body.published : undefined;
  const isCurrent =
    (published?.waitingRevision ?? published?.revision) === draft.stored.revision && draft.status.type === 'saved';
  const own = new URL(`./?${new URLSearchParams({ new: published?.world ?? '' })}`, location.href).href;

  async function send(method: 'POST' | 'DELETE', done: string): Promise<void> {
    if (method === 'POST' && !(await draft.save())) return setOutcome(NOT_SAVED);
    const result = await request(method, draftPath(draft.slug, '/publish'));
    setOutcome(result.ok ? done : result.error);
    reload();
  }

  return (
    <Dialog title="Publish" outcome={answer?.ok === false ? answer.error : outcome} close={close}>
      {answer?.ok && !isCurrent && (
        <>
          <p>
            {published
              ? 'You have changed it since it was published. Games that have begun keep the version that they began with.'
              : 'Anyone who has the link can then start a game of it, and invite their friends. You can go on editing.'}
          </p>
          <Act look="button primary" act={() => send('POST', 'Published.')}>
            {published ? 'Publish the changes' : 'Publish this world'}
          </Act>
        </>
      )}
      {published && (
        <>
          <ShareLink label="Link to this world" link={isOnlyHere(own) ? published.link : own} report={setOutcome} />
          <p>
            By telnet, they can type <code>new {published.world}</code>.{' '}
            {published.isListed ? 'It is listed in the lobby.' : 'An admin can list it in the lobby.'}
          </p>
          {published.waitingRevision && (
            <p class="question">
              Your changes wait for an admin’s approval. Until then, players get the version that was approved.
            </p>
          )}
          <div class="choices">
            <a class="link" href={own} target="_blank" rel="noopener">
              Play it now
            </a>
            <Confirm
              question="Its link will stop working. Games that have begun go on."
              yes="Withdraw it"
              act={() => send('DELETE', 'Withdrawn.')}
            >
              Withdraw
            </Confirm>
          </div>
        </>
      )}
    </Dialog>
  );
}
