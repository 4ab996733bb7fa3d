// A definition while an importer builds it, with the place in the file that each part came from.
import type {
  ExitDefinition,
  RoomDefinition,
  RuleDefinition,
  ThingDefinition,
  WorldDefinition,
} from '../world/definition.ts';
import type { Path } from '../world/flaw.ts';
import { WORLD_LIMITS } from '../world/limits.ts';
import { offsetInOriginal } from '../world/migration/upgrade.ts';
import { counted, fold } from '../world/text.ts';
import type { FormatVersion } from '../world/version.ts';
import { type Id, isReservedId } from '../world/world.ts';
import { quote } from './diagnostic.ts';
import { childOf } from './reading/fields.ts';
import { type Json, placeWithin } from './reading/json.ts';
import { MOST_RULES, MOST_THINGS, SIZE_LIMIT, tooMany } from './reading/limits.ts';
import type { Place } from './reading/source.ts';
import type { Report } from './report.ts';

/** What a format that lives in one JSON file provides. */
export interface JsonFormat {
  readonly name: string;
  /** Whether the file is meant to be in this format, even if it has faults. */
  recognises(root: Json): boolean;
  /** Fills in the draft, and reports every fault that it meets. */
  read(root: Json, draft: Draft): void;
}

const LONGEST_MADE_ID = 40;

export class Draft {
  readonly report: Report;
  /**
   * An importer writes version 2, in which braces are only braces, unless it sets a later one here. Whatever it writes
   * is upgraded to the latest version as soon as it has been read.
   */
  readonly definition: WorldDefinition = { rushlight: 2, start: '', rooms: {} };
  /** The version that the world's own file names. Its rules file is taken to be of that version at least. */
  writtenVersion: FormatVersion = 1;
  /** For rule text that an upgrade has changed, the text as it is in the file. */
  readonly originalRuleText = new Map<unknown, string>();
  /** Checks that wait until the rules file is in, as it may supply what they look for. */
  readonly lateChecks: (() => void)[] = [];
  /** Stands for the world as a whole. */
  readonly #start: Place;
  readonly #origins = new Map<unknown, Place | Json>();
  readonly #idCounts = new Map<string, number>();
  #thingNames: Set<string> | undefined;
  #grownBy = 0;
  #thingsAdded = 0;

  constructor(report: Report, start: Place) {
    this.#start = start;
    this.report = report;
  }

  /** Gives up on a world with no rooms or too many, before any work is spent on it. */
  expectRooms(count: number, place: Place): void {
    if (count === 0) this.report.abandon('no-rooms', place, 'This world has no rooms.');
    if (count > WORLD_LIMITS.rooms)
      this.report.abandon('too-many-rooms', place, tooMany(count, 'room', WORLD_LIMITS.rooms));
  }

