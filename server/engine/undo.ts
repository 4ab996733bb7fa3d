// Takes back a player's last step, and the time that has passed since.
import { type Id, NOBODY } from '../world/world.ts';
import { recordLight } from './consequences.ts';
import type { Event } from './events.ts';
import type { Game } from './game.ts';
import type { Barrier } from './history.ts';
import { nameOf } from './naming.ts';
import type { Outcome } from './perform.ts';
import { awakePlayers, hasFallen, roomOf } from './players.ts';

const REFUSALS: Record<Barrier, string> = {
  start: 'There is nothing to undo.',
  limit: 'There is nothing left to undo: the game remembers no further back.',
  win: 'A win cannot be undone.',
  company: 'There is nothing to undo, as the game has changed in other ways since your last move.',
};

export function undo(game: Game, player: Id): Outcome {
  const outcome = (result: Outcome['result'], events: Event[]): Outcome => ({
    actor: player,
    result,
    events,
    fired: [],
  });
  const refusal = (text: string): Outcome => outcome('refused', [{ type: 'told', text }]);
  const { barrier, steps } = game.history?.past(game.changes) ?? { barrier: 'start', steps: [] };
  const undone = steps.slice(
    Math.max(
      0,
      steps.findLastIndex(({ actor }) => actor === player),
    ),
  );
  const [own] = undone;
  if (own?.actor !== player) return refusal(REFUSALS[barrier]);
  const other = undone.findLast(({ actor, isWaiting }) => actor !== player && !isWaiting);
  if (other) return refusal(`You cannot undo that, as ${nameOf(game, other.actor)} has changed the game since.`);

  const from = roomOf(game, player);
  const hadFallen = hasFallen(game, player);
  const mark = game.changes.length;
  // These changes were within a budget when they were made.
  game.work.uncounted(() => {
    for (const { before } of undone.flatMap(({ changes }) => changes).reverse()) game.restore(before);
  });
  const awake = awakePlayers(game);
  if (game.world.darkness.size > 0) for (const each of awake) recordLight(game, each);
  game.history?.record(game.changes, mark, undone.length);

  const room = roomOf(game, player);
  const isAffected = (other: Id): boolean => undone.length > 1 || [from, room].includes(roomOf(game, other));
  const readers = awake.filter((other) => other !== player && isAffected(other));
  const events: Event[] = [{ type: 'told', text: `Undone: ${own.command}` }];
  if (readers.length > 0)
    events.push({ type: 'noticed', subject: NOBODY, readers, text: `${nameOf(game, player)} takes back a move.` });
  if (room !== from || hadFallen) events.push({ type: 'viewed', view: 'room', of: room });
  return outcome('done', events);
}
