// The routes that make a draft, save it and delete it.

import { z } from 'zod';
import { freshSlug, isSlug, nameOfWhole, SLUG_RULE } from '../../drafts/names.ts';
import { tooLargeADraft } from '../../drafts/refusal.ts';
import type { SentFile } from '../../drafts/zips.ts';
import type { Account } from '../../store/accounts.ts';
import { counted, plainLine, squeeze } from '../../world/text.ts';
import type { Answer, BodyLimits } from '../contract/api.ts';
import type { Limits } from '../contract/limits.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { withdraw } from '../studio/publishing.ts';
import { addRevision } from '../studio/revisions.ts';
import {
  authorsOnly,
  brokenDraft,
  draftRoute,
  inDraftJob,
  latestSource,
  NO_SUCH_DRAFT,
  slugField,
  tooOften,
} from './authoring.ts';
import { type Deferral, failure, route, success } from './route.ts';

/** JSON spells a line break or a quote in two bytes, and some writers spell a Greek letter in six. */
const MOST_GROWTH_IN_JSON = 3;

const NO_FILES = 'Send "files", with each file’s text under its name, or send the files in a multipart form.';

const sentFiles = z.union(
  [
    z
      .record(z.string(), z.string())
      .transform((texts) => Object.entries(texts).map(([name, content]) => ({ name, content }))),
    z.array(z.object({ name: z.string(), content: z.instanceof(Uint8Array) })),
  ],
  NO_FILES,
);

const bodyLimits = ({ maxDraftBytes, maxLineBytes, maxUploadBytes, maxUploadFiles }: Limits): BodyLimits => ({
  maxBytes: maxDraftBytes * MOST_GROWTH_IN_JSON + maxLineBytes,
  tooLarge: tooLargeADraft(maxDraftBytes),
  upload: { maxBytes: maxUploadBytes, maxFiles: maxUploadFiles },
});

export const saveDraft = route({
  method: 'PUT',
  path: 'drafts/:slug',
  whyForbidden: authorsOnly,
  bodyLimits,
  input: z.object({ slug: slugField, files: sentFiles, base: z.coerce.number().int().nullish() }),
  run(batch, account, { slug, files, base }) {
    if (!isSlug(slug)) return failure(400, SLUG_RULE);
    const { store, draftJobs } = batch.context;
    const obstacle = (): Answer | undefined => whyNotSave(batch.context, account, slug, base ?? undefined);
    return (
      obstacle() ??
      whyNotExamine(batch, account, files) ??
      inDraftJob(
        () => draftJobs.examine(account.id, files, slug),
        (later, { id }, examined) =>
          obstacle() ??
          success(addRevision(later, store.drafts.bySlug(id, slug) ?? store.drafts.create(id, slug, slug), examined)),
      )
    );
  },
});

export const createDraft = route({
  method: 'POST',
  path: 'drafts',
  whyForbidden: authorsOnly,
  bodyLimits,
  input: z.object({
    title: z
      .string()
      .max(200)
      .transform((text) => squeeze(plainLine(text)))
      .optional(),
    files: sentFiles.optional(),
    example: z.string().optional(),
    copyOf: slugField.optional(),
    convert: slugField.optional(),
  }),
  run(batch, account, { title, files, example, copyOf, convert }) {
    const { context } = batch;
    const { store, draftJobs } = context;
    if ([files, example, copyOf, convert].filter((source) => source !== undefined).length !== 1)
      return failure(400, 'Send one of "files", "example", "copyOf" and "convert", or files in a multipart form.');
    if (files) return create(batch, account, title || (nameOfWhole(files.map(({ name }) => name)) ?? 'World'), files);
    if (example !== undefined) {
      return inDraftJob(
        () => draftJobs.examples(account.id),
        (later, _, examples) => {
          const found = examples.find(({ world }) => world === example);
          return found
            ? create(later, account, title || found.world, found.files)
            : failure(404, 'There is no such example.');
        },
      );
    }

    const original = store.drafts.bySlug(account.id, copyOf ?? convert ?? '');
    if (!original) return NO_SUCH_DRAFT;
    const source = latestSource(context, original);
    if (copyOf)
      return create(batch, account, title || `${original.slug} copy`, [{ name: 'copy.zip', content: source.archive }]);
    return inDraftJob(
      () => draftJobs.convert(source),
      (later, _, { native, diagnostics }) =>
        native === undefined
          ? brokenDraft('converted', diagnostics)
          : create(later, account, title || `${original.slug} native`, [{ name: 'world.json', content: native }]),
    );
  },
});

/** Its published world is withdrawn, and its notes go with it. */
export const deleteDraft = draftRoute({
  method: 'DELETE',
  run(batch, draft) {
    const { store, draftJobs } = batch.context;
    withdraw(batch, draft.id);
    store.drafts.delete(draft);
    batch.afterCommit(() => draftJobs.checks.drop(draft.id));
    return success({});
  },
});

function create(batch: Batch, account: Account, title: string, files: readonly SentFile[]): Answer | Deferral {
  const { context } = batch;
  const { store, draftJobs } = context;
  const slug = (): string => freshSlug(title, new Set(store.drafts.of(account.id).map((draft) => draft.slug)));
  return (
    whyNoMoreDrafts(context, account) ??
    whyNotExamine(batch, account, files) ??
    inDraftJob(
      () => draftJobs.examine(account.id, files, slug()),
      (later, { id }, examined) =>
        whyNoMoreDrafts(context, account) ??
        success(addRevision(later, store.drafts.create(id, slug(), title), examined)),
    )
  );
}

function whyNotSave(context: Context, account: Account, slug: string, base: number | undefined): Answer | undefined {
  const revision = context.store.drafts.bySlug(account.id, slug)?.revision;
  if (revision === base) return base === undefined ? whyNoMoreDrafts(context, account) : undefined;
  const error =
    revision === undefined
      ? 'That draft has been deleted. To make it again, save it with no "base".'
      : base === undefined
        ? `You have a draft by that name already. To replace it, send its revision, ${revision}, as "base".`
        : `This draft has been saved from somewhere else since revision ${base}, and is now at revision ${revision}.`;
  return { status: 409, body: { error, revision: revision ?? null } };
}

function whyNoMoreDrafts({ store, limits }: Context, { id }: Account): Answer | undefined {
  if (store.drafts.of(id).length >= limits.maxDrafts)
    return failure(413, `You have ${counted(limits.maxDrafts, 'draft')}, which is the limit. Delete one to make room.`);
  const { drafts, bytes } = store.drafts.totals();
  const full = (amount: string): Answer =>
    failure(413, `This server holds ${amount}, which is its limit. Those that you have can still be saved.`);
  if (drafts >= limits.maxDraftsInAll) return full(counted(limits.maxDraftsInAll, 'draft'));
  return bytes >= limits.maxStudioMebibytes * 2 ** 20 ? full(`${limits.maxStudioMebibytes} MiB of drafts`) : undefined;
}

/** What can be refused without waiting for a turn. Only the draft jobs can tell how much of an upload would be kept. */
function whyNotExamine(batch: Batch, { id }: Account, files: readonly SentFile[]): Answer | undefined {
  const { maxDraftBytes } = batch.context.limits;
  if (files.length === 0) return failure(400, NO_FILES);
  const bytes = files.reduce(
    (sum, { content }) => sum + (typeof content === 'string' ? Buffer.byteLength(content) : 0),
    0,
  );
  return bytes > maxDraftBytes ? failure(413, tooLargeADraft(maxDraftBytes)) : tooOften(batch, id, 'save');
}
