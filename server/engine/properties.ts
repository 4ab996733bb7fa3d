// The properties that the engine reads. docs/native.md says what each does.
import type { Kind } from '../world/world.ts';

export interface Property {
  /** The kinds of entity on which it does something. */
  readonly on: readonly Kind[];
  /** Whether its value is text. Any other is a number, or a flag as 1 and 0. */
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
  openable: { on: DOOR_OR_ITEM },
  closed: { on: DOOR_OR_ITEM, guardsContents: true, isMentioned: true },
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
  fuel: { on: THING },
  wearable: { on: ITEM },
  worn: { on: ITEM },
  enterable: { on: THING },
  vehicle: { on: THING },
  capacity: { on: [...THING, 'player'] },
  weapon: { on: ITEM },
  fragile: { on: ITEM },
  speech: { on: THING, isText: true },
  strength: { on: ['character', 'player'] },
  hostile: { on: CHARACTER, barsTheWay: true },
  invulnerable: { on: CHARACTER },
  unconscious: { on: CHARACTER, isMentioned: true },
  dead: { on: CHARACTER },
  follows: { on: THING, isText: true },
  halted: { on: THING },
  hungry: { on: PLAYER },
  thirsty: { on: PLAYER },
  score: { on: PLAYER },
  frozen: { on: PLAYER, barsTheWay: true },
} as const satisfies Record<string, Property>;

export type PropertyName = keyof typeof PROPERTIES;

/** Returns undefined for a property that the author made up. */
export function builtInProperty(name: string): Property | undefined {
  return Object.hasOwn(PROPERTIES, name) ? PROPERTIES[name as PropertyName] : undefined;
}

/** The names of the built-in properties, or of those that have a trait. */
export function builtInProperties(trait?: 'barsTheWay' | 'guardsContents' | 'isMentioned'): string[] {
  return Object.entries<Property>(PROPERTIES).flatMap(([name, property]) => (!trait || property[trait] ? name : []));
}
