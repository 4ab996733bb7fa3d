// Writes a definition, or the schema of one, for a person to read.
import { z } from 'zod';
import { definitionSchema, type WorldDefinition } from '../../world/definition.ts';
import { rulesFileSchema } from './rules-file.ts';

/** The top-level keys go in the schema's order, so that the title is not below ten thousand rooms. */
export function printNative(definition: WorldDefinition): string {
  const keys = definitionSchema.keyof().options;
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, definition[key]])), null, 2);
}

export function printSchema(kind: 'world' | 'rules'): string {
  const schema = kind === 'world' ? definitionSchema : rulesFileSchema;
  const title = kind === 'world' ? 'A Rushlight world' : 'A Rushlight rules file';
  // Draft 7 is the one that editors support in full.
  return JSON.stringify({ title, ...z.toJSONSchema(schema, { target: 'draft-7' }) }, null, 2);
}
