// Timers. Each is a record of how many ticks it has left, so that equal positions have equal facts.
import { fold } from '../world/text.ts';
import { GAME } from '../world/world.ts';
import type { Game } from './game.ts';
import { timerRecord } from './records.ts';
import type { Turn } from './turn.ts';

/** A timer that has run out in this tick, and waits its turn to fire. One that fires sooner may still cancel it. */
const DUE = -1;
const LONGEST = 2 ** 31 - 2;

export function startTimer({ game, context }: Turn, name: string, ticks: number): void {
  // The tick that the command itself is about to cause does not count.
  game.set(GAME, timerRecord(fold(name)), Math.min(Math.max(1, ticks), LONGEST) + Number(context.movesClock));
}

export function cancelTimer(game: Game, name: string): void {
  game.set(GAME, timerRecord(fold(name)), 0);
}

/** Takes a tick off each timer, and then gives the names of those that have run out, in alphabetical order. */
export function* runOutTimers(game: Game): Generator<string> {
  const prefix = timerRecord('');
  const records = game.changedProperties(GAME).filter((name) => name.startsWith(prefix));
  for (const record of records) game.set(GAME, record, game.number(GAME, record) - 1 || DUE);
  for (const record of records.sort()) {
    if (game.get(GAME, record) !== DUE) continue;
    game.set(GAME, record, 0);
    yield record.slice(prefix.length);
  }
}
