// Players who are in or on a thing, and moves that are made at once.
import type { Exit, Id, World } from '../world/world.ts';
import type { Game } from './game.ts';
import { OF_PLAYER } from './records.ts';
import type { Sentence } from './sentence.ts';

/** The thing that a player is in or on. */
export const seatOf = (game: Game, player: Id): Id | undefined => game.text(player, OF_PLAYER.aboard) || undefined;

export const hasSeats = ({ propertyNames }: World): boolean =>
  propertyNames.has('enterable') || propertyNames.has('vehicle');

export function ridersOf(game: Game, thing: Id): Id[] {
  if (!hasSeats(game.world)) return [];
  return [...game.thoseWithChanged(OF_PLAYER.aboard)].filter((player) => seatOf(game, player) === thing).sort();
}

/** Why a player cannot take an exit in what they are riding, or without a vehicle. */
export function whyNotConveyed(game: Game, player: Id, { name, by }: Exit): Sentence | undefined {
  const seat = seatOf(game, player);
  if (by !== undefined)
    return seat !== undefined && game.original(seat) === by ? undefined : { key: 'needs-vehicle', x: by, word: name };
  return seat !== undefined && game.get(seat, 'vehicle') ? { key: 'not-by-vehicle', x: seat, word: name } : undefined;
}

/** Whether players are on it, and not in it. */
export const isRiddenOn = (game: Game, thing: Id): boolean =>
  game.kind(thing) === 'character' || Boolean(game.get(thing, 'surface'));

export const isEnterable = (game: Game, thing: Id): boolean =>
  Boolean(game.get(thing, 'enterable') || game.get(thing, 'vehicle'));
