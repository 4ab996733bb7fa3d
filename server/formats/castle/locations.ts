// A castle world's locations: their items, their exits and the blocks on those.
import type { ExitDefinition, RoomDefinition } from '../../world/definition.ts';
import { fold, plainLine } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { type Fields, looseKey, memberOf } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { COLLECTION, describe, FLAG, NAME, TEXT } from '../reading/shapes.ts';
import { blockNamed } from './behaviour.ts';
import { readProperties } from './properties.ts';
import { type Item, REFERENCE, readItems } from './things.ts';

interface Way {
  readonly from: Id;
  readonly name: string;
  readonly exit: ExitDefinition;
  readonly block: Json | undefined;
}

export function addRoom(draft: Draft, name: Id, fields: Fields): void {
  const props = readProperties(fields);
  const room: RoomDefinition = {
    text: fields.optional('description', TEXT),
    seen: fields.optional('has_been_visited', FLAG) || undefined,
    props: Object.keys(props).length > 0 ? props : undefined,
  };
  draft.addRoom(name, room, fields.node);
  fields.allow('commands', 'background', 'category');
}

/** Adds the items and exits of every location. They go together, as a block can make two items one door. */
export function furnish(draft: Draft, locations: ReadonlyMap<Id, Fields>): void {
  const stock = new Map([...locations].map(([id, fields]) => [id, readItems(draft, fields, 'items')]));
  const ways = [...locations].flatMap(([id, fields]) => readWays(draft, id, fields));
  const doors = shareDoors(ways, stock);

  const ids = new Map<Item | undefined, Id>();
  for (const [room, items] of stock) {
    for (const item of items) {
      if (ids.has(item)) item.alsoIn = [...(item.alsoIn ?? []), room];
      else ids.set(item, draft.addThing(Object.assign(item, { in: room })));
    }
  }
  for (const way of ways) {
    const room = draft.hasRoom(way.from) && draft.definition.rooms[way.from];
    const door = ids.get(doors.get(way));
    if (room) draft.addExit(room, way.name, { ...way.exit, ...(door ? { door } : conditionOf(draft, way)) });
  }
}

function readWays(draft: Draft, from: Id, fields: Fields): Way[] {
  const byExit = (key: string): Map<string, Json> =>
    new Map((fields.optional(key, COLLECTION) ?? []).map((member) => [fold(member.key), member]));
  const travel = byExit('travel_descriptions');
  const blocks = byExit('blocks');
  return (fields.optional('connections', COLLECTION) ?? []).flatMap((connection) => {
    const name = plainLine(connection.key);
    const to = REFERENCE.read(connection);
    if (to === undefined || !draft.hasRoom(to) || !name.trim()) {
      const problem = name.trim() ? `leads to ${describe(connection)}, which is no location` : 'has no name';
      draft.report.add('dangling-exit', connection, `The exit ${quote(name)} ${problem}, so it is left out.`);
      return [];
    }
    const description = travel.get(fold(name));
    return [
      {
        from,
        name,
        exit: { to, text: (description && TEXT.read(description)) || undefined },
        block: blocks.get(fold(name)),
      },
    ];
  });
}

function parameterOf(block: Json | undefined, name: string): string | undefined {
  const member = block && memberOf(block, name);
  return member && REFERENCE.read(member);
}

const typeOf = (block: Json): string => parameterOf(block, '_type') ?? NAME.read(block) ?? '';

const isLockedDoor = (block: Json | undefined): boolean =>
  block !== undefined && looseKey(typeOf(block)) === 'lockeddoor';

/** The door of each `Locked_Door` block. Files list it in the rooms on both sides, and here those become one item. */
function shareDoors(ways: readonly Way[], stock: ReadonlyMap<Id, Item[]>): Map<Way, Item | undefined> {
  const indexes = new Map<Item[], Map<string, number>>();
  function indexOf(items: Item[], name: string): number {
    const byName = indexes.get(items) ?? new Map(items.map((item, index) => [fold(item.name), index]));
    indexes.set(items, byName);
    return byName.get(fold(name)) ?? -1;
  }

  const doors = new Map<Way, Item | undefined>();
  for (const way of ways.filter(({ block }) => isLockedDoor(block))) {
    const { from, exit, block } = way;
    let door: Item | undefined;
    for (const room of [parameterOf(block, 'location'), parameterOf(block, 'connection'), from, exit.to]) {
      const items = stock.get(room ?? '') ?? [];
      const index = indexOf(items, parameterOf(block, 'door') ?? 'door');
      door ??= items[index];
      if (door && index >= 0) items[index] = door;
    }
    doors.set(way, door);
  }
  return doors;
}

function conditionOf(draft: Draft, { from, name, block }: Way): Pick<ExitDefinition, 'if' | 'else'> {
  if (!block) return {};
  const known = blockNamed(typeOf(block));
  const { keeper, ...condition } = known ?? {};
  if (known && !keeper) return condition;
  draft.lateChecks.push(() => {
    const exit = draft.definition.rooms[from]?.exits?.[name];
    const isAmended = typeof exit === 'object' && (exit.if !== known?.if || exit.door || exit.keys);
    if (isAmended || (keeper && draft.hasThingNamed(keeper))) return;
    const unknown = isLockedDoor(block) ? 'has its door in neither room' : 'is not known';
    const problem = keeper ? `looks for a ${keeper}, and this world has none` : unknown;
    draft.report.add(
      'unknown-behaviour',
      block,
      `The block ${quote(typeOf(block))} ${problem}, so the exit is left open.`,
    );
  });
  return condition;
}
