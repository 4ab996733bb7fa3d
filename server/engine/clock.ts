// The world's clock. It keeps the pace of its busiest player, and not the sum of them all.

import { type Id, NOBODY, type Route, type World } from '../world/world.ts';
import { ClockTurn } from './clock-turn.ts';
import type { Game } from './game.ts';
import { recordStep, TIME_PASSING } from './history.ts';
import { runPass } from './pass.ts';
import { witnessesOf } from './perception.ts';
import { conclude, type Outcome, performTurn } from './perform.ts';
import { isAsleep } from './players.ts';
import { OF_PLAYER, OF_THING } from './records.ts';
import { rulebookOf } from './rulebook.ts';
import { isDown } from './surroundings.ts';
import { copiesOf } from './things.ts';
import { runOutTimers } from './timers.ts';
import { timerKey } from './triggers.ts';
import { walkTo } from './walking.ts';

/** Whether anything in a world depends on ticks. If not, there are none. */
export function hasClock(world: World): boolean {
  return world.routes.size > 0 || world.fuelled.size > 0 || rulebookOf(world).clockRules.size > 0;
}

/** Whether this player's next command that takes time will move the clock. */
export function setsThePace(game: Game, player: Id): boolean {
  return hasClock(game.world) && !game.get(player, OF_PLAYER.behind);
}

/** After a command that took time: a tick, unless somebody else has caused one since this player's last. */
export function passTime(game: Game, player: Id): Outcome | undefined {
  if (!setsThePace(game, player)) {
    game.set(player, OF_PLAYER.behind, 0);
    return undefined;
  }
  for (const other of game.players) {
    if (other !== player && !isAsleep(game, other)) game.set(other, OF_PLAYER.behind, 1);
  }
  return tick(game, player);
}

/** Moves the clock. With no `mover`, the tick comes from the world's own pace, and counts as nobody's. */
export function tick(game: Game, mover: Id = NOBODY): Outcome {
  const turn = new ClockTurn(game, mover);
  const mark = game.changes.length;
  const outcome = performTurn(turn, () => {
    for (const [thing, route] of game.world.routes) advance(turn, thing, route);
    burnFuel(turn);
    for (const name of runOutTimers(game)) runClockRules(turn, timerKey(name));
    runClockRules(turn, 'tick');
    return true;
  });
  if (mover === NOBODY) recordStep(game, mark, TIME_PASSING);
  return outcome;
}

function advance(turn: ClockTurn, thing: Id, { rooms, firstLeg }: Route): void {
  const { game } = turn;
  game.work.spend(1);
  // The record counts from 1, and is absent while the thing is on the leg where it began.
  const record = game.number(thing, OF_THING.leg);
  const place = game.place(thing);
  const isYetToJoin = record === 0 && game.entity(thing)?.place === undefined;
  const isAfoot =
    place === undefined
      ? isYetToJoin
      : game.kind(place) === 'room' || (record === 0 && place === game.entity(thing)?.place);
  if (!isAfoot || isDown(game, thing) || game.get(thing, 'halted')) return;
  const leg = ((record === 0 ? firstLeg : record - 1) + 1) % rooms.length;
  game.set(thing, OF_THING.leg, leg === firstLeg ? 0 : leg + 1);
  walkTo(turn, thing, rooms[leg] as Id);
}

function burnFuel(turn: ClockTurn): void {
  const { game } = turn;
  const { fuelled, burningAtStart, carried } = game.world;
  if (fuelled.size === 0) return;
  const litAtStart = burningAtStart.flatMap((thing) => [thing, ...copiesOf(game, thing)]);
  for (const thing of [...new Set([...litAtStart, ...game.thoseWithChanged('lit')])].sort()) {
    game.work.spend(1);
    // What each player starts with is only a pattern for their copies.
    const isPattern = game.place(thing) === undefined && carried.includes(thing);
    if (isPattern || !game.get(thing, 'lit') || !fuelled.has(game.original(thing))) continue;
    const left = Math.max(0, game.number(thing, 'fuel') - 1);
    game.set(thing, 'fuel', left);
    if (left > 0) continue;
    turn.tellEach(witnessesOf(game, thing), { key: 'goes-out', x: thing });
    game.set(thing, 'lit', 0);
  }
}

/** A rule `at` a thing that has copies fires for each of them. */
function runClockRules(turn: ClockTurn, trigger: string): void {
  const { game } = turn;
  const candidates = (rulebookOf(game.world).clockRules.get(trigger) ?? []).flatMap((rule) => {
    const copies = rule.at === undefined ? [] : copiesOf(game, rule.at);
    const isOriginalAbout = copies.length === 0 || game.place(rule.at ?? NOBODY) !== undefined;
    return [...(isOriginalAbout ? [undefined] : []), ...copies].map((copy) => ({ rule, bindings: {}, copy }));
  });
  runPass(turn, candidates);
  conclude(turn);
}
