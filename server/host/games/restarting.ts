// Begins a game again, with the same code and members.

import { nameOf } from '../../engine/naming.ts';
import type { Batch } from '../core/batch.ts';
import { notice } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';
import { sendWithState } from './audience.ts';
import { freshGame } from './loading.ts';
import { enterGame } from './presence.ts';
import { recordProgress } from './progress.ts';

/** Everyone who is present starts afresh and is told. Returns what `by` reads, if they are one of them. */
export function restartGame(batch: Batch, running: RunningGame, by: { readonly name: string }): string {
  const { store, offered, worlds } = batch.context;
  // It is a new game, so it takes the newest version of its world.
  const listing = offered.byId(running.pin.worldId);
  const { worldId, title, worldHash } = listing ?? running.pin;
  const game = freshGame(worlds.get(worldHash));
  for (const player of running.present.values()) recordProgress(batch, player, running);
  if (listing?.snapshot) store.worlds.keep(worldHash, listing.snapshot);
  store.games.reset(running.id, { worldId, title, worldHash }, nameOf(game, game.world.start));
  for (const fact of game.facts()) store.facts.write(running.id, fact);
  game.settle();
  batch.set(running, 'pin', { worldId, title, worldHash });
  batch.set(running, 'game', game);

  let own = '';
  for (const player of [...running.present.values()]) {
    const opening = enterGame(batch, player, running);
    if (player.account.name === by.name) own = opening;
    else {
      batch.send(player.session, notice(`${by.name} has restarted the game.`));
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
