// What a player can perceive. The voices, the State and each verb's scope all ask this, so they cannot disagree.

import { NONE, without } from '../world/collections.ts';
import type { Exit, Id } from '../world/world.ts';
import { descriptionFor, isDarkFor, proseFor } from './conditions.ts';
import { FEWEST_IN_A_FULL_PLACE, type Game } from './game.ts';
import { nameOf } from './naming.ts';
import { hasFallen, isAsleep, roomOf } from './players.ts';
import { awakeIn, carriedBy, exitsOf, isShut, playersIn, presentIn, roomAround, shownIn } from './surroundings.ts';

/** What a player perceives, until the game next changes. `room` is for one that they have only just passed through. */
export function perceive(game: Game, player: Id, room: Id = roomOf(game, player)): Perception {
  return new Perception(game, player, room);
}

/** The awake players who can see a thing, or feel it in their own hands. */
export function witnessesOf(game: Game, thing: Id): Id[] {
  const { sides, seenFrom } = game.world;
  let outermost = thing;
  for (let place = game.place(thing); place !== undefined && game.kind(place) !== 'room'; place = game.place(place)) {
    if (game.get(outermost, 'hidden') || isShut(game, place)) return [];
    outermost = place;
  }
  if (game.get(outermost, 'hidden')) return [];
  const isUnmoved = game.place(outermost) === game.entity(outermost)?.place;
  const rooms = new Set(
    [
      roomAround(game, thing) ?? [],
      (sides.get(thing) ?? []).map(({ room }) => room),
      (isUnmoved && seenFrom.get(outermost)) || [],
    ].flat(),
  );
  return [...rooms].flatMap((room) =>
    awakeIn(game, room).filter((player) => player === outermost || !isDarkFor(game, player, room)),
  );
}

/** Some things and people, sorted by what they are to anyone who can see them. */
class Occupants {
  readonly floor: Id[] = [];
  readonly characters: Id[] = [];
  readonly players: Id[] = [];
  readonly awake: Id[] = [];
  readonly sleepers: Id[] = [];
  readonly doors: Id[] = [];
  /** A cache of the names of those who are `awake`, in the same order. */
  awakeNames: readonly string[] | undefined;

  constructor(game: Game, ids: readonly Id[]) {
    for (const id of ids) {
      const kind = game.kind(id);
      if (kind === 'player' && !hasFallen(game, id)) (isAsleep(game, id) ? this.sleepers : this.awake).push(id);
      if (game.get(id, 'hidden')) continue;
      if (kind === 'item') this.floor.push(id);
      else if (kind === 'character') this.characters.push(id);
      else if (kind === 'player') this.players.push(id);
      else this.doors.push(id);
    }
  }
}

const fullRooms = new WeakMap<Game, { readonly revision: number; readonly rooms: Map<Id, Occupants> }>();

/** Everybody in a crowded room is shown it after the same change, so it is sorted once for them all. */
function occupantsOf(game: Game, room: Id): Occupants {
  const ids = presentIn(game, room);
  if (ids.length < FEWEST_IN_A_FULL_PLACE) return new Occupants(game, ids);
  const known = fullRooms.get(game);
  const kept = known?.revision === game.revision ? known : { revision: game.revision, rooms: new Map() };
  const occupants = kept.rooms.get(room) ?? new Occupants(game, ids);
  kept.rooms.set(room, occupants);
  fullRooms.set(game, kept);
  return occupants;
}

class Perception {
  readonly game: Game;
  readonly player: Id;
  readonly room: Id;
  /**
   * In the dark a player perceives only themselves, what they carry, the exits and sleepers, who may hold the only
   * lamp.
   */
  readonly isDark: boolean;
  /** The items in the room itself, scenery included. */
  readonly floor: readonly Id[];
  readonly characters: readonly Id[];
  /** All who can be named, with this player among them. */
  readonly players: readonly Id[];
  /** The other players, but for those whose story has ended. */
  readonly awake: readonly Id[];
  readonly sleepers: readonly Id[];
  readonly #occupants: Occupants;
  #carried: Id[] | undefined;
  #lyingNear: Id[] | undefined;

  constructor(game: Game, player: Id, room: Id) {
    this.game = game;
    this.player = player;
    this.room = room;
    this.isDark = isDarkFor(game, player, room);
    const isFelt = (other: Id): boolean => other !== player && isAsleep(game, other);
    const occupants = this.isDark
      ? new Occupants(game, [player, ...playersIn(game, room).filter(isFelt)])
      : occupantsOf(game, room);
    this.floor = occupants.floor;
    this.characters = occupants.characters;
    this.players = occupants.players;
    this.awake = without(occupants.awake, player);
    this.sleepers = without(occupants.sleepers, player);
    this.#occupants = occupants;
  }

  /** The room's description. */
  get text(): string {
    const { game, player, room } = this;
    if (!this.isDark) return descriptionFor(game, player, room);
    return proseFor(game, player, game.world.darkness.get(room)?.text ?? [], room) || 'It is too dark to see.';
  }

  /** In a crowded room, each name is looked up once for all who read it. */
  get awakeNames(): readonly string[] {
    if (this.awake.length === 0) return NONE;
    const occupants = this.#occupants;
    occupants.awakeNames ??= occupants.awake.map((id) => nameOf(this.game, id));
    const own = occupants.awake.indexOf(this.player);
    return own < 0 ? occupants.awakeNames : occupants.awakeNames.toSpliced(own, 1);
  }

  get exits(): readonly Exit[] {
    return exitsOf(this.game, this.room);
  }

  get carried(): Id[] {
    this.#carried ??= carriedBy(this.game, this.player);
    return this.#carried;
  }

  /** The items that the room lists. Scenery is left to its description, but can still be named. */
  get listed(): readonly Id[] {
    const isListed = (item: Id): boolean => !this.game.get(item, 'scenery');
    return this.floor.every(isListed) ? this.floor : this.floor.filter(isListed);
  }

  /** The items that they might pick up without disturbing anyone: the floor first, then containers. */
  get lyingNear(): Id[] {
    this.#lyingNear ??= this.floor.concat(this.#storedIn(this.floor), this.#storedIn(this.carried));
    return this.#lyingNear;
  }

  get heldBySleepers(): Id[] {
    return this.sleepers.flatMap((sleeper) => carriedBy(this.game, sleeper));
  }

  /** Every thing that they can name and act on. */
  get withinReach(): Id[] {
    const { game } = this;
    const exits = this.isDark ? [] : this.exits;
    const doors = exits.flatMap(({ door }) => (door && game.kind(door) === 'door' ? [door] : []));
    return this.carried.concat(this.lyingNear, this.characters, this.#occupants.doors, doors);
  }

  /** What is in or on these items, at any depth. */
  #storedIn(items: readonly Id[]): Id[] {
    const stored: Id[] = [];
    const { propertyNames } = this.game.world;
    if (!propertyNames.has('container') && !propertyNames.has('surface')) return stored;
    for (const item of items) {
      const inside = shownIn(this.game, item);
      if (inside.length > 0) for (const each of inside.concat(this.#storedIn(inside))) stored.push(each);
    }
    return stored;
  }
}

export type { Perception };
