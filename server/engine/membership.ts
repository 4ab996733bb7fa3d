// A player's comings and goings: joining, sleeping, waking, respawning and leaving for good.

import { GAME, type Id, type World } from '../world/world.ts';
import { recordLight } from './consequences.ts';
import { seedDice } from './dice.ts';
import { lastSafeRoom, revive } from './endings.ts';
import { Game } from './game.ts';
import { recordStep } from './history.ts';
import { arrive, runMoment } from './movement.ts';
import { nameOf } from './naming.ts';
import { type Outcome, perform } from './perform.ts';
import { hasFallen, hasPartyFallen, isAsleep, roleOf, roomOf, winnerOf } from './players.ts';
import { OF_GAME, OF_PLAYER, OF_THING, seenRecord, spareRecord } from './records.ts';
import { assume, brief, hasRoomIn, roleForNewcomer, vacate } from './roles.ts';
import { forgetSecrets } from './secret-journal.ts';
import { bequeath, copiesOf, spawn } from './things.ts';

export interface Taking {
  readonly taker: string;
  readonly item: string;
}

export function newGame(world: World, seed: number): Game {
  const game = new Game(world);
  seedDice(game, seed);
  if (world.hasSharedScore) game.set(GAME, 'score', world.playerProps.get('score') ?? 0);
  return game;
}

export function join(game: Game, player: Id, name: string): Outcome {
  const { start, carriedByAll, roles } = game.world;
  const first = !game.get(GAME, OF_GAME.begun);
  // The player is placed outside any turn, so that this stands even if the opening rules pass a limit and are undone.
  game.set(GAME, OF_GAME.begun, 1);
  game.set(player, OF_PLAYER.name, name);
  game.put(player, start);
  if (roles.size > 0) dealRole(game, player);
  game.set(player, seenRecord(roomOf(game, player)), 1);
  const outfitting = perform(game, player, () => {
    for (const thing of carriedByAll) issue(game, player, thing);
    return true;
  });

  const opening = perform(game, player, (turn) => {
    // One pass cannot loop, and a large world may need many steps to set itself out. The budget of work still holds.
    turn.steps = Number.NEGATIVE_INFINITY;
    if (!hasPartyFallen(game)) runMoment(turn, 'start', { first });
    turn.steps = 0;
    // A briefing may tell what the opening rules have only now rolled.
    if (roles.size > 0) brief(turn);
    arrive(turn, undefined);
    return true;
  });
  const events = [...outfitting.events, ...opening.events];
  if (!events.some((event) => event.type === 'viewed'))
    events.push({ type: 'viewed', view: 'room', of: roomOf(game, player) });
  return { ...opening, events };
}

/** No turn is taken, so that no goal is tested before the opening rules have run. Past a limit, the player has no role. */
function dealRole(game: Game, player: Id): void {
  const role = roleForNewcomer(game);
  const mark = game.changes.length;
  if (role)
    game.work.within(
      () => assume(game, player, role),
      () => game.undoTo(mark),
    );
}

/** Gives a player a starting item, unless the party has one to spare that a leaver handed on. */
function issue(game: Game, player: Id, original: Id): void {
  const spare = game.number(GAME, spareRecord(original));
  const isEnough = spare > 0 && game.copyCount(original) >= game.players.size;
  game.set(GAME, spareRecord(original), isEnough ? spare - 1 : 0);
  if (!isEnough) spawn(game, original, player);
}

/**
 * Brings back a player who has left for good, as they were in `earlier`: their place, what they had seen and scored, and
 * whatever they carried that still lies where it was left. They come back asleep.
 */
export function reinstate(game: Game, player: Id, earlier: Game): void {
  if (!earlier.exists(player)) return;
  for (const fact of earlier.facts()) if (fact.entity === player && fact.property !== undefined) game.restore(fact);
  game.set(player, OF_PLAYER.role, 0);
  game.set(player, OF_PLAYER.aboard, 0);
  game.put(player, roomOf(earlier, player));
  const role = roleOf(earlier, player);
  if (role && hasRoomIn(game, role)) assume(game, player, role);
  else for (const name of role?.props.keys() ?? []) game.set(player, name, game.world.playerProps.get(name) ?? 0);
  game.set(player, OF_PLAYER.asleep, 1);
  if (winnerOf(game) && hasFallen(game, player)) revive(game, player);
  const starting = new Set(game.world.carriedByAll);
  for (const item of earlier.contents(player)) {
    if (starting.delete(earlier.original(item))) issue(game, player, earlier.original(item));
    else if (game.get(item, OF_THING.bequeathed) && game.kind(game.place(item) ?? '') === 'room') {
      game.set(item, OF_THING.bequeathed, 0);
      game.set(item, 'worn', earlier.get(item, 'worn'));
      game.put(item, player);
    }
  }
}

