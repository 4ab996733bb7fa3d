// The frame around everything that a player does: it happens whole or not at all, and its consequences are reported.
import type { Id, Rule } from '../world/world.ts';
import { settleEnding } from './endings.ts';
import type { Event } from './events.ts';
import type { Change, Game } from './game.ts';
import { makeQueuedMoves } from './movement.ts';
import { RuleLimitError, Turn } from './turn.ts';

export interface Outcome {
  readonly actor: Id;
  /** 'unhandled': no rule fired or had an `else`, and there was no verb to fall back on. */
  readonly result: 'done' | 'refused' | 'unhandled';
  readonly events: readonly Event[];
  /** The rules whose conditions held. */
  readonly fired: readonly Rule[];
}

/** Runs `act`, which says whether it handled the turn. The changes are left in the game's journal. */
export function perform(game: Game, actor: Id, act: (turn: Turn) => boolean): Outcome {
  return game.work.within(
    () => attempt(new Turn(game, actor), act),
    (message) => pastLimit(actor, message),
  );
}

/** What a player is told, and the log too, when something has been undone for passing a limit. */
export function pastLimit(actor: Id, message: string): Outcome {
  const events: Event[] = [
    { type: 'told', text: message },
    { type: 'warning', message },
  ];
  return { actor, result: 'refused', events, fired: [] };
}

function attempt(turn: Turn, act: (turn: Turn) => boolean): Outcome {
  const { game, actor, events, fired } = turn;
  const mark = game.changes.length;
  try {
    const handled = act(turn);
    makeQueuedMoves(turn);
    if (turn.ended) settleEnding(turn);
    if (game.changes.length > mark) followUp(turn, game.changes.slice(mark));
    return { actor, result: turn.refused ? 'refused' : handled ? 'done' : 'unhandled', events, fired };
  } catch (error) {
    game.undoTo(mark);
    if (error instanceof RuleLimitError) return pastLimit(actor, error.message);
    throw error;
  }
}

function followUp(turn: Turn, changes: readonly Change[]): void {
  const { game } = turn;
  for (const { after } of changes) {
    if (after.property === 'locked' || after.property === 'hidden') announceDoor(turn, after.entity, after.property);
    else if (after.property === undefined && !game.exists(after.entity)) discard(game, after.entity);
  }
}

/** A copy that has left the map is gone for good, and leaves nothing behind to store. */
function discard(game: Game, copy: Id): void {
  game.resetProperties(copy);
  for (const thing of game.contents(copy)) {
    game.put(thing, undefined);
    if (!game.exists(thing)) discard(game, thing);
  }
}

function announceDoor(turn: Turn, door: Id, property: 'locked' | 'hidden'): void {
  const { game } = turn;
  const isShut = game.get(door, property);
  if (property === 'locked' && game.get(door, 'hidden')) return;
  const news = property === 'locked' ? (isShut ? 'locks' : 'unlocks') : isShut ? 'closes' : 'opens';
  for (const { room, exit } of game.world.sides.get(door) ?? []) {
    turn.report({ type: 'echoed', room, text: `The way ${exit.name} ${news}.` });
  }
}
