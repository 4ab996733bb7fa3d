// A castle record's properties, under the names that the engine reads.

import { builtInProperty } from '../../engine/properties.ts';
import type { PropertiesDefinition } from '../../world/definition.ts';
import { migrationFrom } from '../../world/migration/migration.ts';
import { fold } from '../../world/text.ts';
import { isReservedProperty } from '../../world/world.ts';
import { type Fields, looseKey } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { COLLECTION, flagFrom, integerFrom, isNull } from '../reading/shapes.ts';

const SAME_WORD = 'container surface wearable food drink weapon fragile lightable lit locked hungry thirsty'
  .concat(' invulnerable unconscious dead')
  .split(' ');

const ENGINE_NAMES: ReadonlyMap<string, string> = new Map([
  ...SAME_WORD.map((name) => [`is${name}`, name] as const),
  // The package that writes these files spells them so.
  ['isthisty', 'thirsty'],
  ['isinvulerable', 'invulnerable'],
]);

/** The first that an item has decides. */
const GETTABLE = ['isgettable', 'gettable', 'isgettable:'];

export function readProperties(fields: Fields, isItem = false): PropertiesDefinition {
  const members = (fields.optional('properties', COLLECTION) ?? []).filter((member) => member.key && !isNull(member));
  const props: PropertiesDefinition = {};
  for (const member of members) {
    const value = readValue(member);
    if (!value || GETTABLE.includes(looseKey(member.key))) continue;
    const name = nameOf(member.key);
    // Rules compare this one with words such as "happy".
    props[name] = name === 'emotional_state' && typeof value === 'string' ? fold(value) : value;
  }
  if (!isItem) return props;
  const gettable = GETTABLE.map((name) => members.find(({ key }) => looseKey(key) === name)).find(Boolean);
  return !gettable || readValue(gettable) ? { portable: true, ...props } : props;
}

function nameOf(key: string): string {
  const snakeCase = key
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, '_')
    .toLowerCase();
  // A rules file of version 1 must find the property under the name that it is given there.
  const name = migrationFrom(1).property(snakeCase);
  // A world's own "hidden" or "strength" means nothing to its package, and must not wake the engine's.
  const isTaken = builtInProperty(name) || isReservedProperty(name) || name === '__proto__';
  return ENGINE_NAMES.get(looseKey(key)) ?? (isTaken ? `own_${name}` : name);
}

/** What is neither a flag, a whole number nor text counts as Python would count it: true unless it is empty. */
function readValue({ kind, value, children }: Json): boolean | number | string {
  if (kind !== 'scalar') return children.length > 0;
  return integerFrom(value) ?? flagFrom(value) ?? (typeof value === 'string' ? value : Boolean(value));
}
