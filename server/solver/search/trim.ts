// Replays a plan, and takes out of it whatever the win does not need.

import type { Action } from '../../engine/action.ts';
import type { Game } from '../../engine/game.ts';
import { roomOf } from '../../engine/players.ts';
import { answersTo, exitsOf, findInside } from '../../engine/surroundings.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { type Budget, withinBudget } from '../budget.ts';
import type { Timing } from '../model/timing.ts';
import { errandsOf, followItinerary } from './itinerary.ts';
import { endingOf, isErrand, type Move, makeMove, parseMove } from './moves.ts';

/** A plan that goes wrong this often is not worth playing to its end. */
const MOST_MISSES = 2;
/** Of a player's returns to one room, only the first few are tried as the end of a needless trip. */
const MOST_RETURNS = 2;

/**
 * Plays moves and takes them back. If they win, it gives them up to the winning one. A command that no longer does
 * anything is left out or, where time matters, becomes a wait.
 */
export function replayPlan<Kept extends Move>(
  { goal, finish, timing }: Analysis,
  game: Game,
  moves: readonly Kept[],
  budget: Budget,
): (Kept | Move)[] | undefined {
  const start = game.changes.length;
  const kept: (Kept | Move)[] = [];
  let misses = 0;
  try {
    for (const move of moves) {
      budget.spend();
      if (roomOf(game, move.actor) !== move.room) return undefined;
      const mark = game.changes.length;
      let played = makeMove(game, move, walkOf(game, move));
      const isIdle = !played || played.actedAt === mark;
      const isNoticed = timing.watchesCommands && played !== undefined;
      if (!isIdle || move.isIdle || isNoticed || endingOf(played)) kept.push(move);
      else {
        if (played?.result !== 'done' && ++misses > MOST_MISSES) return undefined;
        game.undoTo(mark);
        const pause = timing.isTimed ? pauseFor(timing, move) : undefined;
        played = pause && makeMove(game, pause);
        if (pause) kept.push(pause);
      }
      if (endingOf(played, finish) === goal) return kept;
    }
    return undefined;
  } finally {
    game.undoTo(start);
  }
}

const walks = new WeakMap<Move, Action | undefined>();

/** A walk reads the same whenever it is typed in its room, and reading a line costs more than running it. */
function walkOf(game: Game, move: Move): Action | undefined {
  if (move.to !== undefined && !walks.has(move)) walks.set(move, parseMove(game, move.actor, move.line));
  return walks.get(move);
}

function pauseFor({ idleLines: [line] }: Timing, { actor, room }: Move): Move | undefined {
  return line === undefined ? undefined : { actor, room, line, isIdle: true };
}

/** A winning plan, made as short as can be managed in the time. The game is left as it was. */
export function trim(analysis: Analysis, game: Game, plan: readonly Move[], budget: Budget): readonly Move[] {
  const start = game.changes.length;
  const best = { plan };
  withinBudget(() => {
    const walker = walkerOf(plan);
    const isMoving = analysis.timing.background.size > 0 || analysis.timing.isTimed;
    for (let length = Number.POSITIVE_INFINITY; best.plan.length < length; ) {
      length = best.plan.length;
      if (!walker) dropRoundTrips(analysis, game, best, budget);
      dropErrands(analysis, game, best, budget);
      const errands =
        isMoving && walker ? errandsOf(analysis, game, best.plan).filter((errand) => errand !== undefined) : [];
      const rerouted =
        walker && errands.length > 0 ? followItinerary(analysis, game, walker, errands, budget) : undefined;
      if (rerouted && rerouted.length <= best.plan.length) {
        best.plan = rerouted;
        return;
      }
      shortenWalks(analysis, game, best, budget);
    }
  });
  game.undoTo(start);
  return best.plan;
}

/** The only player who walks or waits in a plan, if there is just one. */
export function walkerOf(plan: readonly Move[]): Id | undefined {
  const walkers = new Set(plan.filter((move) => !isErrand(move)).map(({ actor }) => actor));
  return walkers.size > 1 ? undefined : ([...walkers][0] ?? plan.at(-1)?.actor);
}

