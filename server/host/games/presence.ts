// Sitting down at a game, and getting up from it.

import { entriesOf, takeUnread } from '../../engine/journal.ts';
import { fallAsleep, join, wake } from '../../engine/membership.ts';
import { isAsleep } from '../../engine/players.ts';
import { Scene } from '../../seat/scene.ts';
import { Seat } from '../../seat/seat.ts';
import type { Id } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { CANNOT_OPEN } from '../core/pinned-worlds.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { publishScene } from './audience.ts';
import { loadGame } from './loading.ts';
import { roomNameOf, showLobby } from './lobby.ts';
import { recordProgress } from './progress.ts';
import { missedText, recap, wonText } from './recap.ts';

/** Whether a returning player is shown the room as well as the recap. */
export type Greeting = 'fully' | 'briefly';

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

/** Seats a player, who joins or wakes as need be, and returns what they read. */
export function enterGame(batch: Batch, player: Player, running: RunningGame, greeting: Greeting = 'fully'): string {
  const { store, commandWords } = batch.context;
  if (player.presence?.running !== running) sleepInGame(batch, player);
  const game = batch.edit(running);
  const seat = new Seat(game, player.entity, commandWords);
  if (running.present.size === 0) store.games.setQuietSince(running.id, null);
  batch.set(player, 'presence', { running, seat });
  setPresent(batch, running, player.entity, player);
  setCurrentGame(batch, player, running.id);
  recordPlay(batch, player, running);
  if (running.owner === undefined) recordOwner(batch, running);

  if (!game.exists(player.entity)) {
    const story = missedText(game, 'The story so far', entriesOf(game)) + wonText(running, true);
    return publishScene(batch, running, seat.narrate(join(game, player.entity, player.account.name))) + story;
  }
  const missed = takeUnread(game, player.entity);
  const isEndingDue = greeting === 'fully' || missed.some(({ kind }) => kind === 'ending');
  const waking = wake(game, player.entity);
  publishScene(batch, running, Scene.of(running.game, waking));
  return (
    (greeting === 'fully' ? seat.roomText() : '') +
    missedText(game, 'While you were away', missed) +
    recap(running, player.entity, waking.takings) +
    wonText(running, isEndingDue)
  );
}

/** After a change in who the members are. */
export function recordOwner(batch: Batch, running: RunningGame): void {
  if (!running.isPublic) batch.set(running, 'owner', batch.context.store.games.firstMembers(running.id, 1).members[0]);
}

/** The player falls asleep where they are. It is still the game that they will come back to. */
export function sleepInGame(batch: Batch, player: Player): void {
  const running = player.presence?.running;
  if (!running) return;
  publishScene(batch, running, Scene.of(running.game, fallAsleep(batch.edit(running), player.entity)));
  recordPlay(batch, player, running);
  batch.set(player, 'presence', undefined);
  batch.setEntry(running.leaders, player.entity, undefined);
  setPresent(batch, running, player.entity, undefined);
  if (running.present.size === 0) batch.context.store.games.setQuietSince(running.id, batch.now);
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
}

/** Puts a player back in the game that they were last in, or else shows them the lobby and returns false. */
export function returnToGame(exchange: Exchange, player: Player, greeting: Greeting): boolean {
  const { batch, context } = exchange;
  const { currentGame } = player.account;
  const stored = currentGame === null ? undefined : context.store.games.byId(currentGame);
  const isShut = stored && context.worlds.hasFailedLately(stored.worldHash);
  const running = stored && !isShut ? loadGame(batch, stored) : undefined;
  const obstacle = isShut ? CANNOT_OPEN : running && whyFull(context, running, player);
  if (running && !obstacle) {
    exchange.text += enterGame(batch, player, running, greeting);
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

export function recordPlay(batch: Batch, player: Player, running: RunningGame): void {
  batch.context.store.games.markPlayed(running.id, player.account.id, batch.now, roomNameOf(running, player));
  recordProgress(batch, player, running);
  batch.set(player, 'recordedAt', batch.now);
}

function setCurrentGame(batch: Batch, player: Player, currentGame: number | null): void {
  if (player.account.currentGame === currentGame) return;
  batch.context.store.accounts.setCurrentGame(player.account.id, currentGame);
  batch.set(player, 'account', { ...player.account, currentGame });
}
