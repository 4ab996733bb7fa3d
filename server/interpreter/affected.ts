// Works out whose State some changes may have altered, so that a move in one room costs nothing for the others.

import type { Change, Fact } from '../engine/fact.ts';
import type { Game } from '../engine/game.ts';
import { hasFallen } from '../engine/players.ts';
import { GOAL_RECORDS, OF_GAME, OF_PLAYER, SPENT_RECORDS } from '../engine/records.ts';
import { findInside } from '../engine/surroundings.ts';
import { GAME, type Id } from '../world/world.ts';

/** Past this, it is quicker to tell everyone than to work out who need not be told. */
const MOST_CHANGES_TRACED = 1000;

/** For each kind of viewer, how many of the journal's changes a State must take in to be up to date. */
export class Affected {
  readonly #game: Game;
  readonly #byRoom = new Map<Id, number>();
  #everyone = 0;
  /** A chart shows locks and companions from afar. */
  #charts = 0;

  constructor(game: Game) {
    this.#game = game;
    const { changes } = game;
    if (changes.length > MOST_CHANGES_TRACED) this.#everyone = changes.length;
    else for (const [index, change] of changes.entries()) this.#note(change, index + 1);
  }

  /** Whether a change after the first `known` may show to this player. */
  hasNewsFor(player: Id, known: number): boolean {
    // Anybody's change, anywhere, may take away a fallen player's chance to undo.
    if (hasFallen(this.#game, player)) return this.#game.changes.length > known;
    const here = this.#byRoom.get(this.#game.place(player) ?? '') ?? 0;
    return Math.max(here, this.#everyone) > known;
  }

  hasNewsForCharts(known: number): boolean {
    return this.#charts > known;
  }

  #note({ before, after }: Change, count: number): void {
    const game = this.#game;
    const { sides, seenFrom, lockedApproaches } = game.world;
    const { entity } = after;
    if (this.#mayShowAnywhere(after)) this.#everyone = count;
    if (entity === GAME) return;
    // Whether a lock with keys is open depends on where those keys are, and on nothing else.
    const movesKey = before.property === undefined && lockedApproaches.size > 0 && this.#isOrHoldsKey(entity);
    this.#touch(entity, count, movesKey);
    if (before.property === undefined) this.#touch((before.placement ?? game.entity(entity))?.place, count, movesKey);
    for (const { room } of sides.get(entity) ?? []) this.#byRoom.set(room, count);
    for (const room of seenFrom.get(entity) ?? []) this.#byRoom.set(room, count);
    if (game.isPlayer(entity) || sides.has(entity) || movesKey) this.#charts = count;
  }

  #mayShowAnywhere({ entity, property = '' }: Fact): boolean {
    const game = this.#game;
    if (entity === GAME && (property === OF_GAME.winner || property.startsWith(GOAL_RECORDS))) return true;
    if (
      game.world.hasSharedScore &&
      (property === 'score' || property === 'value' || game.number(entity, 'value') !== 0)
    )
      return true;
    if (property === OF_PLAYER.role || (entity === GAME && property === OF_GAME.finish)) return true;
    const isBookkeeping = property.startsWith('$') && !property.startsWith(SPENT_RECORDS);
    return game.world.hasConditions && !isBookkeeping && !game.isPlayer(entity);
  }

  #isOrHoldsKey(entity: Id): boolean {
    const game = this.#game;
    const { keys } = game.world;
    const isKey = (thing: Id): boolean =>
      keys.has(game.original(thing)) || keys.has(game.entity(thing)?.labels[0] ?? '');
    return isKey(entity) || findInside(game, entity, isKey) !== undefined;
  }

  #touch(start: Id | undefined, count: number, movesKey: boolean): void {
    const game = this.#game;
    let room = start;
    while (room !== undefined && game.kind(room) !== 'room') room = game.place(room);
    if (room === undefined) return;
    this.#byRoom.set(room, count);
    if (movesKey) for (const outside of game.world.lockedApproaches.get(room) ?? []) this.#byRoom.set(outside, count);
  }
}
