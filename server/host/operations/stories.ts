// The operations on the stories that admins upload.

import { aboutStory } from '../../catalogue/listing.ts';
import type { StoryFile } from '../../stories/story-file.ts';
import { fold } from '../../world/text.ts';
import type { Operation } from './operation.ts';
import { done, refused } from './operation.ts';

const LONGEST_ID = 60;

/** A file cannot be typed, so only a route runs this. Its `world` is the file's name, without the extension. */
export const addingStory = (story: StoryFile): Operation<'world'> => ({
  name: 'add-story',
  parameters: ['world'],
  help: 'Put a story in the lobby.',
  who: 'admin',
  run(batch, _, { world }) {
    const { store, offered } = batch.context;
    const worldId = (
      world
        .toLowerCase()
        .normalize()
        .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['story']
    )
      .join('-')
      .slice(0, LONGEST_ID);
    const earlier = offered.byId(worldId);
    // Only the maps folder's listings hold their own snapshots.
    if (earlier?.snapshot)
      return refused(`The maps folder has a world called "${worldId}". Rename the file, and try again.`);
    const { title, blurb, worldHash } = aboutStory({ ...story, title: story.title || world || worldId }, false);
    store.worlds.keep(worldHash, { story: story.bytes });
    store.uploadedStories.put({ worldId, title, blurb, worldHash }, story.picture);
    offered.refresh(batch);
    const replacing = earlier ? ', in place of the earlier one. Games of that go on as they were' : '';
    return done(`${title} is in the lobby as ${worldId}${replacing}.`, { world: worldId });
  },
});

export const removeStory: Operation<'world'> = {
  name: 'remove-story',
  parameters: ['world'],
  help: 'Take an uploaded story out of the lobby. Games and saves of it go on.',
  who: 'admin',
  run(batch, _, { world }) {
    const { store, offered } = batch.context;
    const story = store.uploadedStories.all().find(({ worldId }) => fold(worldId) === fold(world));
    if (!story) return refused(`No uploaded story has the id "${world}".`);
    store.uploadedStories.delete(story.worldId);
    offered.refresh(batch);
    return done(`${story.title} is out of the lobby. Games of it that have begun go on.`, { world: story.worldId });
  },
};
