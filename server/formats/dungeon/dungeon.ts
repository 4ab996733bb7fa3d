// The dungeon format: a Scheme expression that lists rooms, each with its exits, a monster and a treasure.
import type { RoomDefinition } from '../../world/definition.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import type { Source } from '../reading/source.ts';
import type { Report } from '../report.ts';
import { integerOf, isCall, isNothing, listOf, nameOf, pairOf } from './data.ts';
import { type Datum, readScheme } from './scheme.ts';

const PLAYER_STRENGTH = 3;

export const looksLikeScheme = (text: string): boolean =>
  /^\s*(?:[(;]|\[(?:define|build-)|#(?:lang\b|reader|[|;!]))/.test(text);

export const holdsDungeon = (text: string): boolean => /build-(?:room|dungeon)/i.test(text);

export function readDungeon(source: Source, draft: Draft): void {
  const report: Report = draft.report;
  const [dungeon, ...others] = dungeonsIn(readScheme(source, report));
  if (!dungeon) {
    report.abandon('no-rooms', source.at(0), 'This file has no (define NAME (build-dungeon (build-room ...) ...)).');
  }
  for (const other of others) report.add('ignored-value', other, 'A file holds one dungeon, so this one is ignored.');
  const rooms = dungeon.items.slice(1);
  draft.expectRooms(rooms.length, dungeon);
  Object.assign(draft.definition, { voice: 'terse', start: '0', player: { strength: PLAYER_STRENGTH } });
  for (const [index, room] of rooms.entries()) readRoom(draft, room, String(index), rooms.length);
}

/** The one called `dungeon` comes first. Every other form is the student's own engine, and is passed over. */
function dungeonsIn(forms: readonly Datum[]): Datum[] {
  const found = forms
    .flatMap((form) => (isCall(form, 'module', 'begin') ? form.items : [form]))
    .map((form) => (isCall(form, 'define') ? { name: form.items[1]?.text, value: form.items[2] } : { value: form }))
    .filter(({ name, value }) => name !== '' && isDungeon(value));
  const isNamed = ({ name }: { name?: string }): number => Number(name?.toLowerCase() === 'dungeon');
  return found.sort((a, b) => isNamed(b) - isNamed(a)).flatMap(({ value }) => value ?? []);
}

function isDungeon(datum: Datum | undefined): boolean {
  const hasRooms = datum?.items.some((item) => isCall(item, 'build-room')) ?? false;
  return isCall(datum, 'build-dungeon') || (isCall(datum, 'vector', 'list') && hasRooms);
}

function reject(report: Report, datum: Datum, expected: string): undefined {
  report.add('bad-value', datum, `This must be ${expected}.`);
}

function readRoom(draft: Draft, datum: Datum, id: Id, roomCount: number): void {
  const { report } = draft;
  const [, name, exits, monster, treasure, extra] = datum.items;
  if (!isCall(datum, 'build-room') || !name || !exits || !monster || !treasure || extra) {
    reject(report, datum, '(build-room NAME EXITS MONSTER TREASURE)');
    return;
  }
  const room = draft.addRoom(id, { name: nameOf(name) ?? reject(report, name, "a name, such as 'cellar") }, datum);
  const ways = isNothing(exits)
    ? []
    : (listOf(exits) ?? reject(report, exits, "a list of exits, such as '((north . 1))"));
  for (const way of ways ?? []) readExit(draft, room, way, roomCount);
  if (!isNothing(monster)) readMonster(draft, monster, id);
  const prize = isNothing(treasure)
    ? undefined
    : (nameOf(treasure) ?? reject(report, treasure, "#f or a name, such as 'ruby"));
  if (prize) draft.addThing(draft.note({ name: prize, in: id, props: { portable: true } }, treasure));
}

function namedNumber(datum: Datum): { name?: string; number?: number } {
  const pair = pairOf(datum);
  return pair ? { name: nameOf(pair[0]), number: integerOf(pair[1]) } : {};
}

function readExit(draft: Draft, room: RoomDefinition, datum: Datum, roomCount: number): void {
  const { report } = draft;
  const { name, number } = namedNumber(datum);
  if (name === undefined || number === undefined)
    reject(report, datum, "a direction and a room's index, such as (north . 1)");
  else if (number < 0 || number >= roomCount) {
    report.add('unknown-room', datum, `There is no room ${number}: they are numbered from 0 to ${roomCount - 1}.`);
  } else if (Object.hasOwn(room.exits ?? {}, name)) {
    // The first entry is the one that `assoc` finds.
    report.add('ignored-value', datum, `This room has an exit ${quote(name)} already, so this one is ignored.`);
  } else draft.addExit(room, name, { to: String(number) });
}

function readMonster(draft: Draft, datum: Datum, room: Id): void {
  const { name, number: strength = 0 } = namedNumber(datum);
  if (name !== undefined && strength > 0)
    draft.addThing({ kind: 'character', name, in: room, props: { strength, hostile: true } });
  else reject(draft.report, datum, "#f, or a name and a strength above 0, such as '(rat . 2)");
}
