// A move is a typed line, so that whatever the solver finds, a player can repeat.

import type { Action } from '../../engine/action.ts';
import type { Game } from '../../engine/game.ts';
import { respawn } from '../../engine/membership.ts';
import type { Outcome } from '../../engine/perform.ts';
import { hasFallen } from '../../engine/players.ts';
import { step } from '../../engine/step.ts';
import { firstCommand } from '../../parser/chain.ts';
import { parseCommand } from '../../parser/parse.ts';
import type { Ending } from '../../world/language/syntax.ts';
import type { Id } from '../../world/world.ts';

export interface Move {
  readonly actor: Id;
  /** Where the actor is when they type it. */
  readonly room: Id;
  readonly line: string;
  /** The room that it walks to, if it takes an exit. */
  readonly to?: Id;
}

/** The one move that is not the engine's own command. */
export const RESPAWN = 'respawn';

/** The action that a line stands for, if it is one command. */
export function read(game: Game, actor: Id, line: string): Action | undefined {
  const speaker = { game, actor };
  const isOneCommand = line[0] !== '/' && firstCommand(speaker, line).command === line;
  return isOneCommand ? parseCommand(speaker, line).action : undefined;
}

/** Makes a move. `action` saves reading the line again. */
export function make(game: Game, { actor, line }: Move, action?: Action): Outcome | undefined {
  if (hasFallen(game, actor)) return line === RESPAWN ? respawn(game, actor) : undefined;
  const meant = action ?? read(game, actor, line);
  return meant && step(game, actor, meant);
}

export function endingOf(outcome: Outcome | undefined): Ending | undefined {
  return outcome?.events.find((event) => event.type === 'ended')?.ending;
}
