// A castle world's items and characters.
import type { PropertiesDefinition, ThingDefinition } from '../../world/definition.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { Fields, memberOf } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { COLLECTION, LIST, NAME, type Shape, TEXT } from '../reading/shapes.ts';
import type { Report } from '../report.ts';
import { readProperties } from './properties.ts';

export type Item = ThingDefinition & { name: string };

/** A name, or a whole copy of the record that has it. */
export const REFERENCE: Shape<string> = {
  expected: 'a name',
  read: (node) => NAME.read(memberOf(node, 'name') ?? node),
};

/** Of several records with one name, the last is kept. */
export function byName(report: Report, nodes: readonly Json[] | undefined, noun: string): Map<string, Fields> {
  const records = new Map<string, Fields>();
  for (const fields of Fields.each(report, nodes, noun)) {
    const name = fields.required('name', NAME);
    if (name === undefined) continue;
    if (records.has(name)) {
      report.add(
        'duplicate-name',
        fields.placeOf('name'),
        `An earlier ${noun} is called ${quote(name)}. This one replaces it.`,
      );
    }
    records.set(name, fields);
  }
  return records;
}

/** The items in a location or an inventory. Where an item says it is counts for nothing, as files get it wrong. */
export function readItems(draft: Draft, holder: Fields, key: string): Item[] {
  return (holder.optional(key, COLLECTION) ?? []).flatMap((node) => {
    const name = NAME.read(node);
    const items = name
      ? [{ name, props: { portable: true } }]
      : Fields.each(draft.report, [node], 'item').flatMap(readItem);
    return items.map((item) => draft.note(item, node));
  });
}

function readItem(fields: Fields): Item[] {
  const { key } = fields.node;
  const name = key.trim() ? (fields.optional('name', NAME) ?? key) : fields.required('name', NAME);
  const texts = ['examine_text', 'examination_text', 'description'].map((field) => fields.optional(field, TEXT));
  const props = { ...readProperties(fields, true), ...hintsOf(fields) };
  fields.allow('location', 'owner');
  fields.warnOfUnused();
  return name === undefined ? [] : [{ name, text: texts.find(Boolean), props }];
}

function hintsOf(fields: Fields): PropertiesDefinition {
  const hints = (fields.fitting('commands', LIST) ?? []).flatMap((command) => NAME.read(command) ?? []);
  return hints.length > 0 ? { hints: hints.join(', ') } : {};
}

export function addCharacter(draft: Draft, name: string, fields: Fields, room: Id | undefined): void {
  const speech = fields.optional('persona', TEXT);
  const props = { ...readProperties(fields), ...hintsOf(fields), ...(speech ? { speech } : {}) };
  const id = draft.addThing({ kind: 'character', name, text: fields.optional('description', TEXT), in: room, props });
  for (const item of readItems(draft, fields, 'inventory')) draft.addThing(Object.assign(item, { in: id }));
}

/** The player's character is not in the world: it is what each player starts as. */
export function addPlayer(draft: Draft, fields: Fields): void {
  draft.definition.player = readProperties(fields);
  for (const item of readItems(draft, fields, 'inventory')) draft.addThing(Object.assign(item, { carried: true }));
  fields.allow('description', 'persona', 'commands');
}
