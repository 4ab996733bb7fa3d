// The properties that the engine reads. docs/native.md says what each does.
import { type FormatVersion, isIn, type Versioned } from '../world/version.ts';
import type { Id, Kind, Value } from '../world/world.ts';
import type { Game } from './game.ts';

export interface Property extends Versioned {
  /** The kinds of entity on which it does something. */
  readonly on: readonly Kind[];
  /** Otherwise it is a number, or a flag as 1 and 0. */
  readonly isText?: true;
  /** Whether the engine itself can stop a player by it. */
  readonly barsTheWay?: true;
  /** Whether it decides if the things in a holder can be reached. */
  readonly guardsContents?: true;
  /** Whether `examine` mentions it, as it changes what can be done. */
  readonly isMentioned?: true;
}

const ITEM: readonly Kind[] = ['item'];
const CHARACTER: readonly Kind[] = ['character'];
const PLAYER: readonly Kind[] = ['player'];
const DOOR_OR_ITEM: readonly Kind[] = ['door', 'item'];
const THING: readonly Kind[] = ['item', 'character', 'door'];

const PROPERTIES = {
  text: { on: ['room', ...THING], isText: true },
  writing: { on: THING, isText: true },
  hints: { on: THING, isText: true },
  hidden: { on: THING, barsTheWay: true, guardsContents: true },
  portable: { on: ITEM },
  scenery: { on: ITEM },
  container: { on: ITEM, guardsContents: true },
  surface: { on: ITEM, guardsContents: true },
  openable: { on: DOOR_OR_ITEM, since: 2 },
  closed: { on: DOOR_OR_ITEM, since: 2, guardsContents: true, isMentioned: true },
  locked: { on: DOOR_OR_ITEM, barsTheWay: true, guardsContents: true, isMentioned: true },
  key: { on: DOOR_OR_ITEM, isText: true },
  value: { on: ITEM },
  data: { on: ITEM },
  show_data: { on: ITEM },
  data_label: { on: ITEM, isText: true },
  food: { on: ITEM },
  drink: { on: ITEM },
  lightable: { on: ITEM },
  lit: { on: THING, isMentioned: true },
  fuel: { on: THING, since: 2 },
  wearable: { on: ITEM },
  worn: { on: ITEM },
  weapon: { on: ITEM },
  fragile: { on: ITEM },
  speech: { on: THING, isText: true },
  strength: { on: ['character', 'player'] },
  hostile: { on: CHARACTER, barsTheWay: true },
  invulnerable: { on: CHARACTER },
  unconscious: { on: CHARACTER, isMentioned: true },
  dead: { on: CHARACTER },
  follows: { on: THING, since: 2, isText: true },
  halted: { on: THING, since: 2 },
  hungry: { on: PLAYER },
  thirsty: { on: PLAYER },
  score: { on: PLAYER },
  frozen: { on: PLAYER, barsTheWay: true },
} as const satisfies Record<string, Property>;

export type PropertyName = keyof typeof PROPERTIES;

/** Nothing, for a name that is the author's own in this version. */
export function builtInProperty(version: FormatVersion, name: string): Property | undefined {
  const property: Property | undefined = Object.hasOwn(PROPERTIES, name) ? PROPERTIES[name as PropertyName] : undefined;
  return property && isIn(version, property) ? property : undefined;
}

/** The names of a version's built-in properties, or of those that have a trait. */
export function builtInProperties(
  version: FormatVersion,
  trait?: 'barsTheWay' | 'guardsContents' | 'isMentioned',
): string[] {
  return Object.entries<Property>(PROPERTIES)
    .filter(([, property]) => isIn(version, property) && (!trait || property[trait]))
    .map(([name]) => name);
}

/** How the engine reads a property that not every version has: in an older world, it is 0 whatever its author set. */
export function builtIn(game: Game, id: Id, name: PropertyName): Value {
  return isIn(game.world.version, PROPERTIES[name] as Property) ? game.get(id, name) : 0;
}
