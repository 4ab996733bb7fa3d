// What the studio's routes share: who may ask, finding their draft, and waiting for the draft jobs.
import { z } from 'zod';
import type { DraftSource } from '../../drafts/checks.ts';
import { asSlug } from '../../drafts/names.ts';
import { type Cause, Refusal } from '../../drafts/refusal.ts';
import { TooManyWaiting } from '../../jobs/errors.ts';
import type { Account } from '../../store/accounts.ts';
import type { Revision, StoredDraft } from '../../store/drafts.ts';
import type { Answer, Method } from '../contract/api.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { type Deferral, failure, type Route, type RouteStep, route } from './route.ts';

const STATUSES: Record<Cause, number> = { unfit: 400, overtaken: 409, 'too-large': 413 };

export const NO_SUCH_DRAFT = failure(404, 'You have no draft by that name.');

export const slugField = z.string().transform(asSlug);

export const authorsOnly: Route['whyForbidden'] = ({ door }, { isGuest, isAdmin }) => {
  if (door.authors === 'none') return 'This server’s host has turned the studio off.';
  if (door.authors === 'admins' && !isAdmin) return 'On this server, only admins may write worlds.';
  return isGuest ? 'A guest cannot keep drafts. Register first: you keep your name and your games.' : undefined;
};

interface DraftRoute<Fields extends z.ZodRawShape> {
  readonly method: Method;
  /** What follows the draft's own path. */
  readonly below?: string;
  readonly fields?: Fields;
  run(batch: Batch, draft: StoredDraft, input: z.output<z.ZodObject<Fields>>): Answer | Deferral;
}

/** A route about a draft that exists. */
export function draftRoute<Fields extends z.ZodRawShape>({ method, below, fields, run }: DraftRoute<Fields>): Route {
  return route({
    method,
    path: below ? `drafts/:slug/${below}` : 'drafts/:slug',
    whyForbidden: authorsOnly,
    input: z.object({ slug: slugField }).and(z.object(fields ?? ({} as Fields))),
    run(batch, account, input) {
      const draft = batch.context.store.drafts.bySlug(account.id, input.slug);
      return draft ? run(batch, draft, input) : NO_SUCH_DRAFT;
    },
  });
}

export const sourceOf = ({ account, slug }: StoredDraft, { archive }: Revision): DraftSource => ({
  author: account,
  archive,
  name: slug,
});

export const latestRevision = ({ store }: Context, { id, revision }: StoredDraft): Revision =>
  store.drafts.revision(id, revision) as Revision;

export const latestSource = (context: Context, draft: StoredDraft): DraftSource =>
  sourceOf(draft, latestRevision(context, draft));

/** Like `defer`, for work that the draft jobs may refuse. */
export function inDraftJob<Result>(
  work: () => Promise<Result>,
  finish: (batch: Batch, account: Account, result: Result) => Answer | Deferral,
): Deferral {
  async function next(): Promise<RouteStep> {
    try {
      const result = await work();
      return (batch, account) => finish(batch, account, result);
    } catch (error) {
      if (error instanceof Refusal) return () => failure(STATUSES[error.cause], error.message);
      if (error instanceof TooManyWaiting) return () => failure(429, error.message);
      throw error;
    }
  }
  return { next };
}

/** Counts a save or a check against its account, or else refuses it. */
export function tooOften({ context, uptimeMs }: Batch, account: number, act: 'save' | 'check'): Answer | undefined {
  const perMinute = act === 'save' ? context.limits.draftSavesPerMinute : context.limits.draftChecksPerMinute;
  if (context.rateLimiter.admits(`${act} ${account}`, perMinute, 60, uptimeMs)) return undefined;
  return failure(429, `You may ${act} drafts ${perMinute} times a minute, which is the limit. Try again in a moment.`);
}

export const brokenDraft = (what: string, diagnostics: unknown): Answer => ({
  status: 422,
  body: { error: `This draft cannot be ${what} until its errors are mended.`, diagnostics },
});
