// Runs a plan's errands again in their order, finding the walks and waits between them afresh. That shortens a plan
// whose timing has changed, and keeps to one that a player has strayed from.

import type { Fact } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import { roomOf } from '../../engine/players.ts';
import { OF_GAME } from '../../engine/records.ts';
import { roomAround } from '../../engine/surroundings.ts';
import { appendTo } from '../../world/collections.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, World } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import { PLACE, TIMER_RECORDS } from '../model/operators.ts';
import { Explorer, movesTo, type Position } from './explorer.ts';
import { Frontier } from './frontier.ts';
import { isErrand, type Move, makeMove, parseMove } from './moves.ts';

export interface Errand {
  readonly move: Move;
  /** What the move brought about, apart from all that time did. Where these facts hold, the errand has been done. */
  readonly facts: readonly Fact[];
  /** The thing that it is about, if that keeps moving, so that it may be done in another room. */
  readonly roamer?: Id;
}

/** For each move, the errand that it is, if any. A walk counts if it sets off a rule that matters, or wins. */
export function errandsOf({ relevance, timing }: Analysis, game: Game, plan: readonly Move[]): (Errand | undefined)[] {
  const start = game.changes.length;
  const isLasting = ({ entity, property = PLACE }: Fact): boolean => {
    const variable = { entity: game.isPlayer(entity) ? ME : game.original(entity), property };
    const isWalk = property === PLACE && (variable.entity === ME || timing.roamers.has(variable.entity));
    const isPassing =
      timing.ticking.covers(variable) || property === OF_GAME.dice || property.startsWith(TIMER_RECORDS);
    return !isWalk && !isPassing && relevance.variables.covers(variable);
  };
  const errands = plan.map((move, index) => {
    const mark = game.changes.length;
    const action = isErrand(move) ? parseMove(game, move.actor, move.line) : undefined;
    const { actedAt = mark } = makeMove(game, move, action) ?? {};
    const changed = game.changes.slice(mark, actedAt).map(({ after }) => after);
    const facts = changed.filter((fact) => isLasting(fact) && holds(game, fact));
    const roamer = [action?.command?.x, action?.command?.y].find((thing) => thing && timing.roamers.has(thing));
    const isNeeded = isErrand(move) || index === plan.length - 1 || (facts.length > 0 && !move.isIdle);
    return isNeeded ? { move, facts, roamer } : undefined;
  });
  game.undoTo(start);
  return errands;
}

function holds(game: Game, fact: Fact): boolean {
  if (fact.property === undefined) return game.place(fact.entity) === fact.placement?.place;
  if (fact.value !== undefined) return game.get(fact.entity, fact.property) === fact.value;
  return !game.changedProperties(fact.entity).includes(fact.property);
}

interface Stop {
  readonly position: Position;
  /** The index of the errand that comes next, and the moves that have been spent on getting to it. */
  readonly next: number;
  readonly steps: number;
}

/** An errand that has been done is worth this many moves, so a long search for the next goes back to try it later. */
const WORTH_OF_AN_ERRAND = 12;
/** Waiting for a door or a boat may take long, and to pace about meanwhile is no quicker. */
const COST_OF_A_WAIT = 1 / 16;
const ATTEMPTS_FOR_AN_ERRAND = 60;
const ATTEMPTS_TO_SPARE = 1000;

/** A winning plan in which only `walker` walks, unless there is none to be had cheaply. The game is left as it is. */
export function followItinerary(
  analysis: Analysis,
  game: Game,
  walker: Id,
  errands: readonly Errand[],
  budget: Budget,
): Move[] | undefined {
  const explorer = new Explorer(analysis, game, { actors: [walker], mayRespawn: false }, budget);
  const frontier = new Frontier<Stop>();
  const distances = new Distances(game.world, budget);
  const met = new Set<string>();
  const add = (position: Position, from: number, steps: number): void => {
    explorer.visit(position);
    let next = from;
    const isDone = ({ facts }: Errand): boolean => facts.length > 0 && facts.every((fact) => holds(game, fact));
    while (next < errands.length - 1 && isDone(errands[next] as Errand)) next++;
    const key = `${next} ${position.exact}`;
    if (met.has(key)) return;
    met.add(key);
    const away = distances.between(roomOf(game, walker), venueOf(game, errands[next] as Errand));
    const stop = { position, next, steps: next > from ? 0 : steps };
    // Of equally short ways, the one that is nearly there goes first.
    frontier.add(stop.steps + away * 1.01 - next * WORTH_OF_AN_ERRAND, stop);
  };

  try {
    add(explorer.root, 0, 0);
    const mostAttempts = ATTEMPTS_TO_SPARE + errands.length * ATTEMPTS_FOR_AN_ERRAND;
    for (let stop = frontier.takeBest(); stop && explorer.attempts < mostAttempts; stop = frontier.takeBest()) {
      const { position, next, steps } = stop;
      const errand = errands[next] as Errand;
      explorer.visit(position);
      const room = roomOf(game, walker);
      const isThere = isErrand(errand.move) && room === venueOf(game, errand);
      const tried = isThere ? explorer.attempt(position, { move: { ...errand.move, room } }) : undefined;
      const walked = explorer.walks().flatMap((option) => explorer.attempt(position, option) ?? []);
      const won = [tried, ...walked].find((each) => each?.ending && each.ending === analysis.goal);
      if (won) return movesTo(won);
      if (tried && !tried.ending && next < errands.length - 1) {
        explorer.visit(tried);
        if (errand.facts.length > 0 ? errand.facts.every((fact) => holds(game, fact)) : tried.isDone)
          add(tried, next + 1, 0);
      }
      for (const each of walked)
        if (!each.ending) add(each, next, steps + (each.move?.isIdle && !errand.roamer ? COST_OF_A_WAIT : 1));
    }
    return undefined;
  } finally {
    explorer.visit(explorer.root);
  }
}

function venueOf(game: Game, { move, roamer }: Errand): Id {
  return (roamer && roomAround(game, roamer)) || move.room;
}

/** How many exits each room is from another, whether or not they are open. One with no way there is far off. */
class Distances {
  readonly #into = new Map<Id, Id[]>();
  readonly #to = new Map<Id, Map<Id, number>>();
  readonly #budget: Budget;

  constructor(world: World, budget: Budget) {
    this.#budget = budget;
    for (const { id, exits } of world.entities.values()) for (const { to } of exits) appendTo(this.#into, to, id);
  }

  between(start: Id, target: Id): number {
    const distances = this.#to.get(target) ?? new Map([[target, 0]]);
    if (!this.#to.has(target)) {
      for (const [room, away] of distances)
        for (const from of this.#into.get(room) ?? []) if (!distances.has(from)) distances.set(from, away + 1);
      this.#to.set(target, distances);
      this.#budget.spend(distances.size / 4);
    }
    return distances.get(start) ?? distances.size;
  }
}
