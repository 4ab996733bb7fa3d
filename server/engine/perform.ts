// The frame around everything that a player does: it happens whole or not at all, and its consequences are reported.

import type { Id, Rule } from '../world/world.ts';
import { followUp } from './consequences.ts';
import { endsForAll, settleEnding } from './endings.ts';
import type { Event } from './events.ts';
import type { Change } from './fact.ts';
import type { Game } from './game.ts';
import { makeQueuedMoves } from './movement.ts';
import { carryRiders } from './relocation.ts';
import { type CommandContext, type Deed, RuleLimitError, Turn } from './turn.ts';

export interface Outcome {
  readonly actor: Id;
  /** 'unhandled': no rule fired or had an `else`, and there was no verb to fall back on. */
  readonly result: 'done' | 'refused' | 'unhandled';
  readonly events: readonly Event[];
  /** The rules whose conditions held. */
  readonly fired: readonly Rule[];
  /** Absent unless it was a command's own action. */
  readonly deed?: Deed;
  /** What the player typed that rules could read as `WORDS`. */
  readonly words?: string;
  /** What it changed, before the records that follow from that. */
  readonly changes?: readonly Change[];
  /** Why it was undone, if it passed a limit. */
  readonly limitMet?: string;
}

/** Runs `act`, which says whether it handled the turn. The changes are left in the game's change log. */
export function perform(game: Game, actor: Id, act: (turn: Turn) => boolean, context?: CommandContext): Outcome {
  return performTurn(new Turn(game, actor, context), act);
}

export function performTurn(turn: Turn, act: (turn: Turn) => boolean): Outcome {
  return turn.game.work.within(
    () => attempt(turn, act),
    (message) => pastLimit(turn.actor, message),
  );
}

/** What a player is told, and the log too, when something has been undone for passing a limit. */
export function pastLimit(actor: Id, message: string): Outcome {
  const events: Event[] = [
    { type: 'told', text: message },
    { type: 'warning', message },
  ];
  return { actor, result: 'refused', events, fired: [], limitMet: message };
}

/** Makes the moves and the endings that are due, for the actor and for all whom the turn befell. */
export function conclude(turn: Turn): void {
  do {
    for (const each of turn.withParts) makeQueuedMoves(each);
    carryRiders(turn);
  } while (turn.withParts.some(({ queuedMoves }) => queuedMoves.length > 0));
  // An ending for the whole party comes last, as a win raises the fallen.
  const turns = turn.withParts;
  for (const each of turns) if (!endsForAll(each)) settleEnding(each);
  for (const each of turns) if (endsForAll(each)) settleEnding(each);
  turn.forgetParts();
}

const isArrival = ({ type }: Event): boolean => type === 'arrived';
const isEnding = ({ type }: Event): boolean => type === 'ended';

function attempt(turn: Turn, act: (turn: Turn) => boolean): Outcome {
  const { game, actor, events, fired } = turn;
  const mark = game.changes.length;
  try {
    const handled = act(turn);
    conclude(turn);
    const changes = game.changes.slice(mark);
    if (changes.length > 0 || events.some(isArrival)) followUp(turn, changes);
    // An ending is the last thing that anybody reads.
    if (events.some(isEnding)) events.sort((a, b) => Number(isEnding(a)) - Number(isEnding(b)));
    const result = turn.refused ? 'refused' : handled ? 'done' : 'unhandled';
    return { actor, result, events, fired, deed: turn.deed, words: turn.context.words, changes };
  } catch (error) {
    game.undoTo(mark);
    if (error instanceof RuleLimitError) return pastLimit(actor, error.message);
    throw error;
  }
}
