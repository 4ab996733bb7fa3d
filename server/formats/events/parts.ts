// Recognises an events game's lists by their records, as the format does not say what its files are called.
import { hasAny } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';

/** The lists of each kind that one file holds. */
export type EventsParts = Record<'rooms' | 'items' | 'events', Json[]>;

const MARKS = [
  ['events', ['TRIGGER_TYPE']],
  ['rooms', ['EXIT_NORTH', 'X_INDEX']],
  ['items', ['METADATA', 'VALUE', 'SHOW_METADATA', 'VISIBLE_TEXT']],
] as const;

/** Enough to get past a faulty record or two, without searching the whole of another format's file. */
const RECORDS_SAMPLED = 100;

export function partsOf(root: Json): EventsParts {
  const parts: EventsParts = { rooms: [], items: [], events: [] };
  for (const list of (root.kind === 'object' ? root.children : [root]).filter(({ kind }) => kind === 'list')) {
    const records = list.children.slice(0, RECORDS_SAMPLED);
    const marked = MARKS.find(([, keys]) => records.some((record) => hasAny(record, ...keys)))?.[0];
    // Every field of an item but these two has a default.
    const isBareItems =
      records.length > 0 &&
      records.every((item) => item.children.length === 2 && hasAny(item, 'ID') && hasAny(item, 'NAME'));
    const kind = marked ?? (isBareItems ? 'items' : undefined);
    if (kind) parts[kind].push(list);
  }
  return parts;
}

export const isWholeGame = ({ rooms, events }: EventsParts): boolean => rooms.length > 0 && events.length > 0;
