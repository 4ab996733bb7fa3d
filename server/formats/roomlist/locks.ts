// The ways in which authors lock a room or an exit. The first that fits a room is taken.
import { fold } from '../../world/text.ts';
import { quote } from '../diagnostic.ts';
import { Fields } from '../reading/fields.ts';
import { type Json, keyPlace } from '../reading/json.ts';
import { FLAG, MEMBERS, type Shape } from '../reading/shapes.ts';
import type { Report } from '../report.ts';
import { ITEM_OR_ITEMS, ITEMS, ONE_ITEM, want } from './items.ts';

export interface Locks {
  readonly toEnter?: readonly string[];
  /** By the exit's folded name. */
  readonly toLeave?: ReadonlyMap<string, readonly string[]>;
}

function byDirection(shape: Shape<Json[]>): Shape<Map<Json, Json[]>> {
  return {
    expected: 'items for each exit',
    read(node) {
      const members = MEMBERS.read(node) ?? [];
      const fits = members.length > 0 && members.every((member) => shape.read(member));
      return fits ? new Map(members.map((member) => [member, shape.read(member) ?? []])) : undefined;
    },
  };
}

const ITEMS_BY_DIRECTION = byDirection(ITEMS);
const ITEM_BY_DIRECTION = byDirection(ONE_ITEM);

export function readLocks(report: Report, room: Fields, exits: readonly Json[], wanted: Json[]): Locks {
  const locked = room.peek('locked');
  const flag = locked && FLAG.read(locked);
  const listed = flag === false ? undefined : listedWays(report, room);
  if (listed) return { toLeave: keysByExit(report, listed, exits, wanted) };

  const isShut = flag || (locked?.kind === 'object' && locked.children.length > 0);
  const key = isShut ? (room.fitting('key', ONE_ITEM) ?? room.fitting('unlock_item', ITEM_OR_ITEMS)) : undefined;
  if (key || flag === false) {
    room.allow('locked', 'key', 'required_key', 'unlock_item');
    return { toEnter: want(key ?? [], wanted) };
  }

  const items =
    room.fitting('locked', ITEMS) ??
    room.fitting('is_locked', ITEMS) ??
    room.fitting('required_item', ONE_ITEM) ??
    room.fitting('required_key', ITEM_OR_ITEMS) ??
    room.fitting('unlock_condition', ONE_ITEM);
  if (items) {
    if (isShut) room.allow('locked');
    return { toEnter: want(items, wanted) };
  }

  const ways = room.fitting('locked', ITEMS_BY_DIRECTION) ?? room.fitting('locked_exits', ITEM_BY_DIRECTION);
  if (ways) return { toLeave: keysByExit(report, ways, exits, wanted) };

  if (locked) {
    room.allow('locked');
    warnOfKeylessLock(report, locked);
  }
  return {};
}

/** `locked_exits` as a list of directions, which all take the one key that the room names. */
function listedWays(report: Report, room: Fields): Map<Json, Json[]> | undefined {
  const ways = room.fitting('locked_exits', ITEMS);
  if (!ways?.length) return undefined;
  const [key] = ['required_key', 'key', 'required_item'].flatMap((name) =>
    room.peek(name) ? [room.fitting(name, ITEM_OR_ITEMS)] : [],
  );
  if (key) room.allow('locked');
  else warnOfKeylessLock(report, room.placeOf('locked_exits'));
  return key && new Map(ways.map((way) => [{ ...way, key: String(way.value) }, key]));
}

function keysByExit(report: Report, ways: Map<Json, Json[]>, exits: readonly Json[], wanted: Json[]): Locks['toLeave'] {
  const names = new Set(exits.map(({ key }) => fold(key)));
  const keys = new Map<string, string[]>();
  for (const [way, items] of ways) {
    if (names.has(fold(way.key))) keys.set(fold(way.key), want(items, wanted));
    else report.add('ignored-value', keyPlace(way), `This room has no exit ${quote(way.key)} to lock.`);
  }
  return keys;
}

/** An exit is a reference to a room, or an object that holds one and its lock. */
export function readExitLock(report: Report, exit: Json, wanted: Json[]): { destination?: Json; keys: string[] } {
  if (exit.kind !== 'object') return { destination: exit, keys: [] };
  const fields = new Fields(report, exit, 'exit');
  const destination = fields.need('unlocked_room');
  const isLocked = fields.fitting('locked', FLAG);
  const items = fields.fitting('required_items', ITEMS);
  if (isLocked && !items) warnOfKeylessLock(report, fields.placeOf('locked'));
  fields.warnOfUnused();
  return { destination, keys: want(isLocked === false ? [] : (items ?? []), wanted) };
}

function warnOfKeylessLock(report: Report, locked: Json): void {
  report.ignoredKeys.add(locked.key);
  report.add('keyless-lock', keyPlace(locked), 'This lock names no item in a way that is known, so it is left open.');
}
