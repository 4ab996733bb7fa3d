// Macro moves: a walk to any room, with one command at its end. While one player walks the others stand still, and each
// room is come to once, so neither a clock nor a party multiplies the positions on the way.

import type { Command } from '../../engine/action.ts';
import type { Game } from '../../engine/game.ts';
import { roomOf } from '../../engine/players.ts';
import { seatOf } from '../../engine/riding.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { isFull } from '../../engine/surroundings.ts';
import { get } from '../../engine/verbs/get.ts';
import { give } from '../../engine/verbs/give.ts';
import { signatureOf } from '../../world/language/signatures.ts';
import { contains } from '../../world/language/syntax.ts';
import type { Id, Rule } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Party } from '../party.ts';
import { Explorer, type Position } from './explorer.ts';
import type { Estimate } from './heuristic.ts';
import type { Option, PatternIndex } from './options.ts';
import { indexPatterns } from './options.ts';
import { pruningFor } from './pruning.ts';
import type { Repertoire } from './repertoire.ts';
import { repertoireOf } from './repertoire.ts';

/** How long to stand and wait for something to happen. */
const MOST_WAITS = 40;
/** Of the things that are not needed, how many to try putting down. */
const MOST_SPARES = 2;

/** Whether a command did more than take time. */
const tells = (next: Position | undefined): boolean => Boolean(next?.hasActed || next?.ending);

export class Outings {
  readonly #game: Game;
  readonly #party: Party;
  readonly #commands: PatternIndex;
  readonly #repertoire: Repertoire;
  readonly explorer: Explorer;

  /** Takes the game over, and leaves it in any state. */
  constructor(analysis: Analysis, game: Game, party: Party, budget: Budget) {
    this.explorer = new Explorer(analysis, game, party, budget, true);
    this.#game = game;
    this.#party = party;
    this.#commands = pruningFor(analysis, game, party).commands;
    this.#repertoire = repertoireOf(analysis);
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
        this.explorer.visit(stop);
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
    const explorer = this.explorer;
    explorer.visit(start);
    const keyOf = (room?: Id, seat?: Id): string => `${room} ${seat}`;
    const reached = new Set([keyOf(roomOf(this.#game, actor), seatOf(this.#game, actor))]);
    const stops = [start];
    // A command that moves a player may do more besides, so the tour goes on from there only when it has run out.
    const leaps: Position[] = [];
    yield start;
    for (let stop = stops.shift(); stop; stop = stops.shift()) {
      explorer.visit(stop);
      const seat = seatOf(this.#game, actor);
      const isWanted = (room?: Id): boolean => room === undefined || rooms?.has(room) !== false;
      for (const option of [
        ...explorer.walks([actor]),
        ...explorer.sifted(this.#repertoire.passages, [actor], stop, tells),
      ]) {
        const { to, isIdle } = option.move;
        const isNew = !reached.has(keyOf(to, seat)) && isWanted(to);
        if (isIdle || !(isNew || this.#mayDivert(option))) continue;
        explorer.visit(stop);
        const next = explorer.attempt(stop, option);
        const key = keyOf(next?.room, next?.seat);
        if (!next || (to === undefined && !next.ending && !isWanted(next.room))) continue;
        if (next.ending || reached.has(key)) {
          if (next.ending || (next.deed && to !== undefined)) yield next;
        } else if (to === undefined && next.deed && next.seat === seat) leaps.push(next);
        else {
          reached.add(key);
          stops.push(next);
          yield next;
        }
      }
      while (stops.length === 0 && leaps.length > 0) {
        const leap = leaps.shift() as Position;
        if (reached.has(keyOf(leap.room, leap.seat))) continue;
        reached.add(keyOf(leap.room, leap.seat));
        stops.push(leap);
        yield leap;
      }
    }
  }

  /** Whether a rule may lead an exit somewhere else, as when stepping out of a boat. */
  #mayDivert({ move, action }: Option): boolean {
    const { rules } = rulebookOf(this.#game.world);
    const keys = ['go', ...(action?.phrases ?? []).map(({ phrase }) => phrase.key)];
    const moves = ({ effect }: Rule): boolean =>
      contains(effect, (node) => signatureOf(node).changes === 'player-room');
    return keys.some((key) => rules.find(key, [move.room]).some(moves));
  }

  *#doing(stop: Position, index: PatternIndex, estimate: Estimate, actors: readonly Id[]): Generator<Position> {
    const explorer = this.explorer;
    if (index.size === 0) return;
    explorer.visit(stop);
    const mayTell = (next: Position | undefined, { verb }: Command): boolean => verb === get || tells(next);
    for (const option of explorer.sifted(index, actors, stop, mayTell)) {
      explorer.visit(stop);
      const next = explorer.attempt(stop, option);
      if (next && tells(next)) yield next;
      else yield* this.#makingRoom(stop, option, estimate, index !== this.#commands);
    }
  }

  /** For a player whose hands are full: putting one thing down first, and one that is not needed if there is any. */
  *#makingRoom(stop: Position, taking: Option, { needed }: Estimate, isChoosy: boolean): Generator<Position> {
    const [explorer, game] = [this.explorer, this.#game];
    const { actor } = taking.move;
    if (!isFull(game, actor)) return;
    const held = game.contents(actor).map((thing) => game.original(thing));
    const spare = held.filter((thing) => !needed.has(thing));
    for (const thing of spare.length > 0 || isChoosy ? spare.slice(0, MOST_SPARES) : held) {
      explorer.visit(stop);
      const [option] = explorer.sifted(indexPatterns(this.#repertoire.drops.get(thing) ?? []), [actor], stop, tells);
      const lighter = option && explorer.attempt(stop, option);
      if (!lighter?.hasActed || lighter.ending) continue;
      explorer.visit(lighter);
      const next = explorer.attempt(lighter, taking);
      // Full hands were not the reason.
      if (!next?.hasActed) return;
      yield next;
    }
  }

  *#waiting(start: Position, estimate: Estimate): Generator<Position> {
    const explorer = this.explorer;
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
