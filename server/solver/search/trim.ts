// Replays a plan, and takes out of it whatever the win does not need.
import type { Game } from '../../engine/game.ts';
import { roomOf } from '../../engine/players.ts';
import { answersTo, exitsOf, findInside } from '../../engine/surroundings.ts';
import type { Id } from '../../world/world.ts';
import { type Budget, withinBudget } from '../budget.ts';
import type { Goal } from '../model/model.ts';
import { endingOf, type Move, make } from './moves.ts';

/** Plays moves and takes them back. If they win, it gives those that changed anything, up to the winning one. */
export function rehearse(game: Game, goal: Goal, moves: readonly Move[], budget?: Budget): Move[] | undefined {
  const start = game.changes.length;
  const kept: Move[] = [];
  try {
    for (const move of moves) {
      budget?.spend();
      if (roomOf(game, move.actor) !== move.room) return undefined;
      const mark = game.changes.length;
      const ending = endingOf(make(game, move));
      if (game.changes.length > mark) kept.push(move);
      if (ending === goal) return kept;
    }
    return undefined;
  } finally {
    game.undoTo(start);
  }
}

/** A winning plan, made as short as can be managed in the time. The game is left as it was. */
export function trim(game: Game, goal: Goal, plan: readonly Move[], budget: Budget): readonly Move[] {
  const start = game.changes.length;
  let best = plan;
  const pass = (): void => {
    for (let index = 0; index < best.length; ) {
      const shorter = shortened(game, goal, best, index, budget);
      if (shorter) best = [...best.slice(0, index), ...shorter];
      else make(game, best[index++] as Move);
    }
    game.undoTo(start);
  };
  withinBudget(() => {
    for (let length = Number.POSITIVE_INFINITY; best.length < length; pass()) length = best.length;
  });
  game.undoTo(start);
  return best;
}

/** A shorter way to win than the plan has from `index`, where the game stands. */
function shortened(game: Game, goal: Goal, plan: readonly Move[], index: number, budget: Budget): Move[] | undefined {
  budget.spend();
  for (const [replacement, resumeAt] of shortCuts(game, plan, index)) {
    const shorter = rehearse(game, goal, [...replacement, ...plan.slice(resumeAt)], budget);
    if (shorter) return shorter;
  }
  return undefined;
}

/** How far ahead to look for a return to the same room. */
const LONGEST_LOOP = 40;

function* shortCuts(game: Game, plan: readonly Move[], index: number): Generator<[Move[], resumeAt: number]> {
  const first = plan[index] as Move;
  const isWalk = (move: Move | undefined): boolean => move?.to !== undefined && move.actor === first.actor;
  if (!isWalk(first)) {
    yield [[], index + 1];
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