  /** Checked here and not when compiling, as a world that a stored game has pinned must always open. */
  isWithinLimits(): boolean {
    const things = Object.keys(this.definition.things ?? {}).length;
    const rules = this.definition.rules?.length ?? 0;
    if (things > MOST_THINGS) this.report.add('too-many-things', this.#start, tooMany(things, 'thing', MOST_THINGS));
    if (rules > MOST_RULES) this.report.add('too-many-rules', this.#start, tooMany(rules, 'rule', MOST_RULES));
    return things <= MOST_THINGS && rules <= MOST_RULES;
  }

  /** Counts text that is written once but used many times, so that a small file cannot become a huge world. */
  repeat(texts: readonly string[], place: Place): void {
    for (const text of texts) this.#grownBy += text.length;
    if (this.#grownBy > WORLD_LIMITS.bytes) {
      this.report.abandon('too-large', place, `Written out in full, this world passes ${SIZE_LIMIT}.`);
    }
  }

  hasRoom(id: Id): boolean {
    return Object.hasOwn(this.definition.rooms, id);
  }

  /** For a late check: things that are added after the first call are not seen. */
  hasThingNamed(name: string): boolean {
    const { things = {} } = this.definition;
    this.#thingNames ??= new Set(
      Object.entries(things).flatMap(([id, { name = id, aliases = [] }]) => [name, ...aliases].map(fold)),
    );
    return this.#thingNames.has(fold(name));
  }

  addRoom(id: Id, room: RoomDefinition, place: Place): RoomDefinition {
    if (isReservedId(id)) this.report.add('reserved-name', place, `The id ${quote(id)} is reserved.`);
    else this.definition.rooms[id] = room;
    return this.note(room, place);
  }

  addExit(room: RoomDefinition, name: string, exit: ExitDefinition): void {
    room.exits ??= {};
    // JavaScript lists whole-number keys first, and file order is the order that players see.
    const isSafeKey = !/^\d*$/.test(name) && name !== '__proto__';
    const isPlain = Object.entries(exit).every(([field, value]) => field === 'to' || value === undefined);
    if (isSafeKey) room.exits[name] = isPlain ? exit.to : exit;
    else room.exits[`exit ${name}`] = { ...exit, name };
  }

  /** Makes its id from `label`: `brass_key`, then `brass_key_2`. Add the rooms first, as their ids are fixed. */
  addThing(thing: ThingDefinition, label = thing.name ?? ''): Id {
    if (++this.#thingsAdded > MOST_THINGS) {
      this.report.abandon(
        'too-many-things',
        this.#start,
        `This world passes the limit of ${counted(MOST_THINGS, 'thing')}.`,
      );
    }
    this.definition.things ??= {};
    const { things } = this.definition;
    const words = fold(label.slice(0, LONGEST_MADE_ID)).match(/[\p{L}\p{N}]+/gu) ?? [];
    const stem = (/^\p{L}/u.test(words[0] ?? '') ? words : ['thing', ...words]).join('_');
    let count = this.#idCounts.get(stem) ?? 0;
    let id: Id;
    do id = ++count === 1 ? stem : `${stem}_${count}`;
    while (this.hasRoom(id) || Object.hasOwn(things, id));
    this.#idCounts.set(stem, count);
    things[id] = thing;
    return id;
  }

  addRule(rule: RuleDefinition, place: Place): void {
    this.definition.rules ??= [];
    this.definition.rules.push(this.note(rule, place));
  }

  /** Records where a part of the definition was written. */
  note<Part extends object>(part: Part, place: Place): Part {
    this.#origins.set(part, place);
    return part;
  }

  originOf(part: object): Place | undefined {
    return this.#origins.get(part);
  }

  /** One part laid over another. A fault in the result is looked for where the changes were written. */
  merge<Part extends object>(original: Part | undefined, changes: Part): Part {
    const place = this.originOf(changes);
    const merged = { ...original, ...changes };
    return place ? this.note(merged, place) : merged;
  }

  /** Where a part was written, or a character of its rule text, or else as near as is known. */
  locate(path: Path, offset?: number): Place {
    const { place = this.#start, isExact, part } = this.placeOf(path);
    if (!isExact || offset === undefined) return place;
    const original = this.originalRuleText.get(part);
    return placeWithin(place, original === undefined ? offset : offsetInOriginal(original, String(part), offset));
  }

  /** The part at a path in the definition, the nearest known place to it, and whether that is the part's own. */
  placeOf(path: Path): { part: unknown; place: Place | undefined; isExact: boolean } {
    let part: unknown = this.definition;
    let place = this.#origins.get(part);
    let isExact = place !== undefined;
    for (const step of path) {
      part = (part as Record<string | number, unknown> | undefined)?.[step];
      const inner: Place | undefined =
        this.#origins.get(part) ?? (isExact && isJson(place) ? childOf(place, step) : undefined);
      isExact = inner !== undefined;
      place = inner ?? place;
    }
    return { part, place, isExact };
  }
}

const isJson = (place: Place | Json | undefined): place is Json => place !== undefined && 'children' in place;
