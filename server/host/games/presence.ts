// Sitting down at a game, and getting up from it.

import { isAsleep } from '../../engine/players.ts';
import type { RichText } from '../../protocol/blocks.ts';
import type { StoredGame } from '../../store/games.ts';
import type { Id } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Greeting } from '../core/game-kind.ts';
import { NotReady } from '../core/not-ready.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { setLeader } from './leaders.ts';
import { loadGame, putToSleep } from './loading.ts';
import { showLobby } from './lobby.ts';
import { recordPlay } from './progress.ts';

/** Why a game has no room for this player, if it has none. */
export function whyFull({ limits }: Context, { game }: RunningGame, { entity }: Player): string | undefined {
  if (game.exists(entity) && !isAsleep(game, entity)) return undefined;
  const sleepers = [...game.players].filter((player) => isAsleep(game, player)).length;
  if (game.players.size - sleepers >= limits.maxAwake)
    return `That game is full: the limit is ${limits.maxAwake} awake players.`;
  if (!game.exists(entity) && sleepers >= limits.maxSleepers)
    return `That game is full: the limit is ${limits.maxSleepers} sleepers.`;
  return undefined;
}

/** Brings in a player, who joins or wakes as need be, and returns what they read. */
export function enterGame(batch: Batch, player: Player, running: RunningGame, greeting: Greeting = 'fully'): RichText {
  const { store } = batch.context;
  const wasPresent = player.presence?.running === running;
  if (!wasPresent) sleepInGame(batch, player);
  batch.edit(running);
  const presence = { running, interpreter: running.kind.interpreterFor?.(running, player.entity) };
  if (running.present.size === 0) {
    store.games.setQuietSince(running.id, null);
    store.games.addPlayTime(running.id, batch.now, 0);
  }
  batch.set(player, 'presence', presence);
  setPresent(batch, running, player.entity, player);
  setCurrentGame(batch, player, running.id);
  recordPlay(batch, player, running);
  batch.set(player, 'isStuck', store.games.standing(running.id, player.account.id)?.isStuck === 1);
  if (running.owner === undefined) recordOwner(batch, running);

  return running.kind.greet(batch, player, presence, greeting, wasPresent);
}

/** After a change in who the members are. */
export function recordOwner(batch: Batch, running: RunningGame): void {
  if (!running.isPublic) batch.set(running, 'owner', batch.context.store.games.firstMembers(running.id, 1).members[0]);
}

/** The player falls asleep where they are. It is still the game that they will come back to. */
export function sleepInGame(batch: Batch, player: Player): void {
  const running = player.presence?.running;
  if (!running) return;
  putToSleep(batch, running, player.entity);
  recordPlay(batch, player, running);
  batch.set(player, 'presence', undefined);
  if (running.leaders.has(player.entity)) setLeader(batch, running, player.entity, undefined);
  setPresent(batch, running, player.entity, undefined);
  if (running.present.size === 0) batch.context.store.games.setQuietSince(running.id, batch.now);
}

/** Gives a game's world another id, under which its players are counted from now on. */
export function renameWorld(batch: Batch, running: RunningGame, worldId: string): void {
  const present = [...running.present];
  for (const [entity] of present) setPresent(batch, running, entity, undefined);
  batch.set(running, 'pin', { ...running.pin, worldId });
  for (const [entity, player] of present) setPresent(batch, running, entity, player);
}

function setPresent(batch: Batch, { present, pin }: RunningGame, entity: Id, player: Player | undefined): void {
  const { awakeByWorld } = batch.context;
  const elsewhere = (awakeByWorld.get(pin.worldId) ?? 0) - present.size;
  batch.setEntry(present, entity, player);
  batch.setEntry(awakeByWorld, pin.worldId, elsewhere + present.size || undefined);
}

export function goToLobby(batch: Batch, player: Player): void {
  sleepInGame(batch, player);
  setCurrentGame(batch, player, null);
  batch.set(player, 'isStuck', false);
}

/** Puts a player back in the game that they were last in, or else shows them the lobby and returns false. */
export function returnToGame(exchange: Exchange, player: Player, greeting: Greeting): boolean {
  const { batch, context } = exchange;
  const { currentGame } = player.account;
  const stored = currentGame === null ? undefined : context.store.games.byId(currentGame);
  const running = stored && loadIfPossible(batch, stored);
  const obstacle = typeof running === 'string' ? running : running && whyFull(context, running, player);
  if (typeof running === 'object' && !obstacle) {
    exchange.write(enterGame(batch, player, running, greeting));
    return true;
  }
  if (obstacle) {
    const alert = `You cannot go back to your game just now. ${obstacle}`;
    exchange.attach({ alert });
    exchange.say(`${alert}\n`);
  }
  goToLobby(batch, player);
  showLobby(exchange, player);
  return false;
}

/** The game, or why the server cannot hold it just now, which must not keep its player from signing in. */
function loadIfPossible(batch: Batch, stored: StoredGame): RunningGame | string {
  try {
    return loadGame(batch, stored);
  } catch (error) {
    if (error instanceof NotReady && !error.until) return error.message;
    throw error;
  }
}

function setCurrentGame(batch: Batch, player: Player, currentGame: number | null): void {
  if (player.account.currentGame === currentGame) return;
  batch.context.store.accounts.setCurrentGame(player.account.id, currentGame);
  batch.set(player, 'account', { ...player.account, currentGame });
}
