// Macro moves: a walk to any room, with one command at its end. While one player walks the others stand still, and each
// room is come to once, so neither a clock nor a party multiplies the positions on the way.

import type { Command } from '../../engine/action.ts';
import type { Game } from '../../engine/game.ts';
import { roomOf } from '../../engine/players.ts';
import { seatOf } from '../../engine/riding.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { isFull } from '../../engine/surroundings.ts';
import { board, disembark } from '../../engine/verbs/board.ts';
import { drop } from '../../engine/verbs/drop.ts';
import { get } from '../../engine/verbs/get.ts';
import { give } from '../../engine/verbs/give.ts';
import type { Id } from '../../world/world.ts';
import { staticsOf } from '../model/statics.ts';
import type { Party } from '../party.ts';
import type { Explorer, Position } from './explorer.ts';
import type { Estimate } from './heuristic.ts';
import type { Option, PatternIndex } from './options.ts';
import { indexPatterns } from './options.ts';

/** How long to stand and wait for something to happen. */
const MOST_WAITS = 40;

/** Whether a command did more than take time. */
const tells = (next: Position | undefined): boolean => Boolean(next?.hasActed || next?.ending);

export class Outings {
  readonly #explorer: Explorer;
  readonly #game: Game;
  readonly #party: Party;
  readonly #commands: PatternIndex;
  /** Getting in and out of vehicles, which is part of a walk. */
  readonly #riding: PatternIndex;

  constructor(explorer: Explorer, game: Game, party: Party, commands: PatternIndex) {
    this.#explorer = explorer;
    this.#game = game;
    this.#party = party;
    this.#commands = commands;
    const vehicles = staticsOf(game.world).thingsWith('vehicle');
    this.#riding = indexPatterns(vehicles.flatMap((x) => [board, disembark].map((verb) => ({ verb, x, y: '' }))));
  }

  /** The outings that the relaxed plan calls for, each player's nearest first. Other positions may be visited between. */
  *helpful(start: Position, estimate: Estimate): Generator<Position> {
    for (const actor of estimate.doers) {
      for (const stop of this.#tour(start, actor, estimate.rooms)) {
        const isStation = estimate.stations.some((each) => each.actor === actor && each.room === stop.room);
        if (stop !== start && (stop.ending || stop.deed || isStation)) yield stop;
        if (stop.ending && stop !== start) continue;
        yield* this.#doing(stop, estimate.helpful, estimate, [actor]);
        yield* this.#doing(stop, estimate.handOvers, estimate, this.#party.actors);
      }
    }
    if (estimate.waits) yield* this.#waiting(start, estimate);
  }

  /** Every outing that changes something, or that brings players together. */
  *all(start: Position, estimate: Estimate): Generator<Position> {
    const { actors } = this.#party;
    const gifts = indexPatterns(
      [...estimate.needed].flatMap((x) => actors.map((y) => ({ verb: give, x, y, beside: x }))),
    );
    for (const actor of estimate.doers) {
      for (const stop of this.#tour(start, actor)) {
        this.#explorer.visit(stop);
        const isMeeting = actors.some(
          (other) => other !== actor && roomOf(this.#game, other) === roomOf(this.#game, actor),
        );
        if (stop !== start && (stop.ending || stop.event !== 0n || isMeeting)) yield stop;
        if (stop.ending && stop !== start) continue;
        yield* this.#doing(stop, this.#commands, estimate, [actor]);
        if (isMeeting) yield* this.#doing(stop, gifts, estimate, actors);
      }
    }
  }

  /** The shortest walk to each room that can be reached, through `rooms` alone if they are given. */
  *#tour(start: Position, actor: Id, rooms?: ReadonlySet<Id>): Generator<Position> {
    const explorer = this.#explorer;
    explorer.visit(start);
    const keyOf = (room?: Id, seat?: Id): string => `${room} ${seat}`;
    const reached = new Set([keyOf(roomOf(this.#game, actor), seatOf(this.#game, actor))]);
    const stops = [start];
    yield start;
    for (const stop of stops) {
      explorer.visit(stop);
      const seat = seatOf(this.#game, actor);
      for (const option of [...explorer.walks([actor]), ...explorer.sifted(this.#riding, [actor], stop, tells)]) {
        const { to, isIdle } = option.move;
        // An exit that leads back may be one that a rule diverts, as when stepping out of a boat.
        const isDoubtful = this.#game.world.entities.has(to ?? '') && this.#mayDivert(option);
        if (isIdle || (!isDoubtful && to !== undefined && (reached.has(keyOf(to, seat)) || rooms?.has(to) === false)))
          continue;
        explorer.visit(stop);
        const next = explorer.attempt(stop, option);
        const key = keyOf(next?.room, next?.seat);
        if (!next || (reached.has(key) && !next.ending && (next.event === 0n || to === undefined))) continue;
        if (!next.ending && !reached.has(key)) {
          reached.add(key);
          stops.push(next);
        }
        yield next;
      }
    }
  }

  #mayDivert({ move, action }: Option): boolean {
    const { rules } = rulebookOf(this.#game.world);
    return Boolean(action?.phrases.length) || rules.find('go', [move.room]).length > 0;
  }

  *#doing(stop: Position, index: PatternIndex, estimate: Estimate, actors: readonly Id[]): Generator<Position> {
    const explorer = this.#explorer;
    if (index.size === 0) return;
    explorer.visit(stop);
    const mayTell = (next: Position | undefined, { verb }: Command): boolean => verb === get || tells(next);
    for (const option of explorer.sifted(index, actors, stop, mayTell)) {
      explorer.visit(stop);
      const next = explorer.attempt(stop, option);
      if (next && tells(next)) yield next;
      else if (option.action?.command?.verb === get) yield* this.#makingRoom(stop, option, estimate);
    }
  }

  /** For a player whose hands are full: putting one thing down first, and preferably one that is not needed. */
  *#makingRoom(stop: Position, taking: Option, { needed }: Estimate): Generator<Position> {
    const [explorer, game] = [this.#explorer, this.#game];
    const { actor } = taking.move;
    const held = game.contents(actor).map((thing) => game.original(thing));
    if (!isFull(game, actor)) return;
    const spare = held.filter((thing) => !needed.has(thing));
    const dropping = indexPatterns((spare.length > 0 ? spare : held).map((x) => ({ verb: drop, x, y: '' })));
    for (const option of explorer.sifted(dropping, [actor], stop, tells)) {
      explorer.visit(stop);
      const lighter = explorer.attempt(stop, option);
      if (!lighter?.hasActed || lighter.ending) continue;
      explorer.visit(lighter);
      const next = explorer.attempt(lighter, taking);
      if (next?.hasActed) yield next;
    }
  }

  *#waiting(start: Position, estimate: Estimate): Generator<Position> {
    const explorer = this.#explorer;
    let stop: Position | undefined = start;
    for (let waits = 0; stop && waits < MOST_WAITS; waits++) {
      explorer.visit(stop);
      const idling = explorer.walks(estimate.doers.slice(0, 1)).find(({ move }) => move.isIdle);
      const before: Position = stop;
      stop = idling && explorer.attempt(before, idling);
      if (stop && (stop.ending || stop.event !== 0n || stop.company !== before.company)) yield stop;
      if (stop?.ending) return;
    }
  }
}
