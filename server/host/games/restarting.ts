// Puts another state in the place of a game's own, with the same code and members: a fresh one, or one from before.

import type { Fact } from '../../engine/fact.ts';
import { Game } from '../../engine/game.ts';
import { fallAsleep } from '../../engine/membership.ts';
import { winnerOf } from '../../engine/players.ts';
import type { RichText } from '../../protocol/blocks.ts';
import type { Pin } from '../../store/games.ts';
import { playerId } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import { news } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';
import { sendWithState } from './audience.ts';
import { sendAlert } from './delivery.ts';
import { discardGame } from './discarding.ts';
import { setLeader } from './leaders.ts';
import { kindOf, removeOthers } from './loading.ts';
import { enterGame } from './presence.ts';
import { recordProgress, setStuck } from './progress.ts';

/** An account or, with no id, the host. */
type Actor = { readonly id?: number; readonly name: string };

export interface Replacement {
  /** What the actor reads, if they are in the game. */
  readonly opening: RichText;
  /** The number by which they can recover the game as it was. */
  readonly discard: number | undefined;
}

export function restartGame(batch: Batch, running: RunningGame, by: Actor): Replacement {
  const { store, offered, worlds } = batch.context;
  // It is a new game, so it takes the newest version of its world.
  const listing = offered.byId(running.pin.worldId);
  const pin = listing ?? running.pin;
  const world = worlds.get(pin.worldHash);
  const game = new Game(world, kindOf(batch.context, world).freshFacts());
  if (listing?.snapshot) store.worlds.keep(pin.worldHash, listing.snapshot);
  const told = `${by.name} has restarted the game of ${pin.title}, and can take that back.`;
  store.games.forgetTimeAndHints(running.id);
  return replaceGame(batch, running, { pin, game }, by, told);
}

/** For a game with one member. Whoever else was in the save is asleep in it, as they would be in a copy. */
export function restoreInPlace(
  batch: Batch,
  running: RunningGame,
  pin: Pin,
  facts: readonly Fact[],
  by: Actor,
): Replacement {
  const { store, worlds } = batch.context;
  const game = new Game(worlds.get(pin.worldHash), facts);
  removeOthers(game, (account) => store.accounts.byId(account) !== undefined);
  // A stranger who asks for a public game of this world should not land in somebody's save.
  store.games.closeToNewcomers(running.id);
  return replaceGame(batch, running, { pin, game }, by, '');
}

export function takeBackRestart(
  batch: Batch,
  running: RunningGame,
  pin: Pin,
  facts: readonly Fact[],
  by: Actor,
): Replacement {
  const game = new Game(batch.context.worlds.get(pin.worldHash), facts);
  removeOthers(game, (account) => batch.context.store.games.isMember(running.id, account));
  const told = `${by.name} has put the game of ${pin.title} back as it was before it was restarted.`;
  return replaceGame(batch, running, { pin, game }, by, told);
}

/** Every other member is sent `told`, whenever they are next here to read it. */
function replaceGame(
  batch: Batch,
  running: RunningGame,
  next: { pin: Pin; game: Game },
  by: Actor,
  told: string,
): Replacement {
  const { store } = batch.context;
  const { id, present } = running;
  const { game } = next;
  const pin = { ...running.pin, title: next.pin.title, worldHash: next.pin.worldHash };
  const discard = by.id === undefined ? undefined : discardGame(batch, by.id, 'restarted', running);
  for (const player of present.values()) recordProgress(batch, player, running);

  for (const entity of [...game.players]) if (!present.has(entity)) fallAsleep(game, entity);
  game.settle();
  store.games.reset(id, pin);
  store.facts.writeAll(id, game.facts());
  store.discards.detachLeavers(id);
  if (winnerOf(game)) store.games.markWon(id);
  batch.set(running, 'pin', pin);
  batch.set(running, 'game', game);
  batch.set(running, 'kind', kindOf(batch.context, game.world));
  running.kind.begin?.(batch, running);
  for (const [follower, leader] of running.leaders)
    if (!present.has(follower) || !present.has(leader)) setLeader(batch, running, follower, undefined);

  for (const { account } of store.games.members(id)) {
    store.games.setRoomName(id, account, running.kind.progress(running, playerId(account)).roomName);
    setStuck(batch, running, account, false);
    if (account !== by.id) sendAlert(batch, account, told);
  }
  let own: RichText = '';
  for (const player of [...present.values()]) {
    const opening = enterGame(batch, player, running);
    if (player.account.id === by.id) own = opening;
    else sendWithState(batch, player.session, { ...news(opening, 'story'), prompt: player.session.prompt });
  }
  return { opening: own, discard };
}
