// Brings games into memory, from the store or new. `Batch.speak` lets go of one in which nobody is present.

import type { Fact } from '../../engine/fact.ts';
import { Game } from '../../engine/game.ts';
import { fallAsleep, remove } from '../../engine/membership.ts';
import { isAsleep } from '../../engine/players.ts';
import { LineOutput } from '../../interpreter/line-output.ts';
import type { Pin, StoredGame } from '../../store/games.ts';
import type { Id, World } from '../../world/world.ts';
import { playerId, playerNumber } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { GameKind } from '../core/game-kind.ts';
import type { Listing } from '../core/pinned-worlds.ts';
import { RunningGame } from '../core/running-game.ts';
import { newGameCode } from '../security/secrets.ts';
import { publishOutput } from './audience.ts';
import { awaitAfterRestart } from './delivery.ts';
import { stopFollowing } from './leaders.ts';
import { StoryKind } from './story/story-kind.ts';
import { worldKind } from './world-kind.ts';

/** Whether the server started so lately that those who were awake before it stopped may still reconnect. */
export function isInRestartGrace({ uptimeMs, context }: Batch): boolean {
  return uptimeMs < context.limits.graceSeconds * 1000;
}

export function loadGame(batch: Batch, stored: StoredGame): RunningGame {
  const { context } = batch;
  const known = context.running.get(stored.id);
  if (known) return known;
  const running = hold(
    batch,
    stored,
    new Game(context.worlds.get(stored.worldHash), context.store.facts.of(stored.id)),
  );
  for (const { account, leader } of context.store.games.followers(stored.id))
    running.leaders.set(playerId(account), playerId(leader));
  if (!isInRestartGrace(batch)) putAbsenteesToSleep(batch, running);
  else
    for (const entity of running.game.players)
      if (!isAsleep(running.game, entity)) awaitAfterRestart(batch, playerNumber(entity), stored.id);
  return running;
}

/** Puts to sleep the players who are awake in the game's state, but have not come back to it. */
export function putAbsenteesToSleep(batch: Batch, running: RunningGame): void {
  const game = batch.edit(running);
  for (const entity of [...game.players]) {
    if (running.present.has(entity) || isAsleep(game, entity)) continue;
    stopFollowing(batch, running, entity);
    putToSleep(batch, running, entity);
  }
}

export function putToSleep(batch: Batch, running: RunningGame, entity: Id): void {
  publishOutput(batch, running, LineOutput.of(running.game, fallAsleep(batch.edit(running), entity)));
  running.kind.release?.(batch, running, entity);
}

/** The one place that tells the two kinds of game apart. */
export function kindOf(context: Context, world: World): GameKind {
  const story = context.worlds.storyIn(world);
  return story ? new StoryKind(story, context) : worldKind(world);
}

export function createGame(batch: Batch, listing: Listing, isPublic: boolean): RunningGame {
  const { store, worlds } = batch.context;
  const world = worlds.get(listing.worldHash);
  if (listing.snapshot) store.worlds.keep(listing.worldHash, listing.snapshot);
  return createFrom(batch, listing, kindOf(batch.context, world).freshFacts(), isPublic);
}

/** Makes a game from stored facts. The pinned world must be in the store already. */
export function createFrom(batch: Batch, pin: Pin, facts: readonly Fact[], isPublic: boolean): RunningGame {
  const { store, worlds } = batch.context;
  const stored = store.games.create(unusedCode(batch.context), pin, isPublic);
  store.facts.writeAll(stored.id, facts);
  const running = hold(batch, stored, new Game(worlds.get(pin.worldHash), facts));
  running.kind.begin?.(batch, running);
  return running;
}

/** Brings a copy of a game up to date with who may be in it. */
export function removeOthers(game: Game, mayStay: (account: number) => boolean): void {
  for (const entity of [...game.players]) if (!mayStay(playerNumber(entity))) remove(game, entity);
}

export function unusedCode({ store }: Context): string {
  for (;;) {
    const code = newGameCode();
    if (!store.games.byCode(code)) return code;
  }
}

function hold(batch: Batch, stored: StoredGame, game: Game): RunningGame {
  batch.context.memory.admit(game);
  const running = new RunningGame(stored, game, kindOf(batch.context, game.world), batch.uptimeMs);
  batch.setEntry(batch.context.running, stored.id, running);
  batch.edit(running);
  return running;
}
