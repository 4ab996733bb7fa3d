// The jam format: rooms joined by doors, and items whose commands set off effects.
import type { RoomDefinition, ThingDefinition } from '../../world/definition.ts';
import type { Id } from '../../world/world.ts';
import type { Draft, JsonFormat } from '../draft.ts';
import { Fields, hasAny } from '../reading/fields.ts';
import { FLAG, LIST, NAME, ONE_OR_MORE, TEXT } from '../reading/shapes.ts';
import { readCommands } from './commands.ts';
import { readEffect } from './effects.ts';
import { Register } from './register.ts';

interface JamRecord<Definition> {
  readonly id: Id;
  readonly definition: Definition;
  readonly fields: Fields;
}

export const jam: JsonFormat = {
  name: 'jam',
  recognises: (root) =>
    hasAny(root, 'startingRoomId', 'endingRoomId') || (hasAny(root, 'effects') && hasAny(root, 'doors')),
  read(root, draft) {
    const { report } = draft;
    const top = new Fields(report, root, 'game');
    const roomNodes = top.required('rooms', LIST);
    if (!roomNodes) return;
    draft.expectRooms(roomNodes.length, top.placeOf('rooms'));

    const rooms = new Register(report, 'room', roomNodes, (fields, id) => readRoom(draft, fields, id));
    const items = new Register(report, 'item', top.optional('items', LIST), (fields) => readItem(draft, fields));
    const doors = new Register(report, 'door', top.optional('doors', LIST), (fields, id) =>
      readDoor(draft, fields, id),
    );
    const effects = new Register(report, 'effect', top.optional('effects', LIST), (fields) =>
      readEffect(draft, fields, doors, items),
    );
    for (const room of rooms.values()) {
      furnish(room, items);
      connect(draft, room, rooms, doors);
      room.fields.warnOfUnused();
    }
    for (const item of items.values()) {
      readCommands(draft, { ...item, items, effects });
      item.fields.warnOfUnused();
    }

    const start = rooms.find(top.need('startingRoomId'))?.id;
    const ending = rooms.find(top.take('endingRoomId'))?.id;
    draft.definition.start = start ?? '';
    if (ending)
      draft.addRule({ on: 'enter', at: ending, if: ending === start ? 'FROM' : undefined, do: "END('won')" }, root);
    draft.definition.title = top.fitting('title', NAME);
    top.allow('author');
    top.warnOfUnused();
  },
};

function readRoom(draft: Draft, fields: Fields, id: Id): JamRecord<RoomDefinition> {
  const definition = draft.addRoom(id, { name: `Room ${id}`, text: fields.optional('text', TEXT) }, fields.node);
  return { id, definition, fields };
}

function readItem(draft: Draft, fields: Fields): JamRecord<ThingDefinition> {
  const name = fields.required('name', NAME);
  const definition = { name, props: fields.optional('visible', FLAG) === false ? { hidden: true } : undefined };
  return { id: draft.addThing(draft.note(definition, fields.node)), definition, fields };
}

/** A door has no name, so that players cannot refer to it. */
function readDoor(draft: Draft, fields: Fields, id: string): { id: Id } {
  const locked = fields.optional('locked', FLAG) ?? false;
  fields.warnOfUnused();
  return { id: draft.addThing({ kind: 'door', name: '', props: { locked } }, `door ${id}`) };
}

function furnish({ id, fields }: JamRecord<RoomDefinition>, items: Register<JamRecord<ThingDefinition>>): void {
  for (const { definition } of items.findAll(fields.optional('itemIds', ONE_OR_MORE))) {
    definition.in ??= id;
    if (definition.in === id || definition.alsoIn?.at(-1) === id) continue;
    definition.alsoIn ??= [];
    definition.alsoIn.push(id);
  }
}

function connect(
  draft: Draft,
  { definition, fields }: JamRecord<RoomDefinition>,
  rooms: Register<{ id: Id }>,
  doors: Register<{ id: Id }>,
): void {
  for (const way of Fields.each(draft.report, fields.optional('doors', ONE_OR_MORE), 'door')) {
    const direction = way.required('direction', NAME)?.trim().toLowerCase();
    const to = rooms.find(way.need('connectedRoomId'))?.id;
    const door = doors.find(way.take('doorId'))?.id;
    way.warnOfUnused();
    if (!direction || !to) continue;
    if (Object.hasOwn(definition.exits ?? {}, direction)) {
      draft.report.add('ignored-value', way.node, `This room has a door ${direction} already, so this one is ignored.`);
    } else draft.addExit(definition, direction, { to, door });
  }
}
