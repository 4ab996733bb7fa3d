// Moves the actor between rooms, with the rules that watch them leave and enter.

import type { Id, Rule, Value } from '../world/world.ts';
import type { Bindings } from './evaluate.ts';
import { runPass } from './pass.ts';
import { carryRiders, relocate, showArrival } from './relocation.ts';
import { seatOf } from './riding.ts';
import { rulebookOf } from './rulebook.ts';
import { presentIn } from './surroundings.ts';
import { moveThing } from './things.ts';
import type { Moment } from './triggers.ts';
import type { QueuedMove, Turn } from './turn.ts';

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
    if (move.madeFrom === undefined) makeMove(turn, move);
    else if (turn.room === move.to) runMoment(turn, 'enter', { from: move.madeFrom, way: 0 });
  }
}

function makeMove(turn: Turn, { to, exit }: QueuedMove): void {
  const { game, actor, room: from } = turn;
  turn.spendStep();
  turn.movesMade++;
  turn.report({ type: 'left', room: from, to, exit });
  const way = exit?.name ?? 0;
  runMoment(turn, 'leave', { way });
  if (turn.ending) return;
  const vehicle = exit?.by === undefined ? undefined : seatOf(game, actor);
  if (vehicle !== undefined) moveThing(game, vehicle, to);
  relocate(turn, to);
  arrive(turn, from, way);
}

export function arrive(turn: Turn, from: Id | undefined, way: Value = 0): void {
  showArrival(turn, from);
  carryRiders(turn);
  runMoment(turn, 'enter', { from, way });
}
