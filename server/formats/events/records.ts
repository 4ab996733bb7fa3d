// An events game's rooms and items, by their numbers.
import type { PropertiesDefinition, RoomDefinition } from '../../world/definition.ts';
import type { Id } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import { Fields } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { FLAG, INTEGER, NAME, type Shape, TEXT } from '../reading/shapes.ts';
import type { Report } from '../report.ts';

const ID: Shape<number> = {
  expected: 'a whole number, 0 or more',
  read(node) {
    const number = INTEGER.read(node);
    return number !== undefined && number >= 0 ? number : undefined;
  },
};

/** In the order of their numbers in `SET_ROOM_EXIT`. */
export const DIRECTIONS = [
  { name: 'north', field: 'EXIT_NORTH', dx: 0, dy: -1 },
  { name: 'east', field: 'EXIT_EAST', dx: 1, dy: 0 },
  { name: 'south', field: 'EXIT_SOUTH', dx: 0, dy: 1 },
  { name: 'west', field: 'EXIT_WEST', dx: -1, dy: 0 },
] as const;

/** An item's id is this and its number, so that a rule can compute one. */
export const ITEM_PREFIX = 'item';

/** Holds an item's number plus 1, so that asking it of nothing, less 1, gives the -1 that `X` is then. */
export const ORDINAL_PROPERTY = 'ordinal';

export interface Room {
  readonly id: Id;
  readonly definition: RoomDefinition;
  readonly node: Json;
  readonly cell: { readonly x: number; readonly y: number } | undefined;
  readonly isStart: boolean;
  readonly isEnd: boolean;
  /** For each direction, whether it is open at the start. */
  readonly open: readonly boolean[];
}

function byNumber<Entry>(
  report: Report,
  nodes: readonly Json[],
  noun: string,
  read: (fields: Fields, number: number) => Entry,
): Map<number, Entry> {
  const entries = new Map<number, Entry>();
  for (const node of nodes) {
    const [fields] = Fields.each(report, [node], noun);
    const number = fields?.required('ID', ID);
    if (!fields || number === undefined) continue;
    if (entries.has(number)) report.add('duplicate-id', fields.placeOf('ID'), `Another ${noun} has the ID ${number}.`);
    else {
      entries.set(number, read(fields, number));
      fields.warnOfUnused();
    }
  }
  return entries;
}

export function readRooms(draft: Draft, nodes: readonly Json[]): Map<number, Room> {
  return byNumber(draft.report, nodes, 'room', (fields, number) => {
    const id = String(number);
    const { node } = fields;
    const definition = { name: fields.required('NAME', TEXT), text: fields.optional('DESCRIPTION', TEXT) };
    const x = fields.required('X_INDEX', INTEGER);
    const y = fields.required('Y_INDEX', INTEGER);
    const isSet = (field: string): boolean => fields.optional(field, FLAG) ?? false;
    return {
      id,
      definition: draft.addRoom(id, definition, node),
      node,
      cell: x === undefined || y === undefined ? undefined : { x, y },
      isStart: isSet('IS_START'),
      isEnd: isSet('IS_END'),
      open: DIRECTIONS.map(({ field }) => isSet(field)),
    };
  });
}

/** Items start nowhere, and are not portable: events place them, and events pick them up. */
export function readItems(draft: Draft, nodes: readonly Json[]): Map<number, Id> {
  return byNumber(draft.report, nodes, 'item', (fields, number) => {
    const given = Object.entries({
      [ORDINAL_PROPERTY]: (number + 1) | 0,
      value: fields.optional('VALUE', INTEGER),
      data: fields.optional('METADATA', INTEGER),
      show_data: fields.optional('SHOW_METADATA', FLAG),
      data_label: fields.optional('VISIBLE_TEXT', TEXT),
    });
    const props: PropertiesDefinition = {};
    for (const [name, value] of given) if (value) props[name] = value;
    return draft.addThing(
      draft.note({ name: fields.required('NAME', NAME), props }, fields.node),
      `${ITEM_PREFIX}${number}`,
    );
  });
}
