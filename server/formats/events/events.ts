// The events format: rooms on a grid, items, and events in a small language.
import type { RuleDefinition } from '../../world/definition.ts';
import type { Draft } from '../draft.ts';
import { Fields } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import type { Place } from '../reading/source.ts';
import { readEvent } from './event.ts';
import { Grid } from './grid.ts';
import type { EventsParts } from './parts.ts';
import { type Room, readItems, readRooms } from './records.ts';

/** The prompts that may stand for picking something up, the format's own first. */
const PICKING_UP = ['pickup', 'pick up', 'take', 'get'];

/** `place` stands for the game as a whole. */
export function readEvents(files: readonly EventsParts[], place: Place, draft: Draft): void {
  const { report, definition } = draft;
  const records = (kind: keyof EventsParts): Json[] =>
    files.flatMap((parts) => parts[kind]).flatMap(({ children }) => children);
  const roomNodes = records('rooms');
  draft.expectRooms(roomNodes.length, roomNodes[0] ?? place);

  const rooms = readRooms(draft, roomNodes);
  const setting = { rooms, items: readItems(draft, records('items')), grid: new Grid(draft, rooms.values()) };
  const answered = new Set<string>();
  for (const fields of Fields.each(report, records('events'), 'event')) {
    const rule = readEvent(report, fields, setting, answered);
    if (rule) draft.addRule(rule, fields.node);
  }
  setting.grid.connect();

  const start = startOf(draft, [...rooms.values()]);
  definition.start = start?.id ?? '';
  definition.redirects = { get: pickingUp(definition.rules ?? []) };
  for (const room of rooms.values()) {
    // A game that begins and ends in one room would otherwise be won by stepping out and back.
    if (room.isEnd && !room.isStart && room !== start)
      draft.addRule({ on: 'enter', at: room.id, do: "END('won')" }, room.node);
  }
}

function startOf({ report }: Draft, rooms: readonly Room[]): Room | undefined {
  const [first, second] = rooms.filter(({ isStart }) => isStart);
  const start = first ?? rooms[0];
  if (second)
    report.add('unclear-start', second.node, `Several rooms have IS_START. Play starts in room ${start?.id}.`);
  if (start && !first)
    report.add('unclear-start', start.node, `No room has IS_START. Play starts in room ${start.id}.`);
  return start;
}

function pickingUp(rules: readonly RuleDefinition[]): string {
  return PICKING_UP.find((words) => rules.some(({ on }) => String(on).startsWith(`'${words} `))) ?? 'pickup';
}
