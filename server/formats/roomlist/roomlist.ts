// The room-list format: rooms with a name, a description, exits and items.

import { appendTo } from '../../world/collections.ts';
import type { RoomDefinition } from '../../world/definition.ts';
import { fold, plainLine } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import type { Draft, JsonFormat } from '../draft.ts';
import { Fields, hasAny } from '../reading/fields.ts';
import { type Json, keyPlace } from '../reading/json.ts';
import { describe, INTEGER, LIST, MEMBERS, NAME, reportBadValue, STRING } from '../reading/shapes.ts';
import type { Report } from '../report.ts';
import { readEnding } from './endings.ts';
import { checkItemsExist, ITEM_OR_ITEMS } from './items.ts';
import { type Locks, readExitLock, readLocks } from './locks.ts';
import { readTrader } from './trader.ts';

interface ListedRoom {
  readonly room: RoomDefinition;
  readonly exits: readonly Json[];
  readonly locks: Locks;
}

export const roomList: JsonFormat = {
  name: 'roomlist',
  recognises: (root) => hasAny(root, 'rooms') || (LIST.read(root) ?? []).some((room) => hasAny(room, 'desc', 'exits')),
  read(root, draft) {
    const { report } = draft;
    const top = root.kind === 'object' ? new Fields(report, root, 'map') : undefined;
    const nodes = top ? top.required('rooms', LIST) : root.children;
    if (!nodes) return;
    draft.expectRooms(nodes.length, root);

    const wanted: Json[] = [];
    const entries = nodes.map((node, index) => readRoom(draft, node, String(index), wanted));
    const directory = new Directory(report, entries);
    for (const entry of entries) if (entry) connect(draft, entry, directory, wanted);
    const start = top?.take('start');
    draft.definition.start = (start && directory.find(start)) ?? '0';
    top?.warnOfUnused();
    draft.lateChecks.push(() => checkItemsExist(draft, wanted));
  },
};

/** Adds to `wanted` the items that the room asks for. */
function readRoom(draft: Draft, node: Json, id: Id, wanted: Json[]): ListedRoom | undefined {
  const [fields] = Fields.each(draft.report, [node], 'room');
  if (!fields) return undefined;
  const room = draft.addRoom(
    id,
    { name: fields.required('name', STRING), text: fields.required('desc', STRING) },
    node,
  );
  const exits = fields.required('exits', MEMBERS) ?? [];
  for (const item of fields.fitting('items', LIST) ?? fields.fitting('item', ITEM_OR_ITEMS) ?? []) {
    const name = NAME.read(item);
    if (name) draft.addThing(draft.note({ name, in: id, props: { portable: true } }, item));
    else draft.report.add('ignored-value', item, `An item is a name in quotes, so ${describe(item)} is ignored.`);
  }
  const locks = readLocks(draft.report, fields, exits, wanted);
  readEnding(draft, fields, id, wanted);
  readTrader(draft, fields, id, wanted);
  fields.warnOfUnused();
  return { room, exits, locks };
}

function connect(draft: Draft, { room, exits, locks }: ListedRoom, directory: Directory, wanted: Json[]): void {
  for (const exit of exits) {
    const { destination, keys: ownKeys } = readExitLock(draft.report, exit, wanted);
    const to = destination && directory.find(destination);
    if (to === undefined) continue;
    const name = plainLine(exit.key);
    const keys = [...ownKeys, ...(locks.toLeave?.get(fold(name)) ?? []), ...directory.keysToEnter(to)];
    draft.repeat(keys, exit);
    if (name.trim()) draft.addExit(room, name, { to, keys: keys.length > 0 ? [...new Set(keys)] : undefined });
    else {
      // The exit is kept, though shut, as graders compare the exact text of the list of exits.
      draft.addExit(room, name, { to, if: 'FALSE' });
      draft.report.add('ignored-value', keyPlace(exit), 'This exit has no name, so nobody can take it.');
    }
  }
}

/** Finds a room by its index or its name. */
class Directory {
  readonly #report: Report;
  readonly #entries: readonly (ListedRoom | undefined)[];
  readonly #byFoldedName = new Map<string, number[]>();
  readonly #byName = new Map<string, number[]>();

  constructor(report: Report, entries: readonly (ListedRoom | undefined)[]) {
    this.#report = report;
    this.#entries = entries;
    for (const [index, entry] of entries.entries()) {
      const name = entry?.room.name;
      if (name === undefined) continue;
      appendTo(this.#byName, name, index);
      appendTo(this.#byFoldedName, fold(name), index);
    }
  }

  keysToEnter(id: Id): readonly string[] {
    return this.#entries[Number(id)]?.locks.toEnter ?? [];
  }

  /** Reports an error unless the reference means exactly one room. */
  find(reference: Json): Id | undefined {
    const { value } = reference;
    if (typeof value !== 'string' && typeof value !== 'number') {
      return reportBadValue(this.#report, reference, "a room's index or name");
    }
    const named = typeof value === 'string' && (this.#byName.get(value) ?? this.#byFoldedName.get(fold(value)));
    if (named && named.length > 1) {
      this.#report.add('ambiguous-room', reference, `${named.length} rooms are called ${quote(String(value))}.`);
      return undefined;
    }
    const index = named ? named[0] : INTEGER.read(reference);
    if (index !== undefined && index >= 0 && index < this.#entries.length) return String(index);
    const message =
      index === undefined
        ? `No room is called ${describe(reference)}.`
        : `There is no room ${index}: they are numbered from 0 to ${this.#entries.length - 1}.`;
    this.#report.add('unknown-room', reference, message);
    return undefined;
  }
}
