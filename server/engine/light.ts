// What gives light, and what shuts it in. Whether one player can see is in perception.ts.
import type { Id } from '../world/world.ts';
import type { Game } from './game.ts';
import { hasFallen, isAsleep } from './players.ts';
import { isDown, isShut, presentIn } from './surroundings.ts';

/** Whether a lit thing lies in a room, or is held by anyone awake there. */
export function hasLight(game: Game, room: Id): boolean {
  // A lamp is most often in somebody's hand, and the floor may be long.
  return game.nonItemsIn(room).some((id) => shines(game, id)) || presentIn(game, room).some((id) => shines(game, id));
}

function shines(game: Game, id: Id): boolean {
  const isPlayer = game.isPlayer(id);
  if (!isPlayer && game.get(id, 'lit')) return true;
  const showsNothing = isPlayer ? isAsleep(game, id) || hasFallen(game, id) : isDown(game, id) || isShut(game, id);
  return !showsNothing && game.contents(id).some((inner) => shines(game, inner));
}
