// The operations on the worlds that authors have published.

import { asSlug } from '../../drafts/names.ts';
import type { StoredPublication } from '../../store/publications.ts';
import type { Batch } from '../core/batch.ts';
import { sendAlert } from '../games/delivery.ts';
import { nextVersionOf, setListed, withdraw } from '../studio/publishing.ts';
import type { Result } from './operation.ts';
import { done, type Operation, refused, shown } from './operation.ts';

const MOST_LISTED = 50;

export const published: Operation<never> = {
  name: 'published',
  parameters: [],
  help: 'List the worlds that authors have published.',
  who: 'admin',
  run({ context }) {
    const { publications } = context.store;
    const all = [
      ...publications.all().map(({ worldId, title, isListed, draft }) => {
        const next = nextVersionOf(context, draft);
        const waiting = next ? `; a new version waits, which you can try with: new ${next.world}` : '';
        return `${worldId}: ${title} (${isListed ? 'listed' : 'by its link only'}${waiting})`;
      }),
      ...publications.removed().map(({ worldId, title }) => `${worldId}: ${title} (removed)`),
    ];
    if (all.length === 0) return shown('Nobody has published a world.');
    const more = all.length > MOST_LISTED ? `The admin page lists ${all.length - MOST_LISTED} more. ` : '';
    const advice = 'Type list-world, unlist-world, remove-world or allow-world, and an id.';
    return shown(`${all.slice(0, MOST_LISTED).join('\n')}\n${more}${advice}`);
  },
};

export const listWorld: Operation<'world' | 'revision'> = {
  name: 'list-world',
  parameters: ['world', 'revision'],
  optional: { revision: /^\d+$/ },
  help: 'Show the latest version of a published world in the lobby. With a revision, only if that is still the latest.',
  who: 'admin',
  run(batch, _, { world, revision }) {
    const { publications } = batch.context.store;
    const publication = publications.byWorld(asSlug(world));
    if (!publication) return notPublished(world);
    const latest = publications.submission(publication.draft) ?? publication;
    if (revision && Number(revision) !== latest.revision)
      return refused(`Its author has published revision ${latest.revision} since. Look at that one first.`);
    setListed(batch, publication, true);
    return done(`${latest.title} is listed in the lobby.`, { world: publication.worldId });
  },
};

export const unlistWorld = onPublished(
  'unlist-world',
  'Take a published world out of the lobby. Its link still works.',
  (batch, publication) => {
    setListed(batch, publication, false);
    return `${publication.title} is not listed in the lobby. Its link still works.`;
  },
);

export const removeWorld = onPublished(
  'remove-world',
  'Withdraw a published world, so that no new game of it can begin until you allow it again. Its author is told, and keeps the draft.',
  (batch, publication) => {
    const { draft, author, title } = publication;
    withdraw(batch, draft);
    batch.context.store.publications.markRemoved(publication);
    sendAlert(batch, author, `An admin has withdrawn your published world, ${title}. You still have its draft.`);
    return `${title} is withdrawn. Games of it that have begun go on.`;
  },
);

export const allowWorld: Operation<'world'> = {
  name: 'allow-world',
  parameters: ['world'],
  help: 'Lift the removal of a world, so that its saves can be restored and its author can publish it again.',
  who: 'admin',
  run({ context: { store } }, _, { world }) {
    const removed = store.publications.removed().find(({ worldId }) => worldId === asSlug(world));
    if (!removed) return refused(`No removed world has the id "${world}". Type published to list them.`);
    store.publications.liftRemoval(removed.worldId);
    return done(`${removed.title} is allowed again. Its author can publish it.`, { world: removed.worldId });
  },
};

const notPublished = (world: string): Result =>
  refused(`No published world has the id "${world}". Type published to list them.`);

/** `act` returns what the admin reads. */
function onPublished(
  name: string,
  help: string,
  act: (batch: Batch, publication: StoredPublication) => string,
): Operation<'world'> {
  return {
    name,
    parameters: ['world'],
    help,
    who: 'admin',
    run(batch, _, { world }) {
      const publication = batch.context.store.publications.byWorld(asSlug(world));
      if (!publication) return notPublished(world);
      return done(act(batch, publication), { world: publication.worldId });
    },
  };
}
