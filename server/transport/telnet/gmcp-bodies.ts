// A player's State in the shapes that MUD clients' mappers, gauges and item lists expect.
import { crc32 } from 'node:zlib';
import type { ItemState, State } from '../../protocol/state.ts';

const COMPASS_POINT = /^(?:(n)orth|(s)outh)?[ _-]?(?:(e)ast|(w)est)?$|^(u)p$|^(d)own$/;

/** The number given for a room that the player has not seen. */
const UNSEEN_ROOM = 0;

/** A mapper keeps one map for the server, so each world's numbers start somewhere else. They stay within 31 bits. */
const FIRST_NUMBERS = 2 ** 31 - 2 ** 20;

/** "North-East" is "ne". An exit that is no direction keeps its name. */
function shortDirection(name: string): string {
  return COMPASS_POINT.exec(name.toLowerCase())?.slice(1).join('') || name;
}

export function roomInfo({ room, title, world }: State): object {
  const first = crc32(world) % FIRST_NUMBERS;
  const exits = room.exits.map(({ name, to }) => [shortDirection(name), to === undefined ? UNSEEN_ROOM : first + to]);
  return { num: first + room.number, name: room.name, area: title, exits: Object.fromEntries(exits) };
}

export function vitals({ strength, score }: State): object {
  return { hp: strength?.now, maxhp: strength?.most, score };
}

/** A list is always sent whole, so an item's place in it serves as its id. */
function itemList(location: string, items: readonly { name: string; attrib?: string }[]): object {
  return { location, items: items.map((item, index) => ({ id: String(index + 1), ...item })) };
}

function listed({ name, label = name, fixed }: ItemState): { name: string; attrib?: string } {
  return { name: label, attrib: fixed ? undefined : 't' };
}

export function inventoryItems({ inventory }: State): object {
  return itemList('inv', inventory.map(listed));
}

export function roomItems({ room }: State): object {
  return itemList('room', [...room.items.map(listed), ...room.characters.map(({ name }) => ({ name, attrib: 'm' }))]);
}