export function fallAsleep(game: Game, player: Id): Outcome {
  const wasAsleep = isAsleep(game, player);
  const outcome = perform(game, player, (turn) => {
    if (wasAsleep) return false;
    game.set(player, OF_PLAYER.asleep, 1);
    turn.report({ type: 'echoed', room: turn.room, text: { key: 'falls-asleep', x: player } });
    return true;
  });
  // The player must be asleep even if the turn passed a limit and was undone.
  game.set(player, OF_PLAYER.asleep, 1);
  return outcome;
}

/** Wakes a player, and hands over the record of what was taken from them. */
export function wake(game: Game, player: Id): Outcome & { readonly takings: readonly Taking[] } {
  const record = game.text(player, OF_PLAYER.taken).split('\n').filter(Boolean);
  const takings = record.map((line) => line.split('\t')).map(([taker = '', item = '']) => ({ taker, item }));
  const outcome = perform(game, player, (turn) => {
    if (!isAsleep(game, player)) return false;
    game.set(player, OF_PLAYER.asleep, 0);
    game.set(player, OF_PLAYER.taken, 0);
    game.set(player, OF_PLAYER.behind, 0);
    recordLight(game, player);
    turn.report({ type: 'echoed', room: turn.room, text: { key: 'wakes', x: player } });
    return true;
  });
  game.set(player, OF_PLAYER.asleep, 0);
  return { ...outcome, takings };
}

export function respawn(game: Game, player: Id): Outcome {
  const mark = game.changes.length;
  const outcome = perform(game, player, (turn) => {
    if (hasPartyFallen(game)) turn.refuse({ key: 'story-over-for-all' });
    else if (hasFallen(game, player)) {
      revive(game, player);
      turn.tell({ key: 'respawned' });
      arrive(turn, undefined);
    } else turn.refuse({ key: 'story-not-over' });
    return true;
  });
  recordStep(game, mark, { actor: player, command: 'respawn', isWaiting: false });
  return outcome;
}

/** Takes a player out of a game for good. What they found returns to the world; what everyone starts with does not. */
export function remove(game: Game, player: Id): Outcome {
  return perform(game, player, (turn) => {
    const room = roomOf(game, player);
    // The game will have forgotten the player's name by the time that this is worded.
    turn.report({ type: 'echoed', room, text: { key: 'fades-away', word: nameOf(game, player) } });
    game.work.uncounted(() => {
      const safeRoom = lastSafeRoom(game, player, room);
      vacate(game, player, game.contents(player));
      forgetSecrets(game, player);
      for (const original of game.world.carriedByAll) takeBack(game, player, original, safeRoom);
      bequeath(game, game.contents(player), safeRoom);
      game.put(player, undefined);
    });
    return true;
  });
}

/**
 * Removes the leaver's copy of a starting item or else a stray one, so that coming and going cannot pile them up. One
 * that has been handed on or put away stays, as a puzzle may rest on it, and counts as the next newcomer's.
 */
function takeBack(game: Game, leaver: Id, original: Id, safeRoom: Id): void {
  const copies = copiesOf(game, original);
  const isStray = (copy: Id): boolean => game.kind(game.place(copy) ?? '') === 'room';
  const hasSurplus = copies.length >= game.players.size;
  const copy =
    copies.find((each) => game.place(each) === leaver) ?? (hasSurplus ? copies.findLast(isStray) : undefined);
  if (copy === undefined && hasSurplus)
    game.set(GAME, spareRecord(original), game.number(GAME, spareRecord(original)) + 1);
  if (copy === undefined) return;
  for (const inner of game.contents(copy)) game.put(inner, safeRoom);
  game.put(copy, undefined);
}
