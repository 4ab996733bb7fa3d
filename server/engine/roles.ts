// Who has which role. Whoever takes one over carries on from where its last holder left off, with their place, things,
// properties and secrets, so that a party can finish whenever somebody drops out.

import { z } from 'zod';
import { plainText } from '../world/text.ts';
import type { Id, Role } from '../world/world.ts';
import { GAME, isReservedProperty, NOBODY } from '../world/world.ts';
import { proseFor } from './conditions.ts';
import { lastSafeRoom } from './endings.ts';
import type { Game } from './game.ts';
import { parsed } from './journal.ts';
import { isAsleep, roleOf, roomOf } from './players.ts';
import { OF_PLAYER, OF_THING, seenRecord, vacancyRecord } from './records.ts';
import { ridersOf, seatOf } from './riding.ts';
import { bequeathSecrets, inheritSecrets } from './secret-journal.ts';
import { findInside } from './surroundings.ts';
import { handOver, spawn } from './things.ts';
import type { Turn } from './turn.ts';

/** How a holder left things. It is stored in this shape, and checked as it is read, as a save may have been edited. */
const estateSchema = z.object({
  room: z.string(),
  seat: z.string().optional(),
  props: z.array(z.tuple([z.string(), z.union([z.int32(), z.string().transform(plainText)])])),
  things: z.array(z.object({ id: z.string(), isWorn: z.boolean() })),
});

type Estate = z.infer<typeof estateSchema>;

function holdersOf(game: Game, { id }: Role): Id[] {
  game.work.spend(game.players.size);
  return [...game.players].filter((player) => game.get(player, OF_PLAYER.role) === id).sort();
}

const awakeHoldersOf = (game: Game, role: Role): Id[] =>
  holdersOf(game, role).filter((holder) => !isAsleep(game, holder));

export const hasRoomIn = (game: Game, role: Role): boolean =>
  role.most === undefined || holdersOf(game, role).length < role.most;

/** The first of the least held roles that have room, or else a sleeper's. */
export function roleForNewcomer(game: Game): Role | undefined {
  const roles = [...game.world.roles.values()];
  const least = (among: Role[], count: (role: Role) => number): Role | undefined =>
    among.map((role) => ({ role, count: count(role) })).sort((a, b) => a.count - b.count)[0]?.role;
  const free = roles.filter((role) => hasRoomIn(game, role));
  if (free.length > 0) return least(free, (role) => holdersOf(game, role).length);
  const slept = roles.filter((role) => holdersOf(game, role).some((holder) => isAsleep(game, holder)));
  return least(slept, (role) => awakeHoldersOf(game, role).length);
}

/** Whether no role depends on a player: they have none, or another who has theirs is awake. */
export function isSpare(game: Game, player: Id): boolean {
  const own = roleOf(game, player);
  return !own || awakeHoldersOf(game, own).some((holder) => holder !== player);
}

/** The roles that a player could take now. One who has a role may change only to one that nobody awake is playing. */
export function rolesOpenTo(game: Game, player: Id): Role[] {
  const own = roleOf(game, player);
  const mostAwake = (role: Role): number => (own ? 1 : (role.most ?? Number.POSITIVE_INFINITY));
  const roles = isSpare(game, player) ? [...game.world.roles.values()] : [];
  return roles.filter((role) => role !== own && awakeHoldersOf(game, role).length < mostAwake(role));
}

/** Gives a role to a player who has none. */
export function assume(game: Game, player: Id, role: Role): void {
  const sleeper = hasRoomIn(game, role) ? undefined : holdersOf(game, role).find((holder) => isAsleep(game, holder));
  if (sleeper !== undefined) vacate(game, sleeper, game.contents(sleeper));

  const estate = parsed(estateSchema, game.text(GAME, vacancyRecord(role.id)));
  game.set(GAME, vacancyRecord(role.id), 0);
  game.set(player, OF_PLAYER.role, role.id);
  for (const [property, value] of [...role.props, ...(estate?.props ?? [])])
    if (!isReservedProperty(property)) game.set(player, property, value);
  inheritSecrets(game, role.id, player);

  const room = estate && game.kind(estate.room) === 'room' ? estate.room : role.start;
  game.put(player, room);
  game.set(player, seenRecord(room), 1);
  game.set(player, OF_PLAYER.aboard, estate?.seat && hasSeatFor(game, estate.seat, room) ? estate.seat : 0);
  for (const original of role.carried) {
    const kept = game.contents(GAME).find((thing) => game.original(thing) === original);
    // A thing that the last holder used up or handed on is not made again.
    if (kept !== undefined) game.put(kept, player);
    else if (!estate) spawn(game, original, player);
  }
  for (const { id, isWorn } of estate?.things ?? []) {
    const place = game.place(id) ?? NOBODY;
    if (place !== sleeper && !(game.get(id, OF_THING.bequeathed) && game.kind(place) === 'room')) continue;
    handOver(game, id, player);
    game.set(id, 'worn', Number(isWorn));
  }
}

function hasSeatFor(game: Game, seat: Id, room: Id): boolean {
  const capacity = game.number(seat, 'capacity');
  return game.place(seat) === room && (capacity < 1 || ridersOf(game, seat).length < capacity);
}

/**
 * Takes a player's role away, if they have one, and keeps what goes with it for its next holder. The role's own things
 * are put by at once. Those of `handedOn` stay where the party can use them meanwhile.
 */
export function vacate(game: Game, player: Id, handedOn: readonly Id[]): void {
  const role = roleOf(game, player);
  if (!role) return;
  for (const original of role.carried) {
    const copy = findInside(game, player, (thing) => game.original(thing) === original);
    if (copy !== undefined) game.put(copy, GAME);
  }
  const isTheirs = (id: Id): boolean =>
    game.place(id) === player && !game.world.carriedByAll.includes(game.original(id));
  const isFallen = game.get(player, OF_PLAYER.fate) !== 0;
  const personal = isFallen ? ['score', 'strength', 'frozen'] : ['score'];
  const changed = game.changedProperties(player).filter((name) => !isReservedProperty(name));
  const properties = [...new Set([...role.props.keys(), ...changed])].filter((name) => !personal.includes(name));
  const estate: Estate = {
    room: isFallen ? role.start : lastSafeRoom(game, player, roomOf(game, player)),
    seat: seatOf(game, player),
    props: properties.map((name) => [name, game.get(player, name)]),
    things: handedOn.filter(isTheirs).map((id) => ({ id, isWorn: game.get(id, 'worn') !== 0 })),
  };
  game.set(GAME, vacancyRecord(role.id), JSON.stringify(estate));
  bequeathSecrets(game, player, role.id);
  for (const name of properties) game.set(player, name, game.world.playerProps.get(name) ?? 0);
  game.set(player, OF_PLAYER.role, 0);
  game.set(player, OF_PLAYER.aboard, 0);
}

/** Tells the actor which role they have and, in secret, its briefing. */
export function brief(turn: Turn): void {
  const { game, actor } = turn;
  const role = roleOf(game, actor);
  turn.tell(role ? { key: 'your-role', word: role.name } : { key: 'no-role' });
  if (role) turn.privately(true, () => turn.tell(proseFor(game, actor, role.briefing), { source: 'rule' }));
}

export function offerRoles(turn: Turn): void {
  const topics = rolesOpenTo(turn.game, turn.actor).map(({ id }) => `role ${id}`);
  if (topics.length > 0) turn.tell({ key: 'could-take-role', topics });
}