/** Drops needless errands from the end backwards, so that what only they needed goes too. `best` is kept up to date. */
function dropErrands(analysis: Analysis, game: Game, best: { plan: readonly Move[] }, budget: Budget): void {
  const isAlone = walkerOf(best.plan) !== undefined;
  const marks = best.plan.map((move) => {
    budget.spend();
    const mark = game.changes.length;
    makeMove(game, move);
    return mark;
  });
  for (const [index, mark] of [...marks.entries()].reverse()) {
    const move = best.plan[index];
    game.undoTo(mark);
    const pause = move && pauseFor(analysis.timing, move);
    // A move that made progress is kept untested where time matters, as such plans are long and each test replays one.
    if (!move || !isErrand(move) || (pause && move.madeProgress && isAlone)) continue;
    const rest = replayPlan(analysis, game, [...(pause ? [pause] : []), ...best.plan.slice(index + 1)], budget);
    if (rest) best.plan = [...best.plan.slice(0, index), ...rest];
  }
}

/** Drops each trip that brings one of a party back to where they were, if the win does not need it. */
function dropRoundTrips(analysis: Analysis, game: Game, best: { plan: readonly Move[] }, budget: Budget): void {
  const start = game.changes.length;
  const shortened = (index: number): Move[] | undefined => {
    const rest = best.plan.slice(index);
    const { actor, room } = rest[0] as Move;
    const own = rest.filter((move) => move.actor === actor);
    if (own[1]?.room === room) return undefined;
    const returns = own.flatMap((move, at) => (at > 0 && move.room === room && own[at - 1]?.room !== room ? at : []));
    // The last trip need not end where it began.
    for (const end of [...returns.slice(0, MOST_RETURNS), own.length]) {
      const trip = new Set(own.slice(0, end));
      const kept = replayPlan(
        analysis,
        game,
        rest.filter((move) => !trip.has(move)),
        budget,
      );
      if (kept) return kept;
    }
    return undefined;
  };
  for (let index = 0; index < best.plan.length; ) {
    const rest = shortened(index);
    if (rest) best.plan = [...best.plan.slice(0, index), ...rest];
    else makeMove(game, best.plan[index++] as Move);
  }
  game.undoTo(start);
}

function shortenWalks(analysis: Analysis, game: Game, best: { plan: readonly Move[] }, budget: Budget): void {
  const start = game.changes.length;
  const shortened = (index: number): Move[] | undefined => {
    for (const [replacement, resumeAt] of shortCuts(game, best.plan, index)) {
      const rest = replayPlan(analysis, game, [...replacement, ...best.plan.slice(resumeAt)], budget);
      if (rest) return rest;
    }
    return undefined;
  };
  for (let index = 0; index < best.plan.length; ) {
    budget.spend();
    const rest = shortened(index);
    if (rest) best.plan = [...best.plan.slice(0, index), ...rest];
    else makeMove(game, best.plan[index++] as Move);
  }
  game.undoTo(start);
}

/** How far ahead to look for a return to the same room. */
const LONGEST_LOOP = 40;

function* shortCuts(game: Game, plan: readonly Move[], index: number): Generator<[Move[], resumeAt: number]> {
  const first = plan[index] as Move;
  const isWalk = (move: Move | undefined): boolean => move?.to !== undefined && move.actor === first.actor;
  if (!isWalk(first)) {
    if (first.isIdle) yield [[], index + 1];
    return;
  }
  let end = index;
  while (isWalk(plan[end]) && end - index < LONGEST_LOOP) end++;
  if (!isWalk(plan[index - 1])) {
    let last = end;
    while (isWalk(plan[last])) last++;
    const direct = wayTo(game, first.actor, plan[last - 1]?.to, last - index - 1);
    if (direct) yield [direct, last];
  }
  for (; end > index; end--) if (plan[end - 1]?.to === first.room) yield [[], end];
}

/** The shortest walk of at most `mostSteps` through exits that are not locked. */
function wayTo(game: Game, actor: Id, target: Id | undefined, mostSteps: number): Move[] | undefined {
  const ways = new Map<Id, { steps: number; last?: Move }>([[roomOf(game, actor), { steps: 0 }]]);
  for (const [room, { steps, last }] of ways) {
    if (room === target) {
      const moves: Move[] = [];
      for (let move = last; move; move = ways.get(move.room)?.last) moves.push(move);
      return moves.reverse();
    }
    if (steps === mostSteps) continue;
    for (const exit of exitsOf(game, room)) {
      const isShut = exit.keys.some((key) => !findInside(game, actor, (item) => answersTo(game, item, key)));
      if (ways.has(exit.to) || isShut || (exit.door !== undefined && game.get(exit.door, 'locked'))) continue;
      ways.set(exit.to, {
        steps: steps + 1,
        last: { actor, room, line: `go ${exit.name.toLowerCase()}`, to: exit.to },
      });
    }
  }
  return undefined;
}
