// The routes by which an author hands a world to players, and hears back from them.

import { z } from 'zod';
import { feedbackOn } from '../studio/feedback.ts';
import { publicationOf, publish, withdraw } from '../studio/publishing.ts';
import { brokenDraft, draftRoute, inDraftJob, latestSource, NO_SUCH_DRAFT, tooOften } from './authoring.ts';
import { failure, success } from './route.ts';

export const publishDraft = draftRoute({
  method: 'POST',
  below: 'publish',
  run(batch, draft) {
    const { context } = batch;
    const { store, draftJobs } = context;
    const source = latestSource(context, draft);
    return (
      tooOften(batch, draft.account, 'save') ??
      inDraftJob(
        () => draftJobs.read(source),
        (later, author, { edition, diagnostics, roomIds = [] }) => {
          if (store.drafts.bySlug(author.id, draft.slug)?.id !== draft.id) return NO_SUCH_DRAFT;
          if (!edition) return brokenDraft('published', diagnostics);
          if (!store.feedback.roomIds(draft.id)) store.feedback.setRoomIds(draft.id, roomIds);
          const objection = publish(later, author, draft, edition);
          return objection ? failure(403, objection) : success(publicationOf(context, draft.id));
        },
      )
    );
  },
});

export const withdrawDraft = draftRoute({
  method: 'DELETE',
  below: 'publish',
  run(batch, { id }) {
    withdraw(batch, id);
    return success({});
  },
});

export const feedback = draftRoute({
  method: 'GET',
  below: 'feedback',
  run: ({ context }, { id }) => success(feedbackOn(context, id)),
});

export const dismissNote = draftRoute({
  method: 'DELETE',
  below: 'notes/:note',
  fields: { note: z.coerce.number().int() },
  run({ context }, { id }, { note }) {
    context.store.feedback.deleteNote(id, note);
    return success({});
  },
});
