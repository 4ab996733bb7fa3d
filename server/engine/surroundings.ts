// What is where, and which ways are open, whoever is looking. What one player makes of it is in perception.ts.

import { NONE } from '../world/collections.ts';
import { fold } from '../world/text.ts';
import type { Exit, Id } from '../world/world.ts';
import type { Game } from './game.ts';
import { hasFallen, isAsleep } from './players.ts';
import { COSTS } from './work.ts';

/** All that is in a room, with the fixtures that it shares with other rooms. */
export function presentIn(game: Game, place: Id): readonly Id[] {
  return withShared(game, place, game.contents(place));
}

function withShared(game: Game, place: Id, own: readonly Id[]): readonly Id[] {
  const shared = game.world.alsoSeen.get(place);
  if (!shared) return own;
  game.work.spend(shared.length);
  return [...own, ...shared.filter((thing) => game.place(thing) === game.entity(thing)?.place)];
}

export function playersIn(game: Game, room: Id): Id[] {
  return game.nonItemsIn(room).filter((id) => game.isPlayer(id));
}

export function awakeIn(game: Game, room: Id): Id[] {
  return playersIn(game, room).filter((player) => !isAsleep(game, player) && !hasFallen(game, player));
}

export function carriedBy(game: Game, holder: Id): Id[] {
  return game.contents(holder).filter((id) => game.kind(id) === 'item' && !game.get(id, 'hidden'));
}

export function holdsThings(game: Game, id: Id): boolean {
  return Boolean(game.get(id, 'container') || game.get(id, 'surface'));
}

export function isPrivateThing(game: Game, thing: Id | undefined): boolean {
  const { privateThings } = game.world;
  return privateThings.size > 0 && thing !== undefined && privateThings.has(game.original(thing));
}

/** Whether a player or a container holds as many things as its `capacity` allows. */
export function isFull(game: Game, holder: Id): boolean {
  const capacity = game.number(holder, 'capacity');
  return capacity > 0 && carriedBy(game, holder).length >= capacity;
}

/** Whether a thing keeps what it holds out of sight and reach. */
export function isShut(game: Game, thing: Id): boolean {
  return Boolean(game.get(thing, 'locked') || game.get(thing, 'closed'));
}

/** The room that a thing or a player is in, at any depth. */
export function roomAround(game: Game, id: Id): Id | undefined {
  let place = game.place(id);
  while (place !== undefined && game.kind(place) !== 'room') place = game.place(place);
  return place;
}

/** What can be seen in or on a thing. */
export function shownIn(game: Game, thing: Id): Id[] {
  return holdsThings(game, thing) && !isShut(game, thing) ? carriedBy(game, thing) : [];
}

/** Whether `id` is in `holder`, at any depth. */
export function isInside(game: Game, id: Id, holder: Id): boolean {
  for (let place = game.place(id); place !== undefined; place = game.place(place)) {
    game.work.spend(1);
    if (place === holder) return true;
  }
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
  game.work.spend(1 + idOrName.length * COSTS.character);
  return game.original(thing) === idOrName || game.entity(thing)?.labels[0] === fold(idOrName);
}

export function hasHostile(game: Game, room: Id): boolean {
  if (!game.world.propertyNames.has('hostile')) return false;
  return withShared(game, room, game.nonItemsIn(room)).some(
    (id) => game.kind(id) === 'character' && game.get(id, 'hostile') && !game.get(id, 'hidden') && !isDown(game, id),
  );
}

export function isDown(game: Game, character: Id): boolean {
  return Boolean(game.get(character, 'unconscious') || game.get(character, 'dead'));
}

/** The exits that a room shows: all but those behind a hidden door. */
export function exitsOf(game: Game, room: Id): readonly Exit[] {
  const exits = game.world.entities.get(room)?.exits ?? [];
  game.work.spend(exits.length);
  for (const exit of exits) if (isHidden(game, exit)) return exits.filter((each) => !isHidden(game, each));
  return exits;
}

export const isHidden = (game: Game, { door }: Exit): boolean =>
  door !== undefined && Boolean(game.get(door, 'hidden'));

/** One key admits the party: it counts in the hands of any player on either side. */
export function missingKeys(game: Game, room: Id, exit: Exit): readonly string[] {
  if (exit.keys.length === 0) return NONE;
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
