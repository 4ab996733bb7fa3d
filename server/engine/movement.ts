// Moves the actor between rooms, with the rules that watch them leave and enter.
import type { Id } from '../world/world.ts';
import type { Bindings } from './evaluate.ts';
import { runPass } from './pass.ts';
import { OF_PLAYER, seenRecord } from './records.ts';
import { rulebookOf } from './rulebook.ts';
import { hasHostile, presentIn } from './surroundings.ts';
import type { Turn } from './turn.ts';

/** Runs the rules for a moment in a room. A rule `at` a thing applies while that thing is here or carried. */
export function runMoment(turn: Turn, moment: 'start' | 'enter' | 'leave', bindings: Bindings): void {
  const { game, room, actor } = turn;
  const { rules } = rulebookOf(game.world);
  if (!rules.has(moment)) return;
  const things = [...presentIn(game, room), ...game.contents(actor)].map((thing) => game.original(thing));
  const candidates = rules.find(moment, [room, ...things]).map((rule) => ({ rule, bindings }));
  runPass(turn, candidates);
}

export function makeQueuedMoves(turn: Turn): void {
  for (let move = turn.queuedMoves.shift(); move && !turn.ended; move = turn.queuedMoves.shift()) {
    const { game, actor, room: from } = turn;
    turn.spendStep();
    turn.movesMade++;
    turn.report({ type: 'left', room: from, to: move.to, exit: move.exit });
    runMoment(turn, 'leave', {});
    if (turn.ended) return;
    if (hasHostile(game, move.to) && !hasHostile(game, from)) game.set(actor, OF_PLAYER.safeRoom, from);
    game.put(actor, move.to);
    arrive(turn, from);
  }
}

export function arrive(turn: Turn, from: Id | undefined): void {
  const { game, actor, room } = turn;
  game.set(actor, seenRecord(room), 1);
  turn.report({ type: 'arrived', room, from });
  turn.report({ type: 'viewed', view: 'room', of: room });
  runMoment(turn, 'enter', { from });
}
