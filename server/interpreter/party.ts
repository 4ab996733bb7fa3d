// Where a player's companions are, as far as that player knows the map.
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import { hasSeen, isAsleep, roomOf } from '../engine/players.ts';
import { exitsOf } from '../engine/surroundings.ts';
import type { PartyMember } from '../protocol/state.ts';
import type { Id } from '../world/world.ts';

/** What the host knows of a party, and the game does not. */
export interface Company {
  readonly owner: string | undefined;
  /** Those who are awake. */
  readonly present: ReadonlyMap<Id, { readonly isLineDown: boolean }>;
  /** Whom each follower follows. */
  readonly leaders: ReadonlyMap<Id, Id>;
}

/** How many members to list, and how many rooms to search for the way to them. */
export interface Extent {
  readonly members: number;
  readonly rooms: number;
}

/** With more than this many awake, it is a crowd. */
export const MOST_IN_A_PARTY = 16;

/** A State is made at every move, and for everyone in a crowd. */
function extentOfState({ present }: Company): Extent {
  return { members: present.size > MOST_IN_A_PARTY ? 4 : MOST_IN_A_PARTY, rooms: 100 };
}

/** The viewer first, then their leader, and then those who are awake. Nothing, for a player who is alone. */
export function partyOf(
  game: Game,
  viewer: Id,
  company: Company,
  most = extentOfState(company),
): PartyMember[] | undefined {
  if (game.players.size < 2) return undefined;
  const members = new Set([viewer, company.leaders.get(viewer) ?? viewer]);
  for (const others of [company.present.keys(), game.players]) {
    for (const other of others) {
      if (members.size === most.members) break;
      members.add(other);
    }
  }
  const rooms = [...members].map((member) => roomOf(game, member));
  const ways = waysTowards(game, viewer, rooms, most.rooms);
  return [...members].map((member) => {
    const name = nameOf(game, member);
    const room = roomOf(game, member);
    const isSeen = hasSeen(game, viewer, room);
    const leader = company.leaders.get(member);
    const awake = !isAsleep(game, member);
    return {
      name,
      awake,
      lineDown: (awake && member !== viewer && company.present.get(member)?.isLineDown !== false) || undefined,
      you: member === viewer || undefined,
      owner: name === company.owner || undefined,
      room: isSeen ? nameOf(game, room) : undefined,
      roomId: isSeen ? room : undefined,
      way: ways.get(room),
      following: leader && nameOf(game, leader),
    };
  });
}

/** The first exit of the shortest walk to each room, by way of rooms that the viewer has seen. */
function waysTowards(game: Game, viewer: Id, targets: readonly Id[], mostRooms: number): Map<Id, string | undefined> {
  const ways = new Map<Id, string | undefined>([[roomOf(game, viewer), undefined]]);
  const sought = new Set(targets.filter((room) => !ways.has(room)));
  for (const [room, way] of ways) {
    if (sought.size === 0 || ways.size > mostRooms) break;
    if (!hasSeen(game, viewer, room)) continue;
    for (const { name, to } of exitsOf(game, room)) {
      if (!ways.has(to)) ways.set(to, way ?? name);
      sought.delete(to);
    }
  }
  return ways;
}
