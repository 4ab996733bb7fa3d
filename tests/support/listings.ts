// Worlds as the host is offered them, read at once and on the test's own thread.
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { sha256 } from '../../server/host/security/secrets.ts';

export function listingsAt(maps) {
  const listings = findWorlds(maps).worlds.map(({ id: worldId, path }) => {
    const { format, diagnostics, definition, world } = loadWorld(path);
    if (!world) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
    const snapshot = JSON.stringify(definition);
    return { worldId, title: world.title || worldId, format, world, snapshot, worldHash: sha256(snapshot) };
  });
  return listings.sort((a, b) => b.world.featured - a.world.featured || (a.worldId < b.worldId ? -1 : 1));
}
