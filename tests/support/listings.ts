// Worlds as the host is offered them, read at once and on the test's own thread.
import { inLobbyOrder, listingOf, readingOf, readingOfStory } from '../../server/catalogue/listing.ts';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { loadStory } from '../../server/formats/story.ts';

export function listingsAt(maps) {
  const listings = findWorlds(maps).worlds.map(({ id, path }) => {
    const story = loadStory(path);
    const { diagnostics, edition } = story ? readingOfStory(story) : readingOf(loadWorld(path));
    if (!edition) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
    return listingOf(id, edition);
  });
  return listings.sort(inLobbyOrder);
}
