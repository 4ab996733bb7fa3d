// The studio's first screen: the author's drafts, and the ways to begin another.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AccountSummary } from '../../../server/protocol/messages.ts';
import type { DraftSummary, Studio } from '../../../server/protocol/studio.ts';
import { counted } from '../../../server/world/text.ts';
import { Act } from '../../controls/act.tsx';
import { Confirm } from '../../controls/confirm.tsx';
import { Form } from '../../controls/form.tsx';
import { Outcome } from '../../controls/outcome.tsx';
import { whenWas } from '../../text/dates.ts';
import { eraseEdits, slugsWithEdits } from '../draft/unsaved.ts';
import { draftPath, request } from '../requests.ts';
import { useAnswer } from '../use-answer.ts';
import { Bring } from './bring.tsx';
import { createDraft, createFromTemplate, linkTo } from './create.ts';

export function Home({
  studio: { examples, maxUploadBytes },
  account,
}: {
  studio: Studio;
  account: AccountSummary;
}): JSX.Element {
  const [unsaved, setUnsaved] = useState<ReadonlySet<string>>();
  const [answer, reload] = useAnswer<DraftSummary[]>('drafts');
  const [outcome, setOutcome] = useState<string>();
  const drafts = answer?.ok ? answer.body : [];
  useEffect(() => {
    document.title = 'Studio';
  }, []);

  useEffect(() => void slugsWithEdits(account).then(setUnsaved), [answer]);

  async function remove(slug: string): Promise<void> {
    const result = await request('DELETE', draftPath(slug));
    if (result.ok) await eraseEdits(account, slug);
    setOutcome(result.ok ? undefined : result.error);
    reload();
  }

  return (
    <>
      <Outcome text={answer?.ok === false ? answer.error : outcome} />
      {drafts.length > 0 && <h2>Your drafts</h2>}
      <ul>
        {drafts.map((draft) => (
          <li key={draft.slug} class="card">
            <h3>
              <a href={linkTo(draft.slug)}>{draft.title}</a>
            </h3>
            <p class="facts">{factsOf(draft, unsaved?.has(draft.slug) === true)}</p>
            <div class="choices">
              <Confirm
                question={`Delete ${draft.title}, with all its earlier versions${draft.published ? ' and its link' : ''}? This cannot be undone.`}
                yes="Delete it"
                act={() => remove(draft.slug)}
              >
                Delete<span class="visually-hidden"> {draft.title}</span>
              </Confirm>
            </div>
          </li>
        ))}
      </ul>
      <h2>Begin a world</h2>
      <div class="beginnings">
        <section class="card">
          <h3>Build one</h3>
          <p>Start from two rooms and a bell, and change everything. There is no code to write.</p>
          <Form action="Start building" submit={(field) => createFromTemplate(field('title') || 'Untitled')}>
            <label>
              Title
              <input name="title" maxLength={100} autocomplete="off" />
            </label>
          </Form>
        </section>
        <Bring maxBytes={maxUploadBytes} />
      </div>
      <h2>Or take one apart</h2>
      <ul>
        {examples.map(({ world, title, blurb }) => (
          <li key={world} class="card">
            <h3>{title}</h3>
            <p>{blurb}</p>
            <div class="choices">
              <Act look="button" on={title} act={() => createDraft({ example: world }).then(setOutcome)}>
                Make a copy
              </Act>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function factsOf({ slug, savedAt, errors, published, notes }: DraftSummary, hasUnsaved: boolean): string {
  return [
    slug,
    whenWas(savedAt),
    errors > 0 && counted(errors, 'error'),
    published && 'published',
    notes > 0 && counted(notes, 'note'),
    hasUnsaved && 'open it to save the edits in this browser',
  ]
    .filter(Boolean)
    .join(' · ');
}
