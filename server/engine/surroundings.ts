// What is where: what a room shows, what a player can reach, and which ways are open.
import { fold } from '../world/text.ts';
import type { Exit, Id, Kind } from '../world/world.ts';
import type { Game } from './game.ts';
import { hasFallen, isAsleep, roomOf } from './players.ts';

/** All that is in a room, with the fixtures that it shares with other rooms. */
export function presentIn(game: Game, place: Id): readonly Id[] {
  const shared = game.world.alsoSeen.get(place);
  if (!shared) return game.contents(place);
  return [...game.contents(place), ...shared.filter((thing) => game.place(thing) === game.entity(thing)?.place)];
}

export function visibleIn(game: Game, place: Id, kind: Kind): Id[] {
  return presentIn(game, place).filter((id) => game.kind(id) === kind && !game.get(id, 'hidden'));
}

/** The items that a room lists. Scenery is left to its description, but can still be named. */
export function listedIn(game: Game, room: Id): Id[] {
  return visibleIn(game, room, 'item').filter((item) => !game.get(item, 'scenery'));
}

export function playersIn(game: Game, room: Id): Id[] {
  return game.contents(room).filter((id) => game.isPlayer(id));
}

export function awakeIn(game: Game, room: Id): Id[] {
  return playersIn(game, room).filter((player) => !isAsleep(game, player) && !hasFallen(game, player));
}

export function sleepersIn(game: Game, room: Id): Id[] {
  return playersIn(game, room).filter((player) => isAsleep(game, player) && !hasFallen(game, player));
}

export function carriedBy(game: Game, holder: Id): Id[] {
  return visibleIn(game, holder, 'item');
}

export function holdsThings(game: Game, id: Id): boolean {
  return Boolean(game.get(id, 'container') || game.get(id, 'surface'));
}

/** What is in or on these items, at any depth. */
function storedIn(game: Game, items: readonly Id[]): Id[] {
  return items.flatMap((item) => {
    const inside = holdsThings(game, item) && !game.get(item, 'locked') ? carriedBy(game, item) : [];
    return inside.length === 0 ? inside : [...inside, ...storedIn(game, inside)];
  });
}

/** The items that a player might pick up without disturbing anyone: the floor first, then containers. */
export function lyingNear(game: Game, player: Id): Id[] {
  const floor = visibleIn(game, roomOf(game, player), 'item');
  return [...floor, ...storedIn(game, [...floor, ...carriedBy(game, player)])];
}

export function heldBySleepers(game: Game, room: Id): Id[] {
  return sleepersIn(game, room).flatMap((sleeper) => carriedBy(game, sleeper));
}

/** Every thing that a player can name and act on. */
export function withinReach(game: Game, player: Id): Id[] {
  const room = roomOf(game, player);
  const doors = exitsOf(game, room).flatMap(({ door }) => (door && game.kind(door) === 'door' ? [door] : []));
  return [
    ...carriedBy(game, player),
    ...lyingNear(game, player),
    ...visibleIn(game, room, 'character'),
    ...visibleIn(game, room, 'door'),
    ...doors,
  ];
}

/** Whether `id` is in `holder`, at any depth. */
export function isInside(game: Game, id: Id, holder: Id): boolean {
  for (let place = game.place(id); place !== undefined; place = game.place(place)) if (place === holder) return true;
  return false;
}

/** The first thing in `holder`, at any depth, that passes the test. */
export function findInside(game: Game, holder: Id, test: (thing: Id) => boolean): Id | undefined {
  for (const thing of game.contents(holder)) {
    const found = test(thing) ? thing : findInside(game, thing, test);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Whether a thing is the one that `idOrName` means, or a copy of it. */
export function answersTo(game: Game, thing: Id, idOrName: string): boolean {
  return game.original(thing) === idOrName || game.entity(thing)?.labels[0] === fold(idOrName);
}

export function hasHostile(game: Game, room: Id): boolean {
  if (!game.world.propertyNames.has('hostile')) return false;
  return visibleIn(game, room, 'character').some((id) => game.get(id, 'hostile') && !isDown(game, id));
}

export function isDown(game: Game, character: Id): boolean {
  return Boolean(game.get(character, 'unconscious') || game.get(character, 'dead'));
}

/** The exits that a room shows: all but those behind a hidden door. */
export function exitsOf(game: Game, room: Id): readonly Exit[] {
  const exits = game.world.entities.get(room)?.exits ?? [];
  return exits.filter(({ door }) => door === undefined || !game.get(door, 'hidden'));
}

/** One key admits the party: it counts in the hands of any player on either side. */
export function missingKeys(game: Game, room: Id, exit: Exit): string[] {
  if (exit.keys.length === 0) return [];
  const party = [...playersIn(game, room), ...playersIn(game, exit.to)];
  return exit.keys.filter(
    (key) => !party.some((player) => findInside(game, player, (item) => answersTo(game, item, key))),
  );
}

/** Whether a door or a missing key bars the way. An exit's condition is not tested, as that could roll the dice. */
export function isLocked(game: Game, room: Id, exit: Exit): boolean {
  return (
    (exit.door !== undefined && Boolean(game.get(exit.door, 'locked'))) || missingKeys(game, room, exit).length > 0
  );
}
