// A move is a typed line, so that whatever the solver finds, a player can repeat.

import type { Action } from '../../engine/action.ts';
import type { Event } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import { respawn } from '../../engine/membership.ts';
import { type Outcome, pastLimit } from '../../engine/perform.ts';
import { hasFallen } from '../../engine/players.ts';
import { CommandRun } from '../../engine/step.ts';
import { firstCommand } from '../../parser/chain.ts';
import { readEntries } from '../../parser/entries.ts';
import { parseCommand } from '../../parser/parse.ts';
import type { Reading } from '../../parser/reading.ts';
import type { Ending } from '../../world/language/syntax.ts';
import type { Id, Rule } from '../../world/world.ts';

export interface Move {
  readonly actor: Id;
  /** Where the actor is when they type it. */
  readonly room: Id;
  readonly line: string;
  /** The room that it walks to, if it takes an exit. */
  readonly to?: Id;
  /** Whether it only lets time pass. */
  readonly isIdle?: boolean;
  /** Whether it brought the search nearer to a win than it had been, so that it is unlikely to be needless. */
  readonly isStride?: boolean;
}

/** The one move that is not the engine's own command. */
export const RESPAWN = 'respawn';

export interface Played extends Outcome {
  /** The length of the game's journal once the command had acted, and before the time that it took. */
  readonly actedAt: number;
}

export const isErrand = ({ to, isIdle }: Move): boolean => to === undefined && !isIdle;

function readingOf(game: Game, actor: Id, line: string): Reading {
  const speaker = { game, actor };
  const isOneCommand = line[0] !== '/' && firstCommand(speaker, line).command === line;
  return isOneCommand ? parseCommand(speaker, line) : {};
}

/** The action that a line stands for, if it is one command about one thing. */
export const read = (game: Game, actor: Id, line: string): Action | undefined => readingOf(game, actor, line).action;

/** Makes a move, as a seat would. `action` saves reading the line again. Nothing, if the line is not understood. */
export function make(game: Game, { actor, line }: Move, action?: Action): Played | undefined {
  if (hasFallen(game, actor))
    return line === RESPAWN ? { ...respawn(game, actor), actedAt: game.changes.length } : undefined;
  const reading = action ? { action } : readingOf(game, actor, line);
  if (!reading.action && !reading.expansion && !isMiss(reading)) return undefined;
  return play(game, actor, (run) => {
    let result: Outcome['result'] = 'done';
    for (const entry of reading.expansion ? readEntries({ game, actor }, reading) : [{ reading }]) {
      if (run.isStopped) break;
      const { action: own } = entry.reading;
      if (!own && isMiss(entry.reading)) run.miss();
      const part = own ? run.act(own) : 'refused';
      if (result === 'done') result = part;
    }
    return result;
  });
}

const isMiss = ({ problem }: Reading): boolean => problem?.type === 'not-here' || problem?.type === 'not-held';

/** Runs one command, with all the time that it takes unless it is to be `leftOpen`, as in the middle of a list. */
export function play(game: Game, actor: Id, act: (run: CommandRun) => Outcome['result'], leftOpen = false): Played {
  const mark = game.changes.length;
  const events: Event[] = [];
  const fired: Rule[] = [];
  const run = new CommandRun(game, actor, (outcome) => {
    for (const event of outcome.events) events.push(event);
    for (const rule of outcome.fired) fired.push(rule);
  });
  return game.work.within<Played>(
    () => {
      const result = act(run);
      const actedAt = game.changes.length;
      if (!leftOpen) run.finish();
      return { actor, result, events, fired, actedAt };
    },
    (message) => {
      game.undoTo(mark);
      return { ...pastLimit(actor, message), actedAt: mark };
    },
  );
}

/** One tick may end the story of several players, and a win outweighs the rest. */
export function endingOf(outcome: Outcome | undefined): Ending | undefined {
  let ending: Ending | undefined;
  for (const event of outcome?.events ?? [])
    if (event.type === 'ended' && ending !== 'won' && (ending !== 'ended' || event.ending === 'won'))
      ending = event.ending;
  return ending;
}
