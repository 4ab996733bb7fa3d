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
import type { Meaning } from '../../parser/meaning.ts';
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
  readonly madeProgress?: boolean;
}

/** The one move that is not the engine's own command. */
export const RESPAWN = 'respawn';

export interface Played extends Outcome {
  /** The length of the game's change log once the command had acted, and before the time that it took. */
  readonly actedAt: number;
}

export const isErrand = ({ to, isIdle }: Move): boolean => to === undefined && !isIdle;

function meaningOf(game: Game, actor: Id, line: string): Meaning | undefined {
  const { meaning, rest } = firstCommand({ game, actor }, line);
  return rest ? undefined : meaning;
}

/** A meaning's action, unless it takes its thing first: that is two moves, and the search tries each by itself. */
const actionOf = (meaning: Meaning | undefined): Action | undefined =>
  meaning?.type === 'action' && !meaning.takesFirst ? meaning.action : undefined;

/** The action that a line stands for, if it is one command about one thing. */
export const parseMove = (game: Game, actor: Id, line: string): Action | undefined =>
  actionOf(meaningOf(game, actor, line));

/** Whether a line would pick its thing up first, so that trying those two moves in turn leaves nothing untried. */
export function takesFirst(game: Game, actor: Id, line: string): boolean {
  const meaning = meaningOf(game, actor, line);
  return meaning?.type === 'action' && meaning.takesFirst !== undefined;
}

/** Makes a move, as a player would. `action` saves reading the line again. Nothing, if the line is not understood. */
export function makeMove(game: Game, { actor, line }: Move, action?: Action): Played | undefined {
  if (hasFallen(game, actor))
    return line === RESPAWN ? { ...respawn(game, actor), actedAt: game.changes.length } : undefined;
  const meaning: Meaning | undefined = action ? { type: 'action', action } : meaningOf(game, actor, line);
  if (!meaning || (meaning.type !== 'action' && meaning.type !== 'list' && !isMiss(meaning))) return undefined;
  return play(game, actor, (run) => {
    let result: Outcome['result'] = 'done';
    for (const entry of meaning.type === 'list' ? readEntries({ game, actor }, meaning) : [meaning]) {
      if (run.isStopped) break;
      const own = actionOf(entry);
      if (isMiss(entry)) run.miss();
      const part = own ? run.act(own) : 'refused';
      if (result === 'done') result = part;
    }
    return result;
  });
}

const isMiss = (meaning: Meaning): boolean =>
  meaning.type === 'problem' && (meaning.problem.type === 'not-here' || meaning.problem.type === 'not-held');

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

/** One tick may end the story of several players, and a win outweighs the rest. With `finish`, only that one wins. */
export function endingOf(outcome: Outcome | undefined, finish?: string): Ending | undefined {
  if (finish !== undefined) {
    const ends = outcome?.events.filter((event) => event.type === 'ended') ?? [];
    return ends.some((end) => end.finish?.id === finish) ? 'won' : ends.length > 0 ? 'lost' : undefined;
  }
  let ending: Ending | undefined;
  for (const event of outcome?.events ?? [])
    if (event.type === 'ended' && ending !== 'won' && (ending !== 'ended' || event.ending === 'won'))
      ending = event.ending;
  return ending;
}
