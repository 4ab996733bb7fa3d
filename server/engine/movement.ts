// Moves the actor between rooms, with the rules that watch them leave and enter.

import type { Id, Rule, Value } from '../world/world.ts';
import type { Bindings } from './evaluate.ts';
import { runPass } from './pass.ts';
import { OF_PLAYER, seenRecord } from './records.ts';
import { rulebookOf } from './rulebook.ts';
import { hasHostile, presentIn } from './surroundings.ts';
import type { Moment } from './triggers.ts';
import type { Turn } from './turn.ts';
import { bringFollowers } from './walking.ts';

/** Runs the rules for a moment in a room. A rule `at` a thing applies while that thing is here or carried. */
export function runMoment(turn: Turn, moment: Moment, bindings: Bindings, only?: (rule: Rule) => boolean): void {
  const { game, room, actor } = turn;
  const { rules } = rulebookOf(game.world);
  if (!rules.has(moment)) return;
  const things = rules.isAtAThing(moment) ? [...presentIn(game, room), ...game.contents(actor)] : [];
  const found = rules.find(moment, [room, ...things.map((thing) => game.original(thing))]);
  runPass(
    turn,
    (only ? found.filter(only) : found).map((rule) => ({ rule, bindings })),
  );
}

export function makeQueuedMoves(turn: Turn): void {
  for (let move = turn.queuedMoves.shift(); move && !turn.ending; move = turn.queuedMoves.shift()) {
    const { game, actor, room: from } = turn;
    turn.spendStep();
    turn.movesMade++;
    turn.report({ type: 'left', room: from, to: move.to, exit: move.exit });
    const way = move.exit?.name ?? 0;
    runMoment(turn, 'leave', { way });
    if (turn.ending) return;
    if (hasHostile(game, move.to) && !hasHostile(game, from)) game.set(actor, OF_PLAYER.safeRoom, from);
    game.put(actor, move.to);
    arrive(turn, from, way);
  }
}

export function arrive(turn: Turn, from: Id | undefined, way: Value = 0): void {
  const { game, actor, room } = turn;
  game.set(actor, seenRecord(room), 1);
  turn.report({ type: 'arrived', room, from });
  turn.report({ type: 'viewed', view: 'room', of: room });
  if (from !== undefined) bringFollowers(turn, actor, from, room);
  runMoment(turn, 'enter', { from, way });
}
