// The routes that show an author their drafts, and what can be said of each.
import { z } from 'zod';
import { PastLimit } from '../../jobs/errors.ts';
import type { Checked, DraftContent, DraftSummary, RevisionSummary, Studio } from '../../protocol/studio.ts';
import type { Revision, RevisionFacts, StoredDraft } from '../../store/drafts.ts';
import type { Answer } from '../contract/api.ts';
import type { Context } from '../core/context.ts';
import { publicationOf } from '../studio/publishing.ts';
import {
  authorsOnly,
  brokenDraft,
  draftRoute,
  inDraftJob,
  latestRevision,
  latestSource,
  sourceOf,
  tooOften,
} from './authoring.ts';
import { failure, route, success } from './route.ts';

export const studio = route({
  method: 'GET',
  path: 'studio',
  whyForbidden: authorsOnly,
  input: z.object({}),
  run: ({ context: { draftJobs, limits } }, account) =>
    inDraftJob(
      () => draftJobs.examples(account.id),
      (_, { name }, examples) =>
        success({
          author: name,
          examples: examples.map(({ world, title, blurb }) => ({ world, title, blurb })),
          maxDraftBytes: limits.maxDraftBytes,
          maxUploadBytes: limits.maxUploadBytes,
        } satisfies Studio),
    ),
});

/** Lists an author's drafts, the last saved first. */
export const drafts = route({
  method: 'GET',
  path: 'drafts',
  whyForbidden: authorsOnly,
  input: z.object({}),
  run({ context }, account) {
    const { drafts } = context.store;
    const summaries = drafts.of(account.id).map((draft) => summaryOf(context, draft, drafts.latest(draft)));
    return success(summaries.sort((a, b) => b.savedAt - a.savedAt));
  },
});

export const oneDraft = draftRoute({
  method: 'GET',
  fields: { revision: z.coerce.number().int().optional() },
  run({ context }, draft, { revision = draft.revision }) {
    const stored = context.store.drafts.revision(draft.id, revision);
    if (!stored) return failure(404, `This draft has no revision ${revision}. Older ones are thinned out.`);
    const known = { ...summaryOf(context, draft, stored), diagnostics: JSON.parse(stored.diagnostics) };
    return inDraftJob(
      () => context.draftJobs.texts(sourceOf(draft, stored)),
      (_batch, _account, files) => success({ ...known, files } satisfies DraftContent),
    );
  },
});

export const revisions = draftRoute({
  method: 'GET',
  below: 'revisions',
  run: ({ context }, { id }) =>
    success(
      context.store.drafts
        .history(id)
        .map(({ revision, savedAt, bytes, errors }): RevisionSummary => ({ revision, savedAt, bytes, errors }))
        .reverse(),
    ),
});

export const nativeDraft = draftRoute({
  method: 'GET',
  below: 'native',
  run: ({ context }, draft) =>
    inDraftJob(
      () => context.draftJobs.read(latestSource(context, draft)),
      (_batch, _account, { native, diagnostics }) =>
        native === undefined
          ? brokenDraft('converted or played', diagnostics)
          : download(native, `${draft.slug}.json`, 'application/json; charset=utf-8'),
    ),
});

export const downloadDraft = draftRoute({
  method: 'GET',
  below: 'download',
  run({ context }, draft) {
    const source = latestSource(context, draft);
    return inDraftJob(
      () => context.draftJobs.onlyFile(source),
      (_batch, _account, file) =>
        file
          ? download(file.bytes, file.name.replace(/.*\//, ''), 'application/octet-stream')
          : download(source.archive, `${draft.slug}.zip`, 'application/zip'),
    );
  },
});

export const checkDraft = draftRoute({
  method: 'POST',
  below: 'check',
  run(batch, draft) {
    const { context } = batch;
    const { id, account, revision } = draft;
    const stored = latestRevision(context, draft);
    return (
      tooOften(batch, account, 'check') ??
      inDraftJob(
        () => context.draftJobs.checks.check(id, revision, sourceOf(draft, stored)),
        (_batch, _account, finding) =>
          success({
            ...(finding instanceof PastLimit ? unchecked(draft, stored, finding) : finding),
            revision,
          } satisfies Checked),
      )
    );
  },
});

/** What is known all the same of a draft whose check passed a limit on memory or time. */
function unchecked(
  { slug }: StoredDraft,
  { format, errors, diagnostics }: Revision,
  { message }: PastLimit,
): Omit<Checked, 'revision'> {
  const verdict = errors > 0 ? 'invalid' : 'unknown';
  return { world: slug, format, diagnostics: JSON.parse(diagnostics), ignoredKeys: [], verdict, reason: message };
}

const download = (body: string | Uint8Array, name: string, contentType: string): Answer => ({
  status: 200,
  body,
  download: { name, contentType },
});

function summaryOf(context: Context, { id, slug, title }: StoredDraft, facts: RevisionFacts): DraftSummary {
  const { format, revision, savedAt, errors } = facts;
  const notes = context.store.feedback.countNotes(id);
  return { slug, title, format, revision, savedAt, errors, notes, published: publicationOf(context, id) };
}
