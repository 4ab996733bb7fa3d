// The operations on the worlds that authors have published.
import type { StoredPublication } from '../../store/publications.ts';
import { asSlug } from '../../workshop/names.ts';
import type { Batch } from '../core/batch.ts';
import { notice } from '../core/messages.ts';
import { setListed, withdraw } from '../studio/publishing.ts';
import { done, type Operation, refused, shown } from './operation.ts';

const MOST_LISTED = 50;

export const published: Operation<never> = {
  name: 'published',
  parameters: [],
  help: 'List the worlds that authors have published.',
  who: 'admin',
  run({ context: { store } }) {
    const all = store.publications.all();
    if (all.length === 0) return shown('Nobody has published a world.');
    const lines = all
      .slice(0, MOST_LISTED)
      .map(({ worldId, title, isListed }) => `${worldId}: ${title} (${isListed ? 'listed' : 'by its link only'})`);
    const more = all.length > MOST_LISTED ? `The admin page lists ${all.length - MOST_LISTED} more. ` : '';
    return shown(`${lines.join('\n')}\n${more}Type list-world, unlist-world or remove-world, and an id.`);
  },
};

export const listWorld = onPublished('list-world', 'Show a published world in the lobby.', (batch, publication) => {
  setListed(batch, publication, true);
  return `${publication.title} is listed in the lobby.`;
});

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
  'Withdraw a published world, so that no new game of it can begin. Its author is told, and keeps the draft.',
  (batch, { draft, author, title }) => {
    const { players, store } = batch.context;
    withdraw(batch, draft);
    const alert = `An admin has withdrawn your published world, ${title}. You still have its draft.`;
    const session = players.get(author)?.session;
    if (session?.isOpen) batch.send(session, { ...notice(alert), alert });
    else store.accounts.keepNotice(author, alert);
    return `${title} is withdrawn. Games of it that have begun go on.`;
  },
);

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
      if (!publication) return refused(`No published world has the id "${world}". Type published to list them.`);
      return done(act(batch, publication), { world: publication.worldId });
    },
  };
}
