// The steps of building that take more than one change: rooms, the ways between them, things and locks.

import { headingOf } from '../../../server/protocol/compass.ts';
import type { RuleDefinition, ThingDefinition, WorldDefinition } from '../../../server/world/definition.ts';
import { printId } from '../../../server/world/language/printer.ts';
import { fold } from '../../../server/world/text.ts';
import type { Change } from './json-edits.ts';
import { exitOf, exitsOf, idsOf, nameOf, type Part, sortOf } from './parts.ts';
import { valueAt } from './reading.ts';
import { freshId } from './renaming.ts';

/** Changes, and the part to show once they are made. */
export interface BuildStep {
  readonly changes: readonly Change[];
  readonly shown?: Part;
}

const OPPOSITES = [
  ['north', 'south'],
  ['east', 'west'],
  ['northeast', 'southwest'],
  ['northwest', 'southeast'],
  ['up', 'down'],
  ['in', 'out'],
] as const;

export const DIRECTIONS: readonly string[] = OPPOSITES.flat();

const oppositeOf = (way: string): string => DIRECTIONS[DIRECTIONS.indexOf(way) ^ 1] ?? 'back';

/** The exit that goes this way, however its author spelt the point of the compass. */
export function exitGoing(world: WorldDefinition, room: string, way: string): string | undefined {
  const heading = headingOf(way);
  const isIt = (name: string): boolean => (heading ? headingOf(name) === heading : fold(name) === fold(way));
  return exitsOf(world, room).find(([key, { name = key }]) => isIt(name) || key === way)?.[0];
}

/** A character keeps whatever it is given, which could lose the game, so its first rule takes one gift and no other. */
export function firstRuleAt(world: WorldDefinition, at: string): RuleDefinition {
  const sort = sortOf(world, at);
  if (sort !== 'character') return { on: sort === 'room' ? 'enter' : 'push X', at };
  const { things = {} } = world;
  const gift = idsOf(world, 'item').findLast((item) => things[item]?.props?.portable && things[item].in !== at);
  return { on: 'give', at, if: gift && `X = ${printId(gift)}`, do: 'PUT(X, Y)', else: 'That is not wanted.' };
}

export function addRule({ rules = [] }: WorldDefinition, rule: RuleDefinition): BuildStep {
  const part = ['rules', rules.length] as const;
  return { changes: [{ path: part, value: rule }], shown: part };
}

export function addRoom(world: WorldDefinition, from?: { readonly room: string; readonly way: string }): BuildStep {
  const id = freshId(world, 'New room');
  const room = { path: ['rooms', id], value: { name: 'New room' } };
  return { changes: [room, ...(from ? connect(world, from.room, from.way, id).changes : [])], shown: ['rooms', id] };
}

/** Both ways, unless the way back is taken or there is one already. */
export function connect(world: WorldDefinition, from: string, way: string, to: string): BuildStep {
  const back = oppositeOf(way);
  const hasWayBack =
    from === to || exitGoing(world, to, back) || exitsOf(world, to).some(([, exit]) => exit.to === from);
  const there = { path: ['rooms', from, 'exits', way], value: to };
  return {
    changes: hasWayBack ? [there] : [there, { path: ['rooms', to, 'exits', back], value: from }],
    shown: ['rooms', from, 'exits', way],
  };
}

/** The exit by which a player would return: the opposite one, or else the first that leads back. */
export function wayBack(world: WorldDefinition, room: string, key: string): Part | undefined {
  const to = exitOf(world, room, key)?.to;
  if (to === undefined || to === room) return undefined;
  const keys = exitsOf(world, to).flatMap(([back, exit]) => (exit.to === room ? back : []));
  const opposite = exitGoing(world, to, oppositeOf(key));
  const back = keys.find((each) => each === opposite) ?? keys[0];
  return back === undefined ? undefined : ['rooms', to, 'exits', back];
}

export const addItem = (world: WorldDefinition, place: string): BuildStep =>
  addThing(world, { name: 'new item', in: place, props: { portable: true } });

export const addCharacter = (world: WorldDefinition, room: string): BuildStep =>
  addThing(world, { kind: 'character', name: 'new character', in: room });

function addThing(world: WorldDefinition, thing: ThingDefinition & { readonly name: string }): BuildStep {
  const id = freshId(world, thing.name);
  return { changes: [{ path: ['things', id], value: thing }], shown: ['things', id] };
}

/** Hangs one locked door on both sides of an exit. With no `key`, a new one lies on the near side. */
export function lock(world: WorldDefinition, room: string, way: string, key: string | undefined): BuildStep {
  const name = freshKeyName(world);
  const [doorId, keyId] = [freshId(world, 'door'), key ?? freshId(world, name)];
  const opens = world.rushlight > 1 ? { openable: true, closed: true } : {};
  const door = { kind: 'door', name: 'door', props: { locked: true, key: keyId, ...opens } };
  const sides = [['rooms', room, 'exits', way], wayBack(world, room, way)].flatMap((side) => (side ? [side] : []));
  return {
    changes: [
      ...(key ? [] : [{ path: ['things', keyId], value: { name, in: room, props: { portable: true } } }]),
      { path: ['things', doorId], value: door },
      ...sides.map((side) => ({ path: [...side, 'door'], value: doorId })),
    ],
  };
}

const METALS = ['brass', 'iron', 'silver', 'copper', 'bronze', 'steel', 'tin', 'gold'];

/** A lock also opens to anything that has its key's name, and a player must be able to tell keys apart. */
function freshKeyName(world: WorldDefinition): string {
  const taken = new Set(idsOf(world, 'thing').map((id) => fold(nameOf(world, id))));
  for (let count = 0; ; count++) {
    const name = METALS[count] ? `${METALS[count]} key` : `key ${count + 1}`;
    if (!taken.has(name)) return name;
  }
}

/** An exit that is written as only a room's id must be spelt out before anything else can be said of it. */
export function withExitsSpeltOut(world: WorldDefinition, changes: readonly Change[]): Change[] {
  return changes.map((change) => {
    const [list, , inner, , field] = change.path;
    const path = change.path.slice(0, 4);
    const to = list === 'rooms' && inner === 'exits' && field !== undefined ? valueAt(world, path) : undefined;
    if (typeof to !== 'string' || !('value' in change) || change.value === undefined) return change;
    return { path, value: field === 'to' ? change.value : { to, [`${field}`]: change.value } };
  });
}
