// Takes back a player's last step, and the time that has passed since.

import { type Id, NOBODY } from '../world/world.ts';
import { changesOfLight } from './consequences.ts';
import type { Event } from './events.ts';
import type { Fact } from './fact.ts';
import type { Game } from './game.ts';
import { pastOf, recordStep, type UndoStep } from './history.ts';
import { entryIn } from './journal.ts';
import { nameOf } from './naming.ts';
import type { Outcome } from './perform.ts';
import { awakePlayers, hasFallen, hasPartyFallen, isAsleep, roomOf } from './players.ts';
import { OF_PLAYER } from './records.ts';
import { readerOf } from './secret-journal.ts';
import type { Sentence } from './sentence.ts';

/** The player's last step and all since, or none if they cannot be undone. */
export function stepsToUndo(game: Game, player: Id): readonly UndoStep[] {
  const steps = sinceLastStep(game, player);
  return steps.some((step) => isInTheWay(step, player)) ? [] : steps;
}

function sinceLastStep(game: Game, player: Id): readonly UndoStep[] {
  const { steps } = pastOf(game);
  const index = steps.findLastIndex(({ actor }) => actor === player);
  return index < 0 ? [] : steps.slice(index);
}

const isInTheWay = ({ actor, isWaiting }: UndoStep, player: Id): boolean => actor !== player && !isWaiting;

function whyNot(game: Game, player: Id): Sentence {
  const other = sinceLastStep(game, player).findLast((step) => isInTheWay(step, player));
  if (!other) return { key: `undo-stops-at-${pastOf(game).barrier}` };
  return { key: 'undo-blocked-by', x: other.actor };
}

/** What another player has learnt or been told since cannot be taken back. The light is worked out afresh. */
function staysDone(game: Game, player: Id, { entity, property }: Fact): boolean {
  if (property === undefined) return false;
  if (property === OF_PLAYER.inDark) return true;
  if (property === OF_PLAYER.menu) return entity !== player;
  if ((readerOf(game, property) ?? player) !== player) return true;
  if (property === OF_PLAYER.taken) return !isAsleep(game, entity);
  const entry = entryIn({ entity, property, value: game.get(entity, property) || undefined });
  return (entry?.kind === 'talk' || entry?.kind === 'find') && entry.who !== '' && entry.who !== nameOf(game, player);
}

/** Whether a fact is another player's place or fate, which a rule for the party or a vehicle may have changed. */
const isAnothersStanding = (game: Game, player: Id, { entity, property }: Fact): boolean =>
  entity !== player && game.isPlayer(entity) && (property === undefined || property === OF_PLAYER.fate);

export function undo(game: Game, player: Id): Outcome {
  const outcome = (result: Outcome['result'], events: Event[]): Outcome => ({
    actor: player,
    result,
    events,
    fired: [],
  });
  const undone = stepsToUndo(game, player);
  const [own] = undone;
  if (!own) return outcome('refused', [{ type: 'told', text: whyNot(game, player) }]);

  const from = roomOf(game, player);
  const hadFallen = hasFallen(game, player);
  const befellOthers = hasPartyFallen(game) || own.replaced.some((fact) => isAnothersStanding(game, player, fact));
  const mark = game.changes.length;
  // These changes were within a budget when they were made.
  game.work.uncounted(() => {
    for (const fact of undone.flatMap(({ replaced }) => replaced).reverse())
      if (!staysDone(game, player, fact)) game.restore(fact);
  });
  const awake = awakePlayers(game);
  const room = roomOf(game, player);
  const isShownRoom = room !== from || hadFallen;
  const light = changesOfLight(game, (each) => each === player && isShownRoom);
  recordStep(game, mark, undone.length);

  const isAffected = (other: Id): boolean =>
    befellOthers || undone.length > 1 || [from, room].includes(roomOf(game, other));
  const readers = awake.filter((other) => other !== player && isAffected(other));
  const events: Event[] = [{ type: 'told', text: { key: 'undone', word: own.command } }];
  if (readers.length > 0)
    events.push({ type: 'noticed', subject: NOBODY, readers, text: { key: 'takes-back', x: player } });
  if (isShownRoom) events.push({ type: 'viewed', view: 'room', of: room });
  return outcome('done', [...events, ...light]);
}
