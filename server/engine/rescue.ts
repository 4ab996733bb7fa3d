// The ways to free a player who is stuck. The solver decides which is called for.
import type { Id } from '../world/world.ts';
import type { Game } from './game.ts';
import { type Outcome, perform } from './perform.ts';
import { hasFallen, isAsleep, roomOf } from './players.ts';
import { OF_THING } from './records.ts';
import { take } from './things.ts';

export type Cure =
  { readonly type: 'fetch'; readonly items: readonly Id[] } | { readonly type: 'join'; readonly companion: Id };

/** What sleepers hold, and what lies where a player who fell or went for good left it. */
export function fetchableItems(game: Game): Id[] {
  const withSleepers = [...game.players].flatMap((player) => (isAsleep(game, player) ? game.contents(player) : []));
  const bequeathed = game.facts().flatMap(({ entity, property }) => (property === OF_THING.bequeathed ? [entity] : []));
  return [...withSleepers, ...bequeathed.filter((item) => game.kind(game.place(item) ?? '') === 'room')];
}

/** Applies a cure, unless the game has moved on so far that it no longer makes sense. */
export function rescue(game: Game, player: Id, cure: Cure): Outcome {
  const applies = stillApplies(game, cure);
  return perform(game, player, (turn) => {
    if (!applies || hasFallen(game, player)) turn.refuse({ key: 'rescue-too-late' });
    else if (cure.type === 'fetch') {
      turn.tell({ key: 'things-fetched' });
      for (const item of cure.items) take(turn, item);
    } else {
      turn.tell({ key: 'carried-to', x: cure.companion });
      game.set(player, 'frozen', 0);
      turn.queuedMoves.push({ to: roomOf(game, cure.companion) });
    }
    return true;
  });
}

function stillApplies(game: Game, cure: Cure): boolean {
  if (cure.type === 'join') return game.exists(cure.companion);
  const fetchable = fetchableItems(game);
  return cure.items.every((item) => fetchable.includes(item));
}
