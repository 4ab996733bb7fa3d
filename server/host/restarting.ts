// Begins a game again, with the same code and members.
import { sendWithState } from './audience.ts';
import type { Batch } from './batch.ts';
import { freshGame } from './loading.ts';
import { notice } from './messages.ts';
import type { Player } from './player.ts';
import { sitDown } from './presence.ts';
import type { RunningGame } from './running-game.ts';

/** Everyone who is present starts afresh and is told. Returns what `by` reads, if they are one of them. */
export function restartGame(batch: Batch, running: RunningGame, by: Player): string {
  const { store, catalogue } = batch.host;
  // It is a new game, so it takes the newest version of its world.
  const listing = catalogue().find(({ worldId }) => worldId === running.pin.worldId);
  if (listing) store.worlds.keep(listing.worldHash, listing.snapshot);
  const { worldId, title, worldHash } = listing ?? running.pin;
  const game = freshGame(listing?.world ?? running.game.world);
  store.games.reset(running.id, { worldId, title, worldHash });
  for (const fact of game.facts()) store.facts.write(running.id, fact);
  game.settle();
  batch.set(running, 'pin', { worldId, title, worldHash });
  batch.set(running, 'game', game);

  let own = '';
  for (const player of [...running.present.values()]) {
    const opening = sitDown(batch, player, running);
    if (player === by) own = opening;
    else {
      batch.send(player.session, notice(`${by.account.name} has restarted the game.`));
      sendWithState(batch, player.session, {
        type: 'event',
        kind: 'story',
        text: opening,
        prompt: player.session.prompt,
      });
    }
  }
  return own;
}
