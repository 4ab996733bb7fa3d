// Reads JSON under the guidance of a zod schema. Unlike a plain parse, it forgives what has only one meaning, keeps
// going past a fault, and knows where each fault is.

import { z } from 'zod';
import { builtInProperty } from '../../engine/properties.ts';
import { type Migration, migrationFrom } from '../../world/migration/migration.ts';
import { listOf } from '../../world/text.ts';
import { FORMAT_VERSIONS, type FormatVersion } from '../../world/version.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { Fields, memberOf } from '../reading/fields.ts';
import { type Json, keyPlace } from '../reading/json.ts';
import {
  demand,
  flagFrom,
  INTEGER,
  integerFrom,
  isNull,
  MEMBERS,
  ONE_OR_MORE,
  reportBadValue,
} from '../reading/shapes.ts';

/** What an object under each key is called in messages. */
const NOUNS: Readonly<Record<string, string>> = {
  rooms: 'room',
  things: 'thing',
  exits: 'exit',
  rules: 'rule',
  topics: 'topic',
  goals: 'goal',
  roles: 'role',
  endings: 'ending',
  choices: 'choice',
};

/** The file that is being read: where its parts go, and what its version lacks. */
interface NativeFile {
  readonly draft: Draft;
  readonly migration: Migration;
}

/** The version that a file names, if there is such a version. */
export function versionOf(root: Json): FormatVersion | undefined {
  const named = integerFrom(memberOf(root, 'rushlight')?.value ?? null);
  return FORMAT_VERSIONS.find((version) => version === named);
}

/** The fields of a file that fit the schema. One that does not is reported, and left out. */
export function conform<Schema extends z.ZodObject>(
  root: Json,
  schema: Schema,
  version: FormatVersion,
  draft: Draft,
): Partial<z.infer<Schema>> {
  return (readObject(root, schema, { draft, migration: migrationFrom(version) }, 'file')?.fields ?? {}) as Partial<
    z.infer<Schema>
  >;
}

function read(node: Json, schema: z.core.$ZodType, file: NativeFile, noun: string): unknown {
  if (schema instanceof z.ZodOptional) return read(node, schema.unwrap(), file, noun);
  if (schema instanceof z.ZodRecord) return readRecord(node, schema, file, noun);
  if (schema instanceof z.ZodArray) return readList(node, schema, file, noun);
  if (schema instanceof z.ZodObject) {
    const object = readObject(node, schema, file, noun);
    return object?.isComplete ? object.fields : undefined;
  }
  const wanted = node.kind === 'list' ? z.ZodArray : z.ZodObject;
  const options = schema instanceof z.ZodUnion && node.kind !== 'scalar' ? schema.options : [];
  const option = options.find((candidate) => candidate instanceof wanted);
  return option ? read(node, option, file, noun) : readScalar(node, schema, file.draft);
}

function readObject(
  node: Json,
  { shape }: z.ZodObject,
  file: NativeFile,
  noun: string,
): { fields: Record<string, unknown>; isComplete: boolean } | undefined {
  if (!demand(file.draft.report, node, MEMBERS)) return undefined;
  const given = new Fields(file.draft.report, node, noun);
  const fields: Record<string, unknown> = file.draft.note({}, node);
  let isComplete = true;
  for (const [name, schema] of Object.entries(shape)) {
    const version = file.migration.versionAddingKey(noun, name);
    if (version) {
      given.ignore(name, `it needs "rushlight": ${version}.`);
      continue;
    }
    const isOptional = schema instanceof z.ZodOptional;
    const member = isOptional ? given.take(name) : given.need(name);
    const value = member && read(member, file.migration.olderSchemaOf(noun, name) ?? schema, file, NOUNS[name] ?? name);
    if (value !== undefined) fields[name] = value;
    else if (!isOptional) isComplete = false;
  }
  given.warnOfUnused();
  return { fields, isComplete };
}

function readRecord(node: Json, { valueType }: z.ZodRecord, file: NativeFile, noun: string): unknown {
  const members = demand(file.draft.report, node, MEMBERS);
  if (!members) return undefined;
  const record: Record<string, unknown> = file.draft.note({}, node);
  for (const member of members.filter((member) => !isNull(member))) {
    if (member.key === '' || member.key === '__proto__') {
      file.draft.report.add('reserved-name', keyPlace(member), `${quote(member.key)} cannot be used as a key.`);
      continue;
    }
    const isProperty = noun === 'props' || noun === 'player';
    const [key, given] = isProperty ? asProperty(member, file) : [member.key, member];
    const value = read(given, valueType, file, noun);
    if (value !== undefined) record[key] = value;
  }
  return record;
}

/** A built-in property's type is known, so `"Strength": "3"` can be mended. An author's own can only be queried. */
function asProperty(member: Json, { draft: { report }, migration }: NativeFile): [key: string, value: Json] {
  const builtIn = member.key.trim().toLowerCase();
  const { value } = member;
  const property = migration.versionAdding('properties', builtIn) ? undefined : builtInProperty(builtIn);
  if (property?.isText) return [builtIn, member];
  const unquoted = typeof value === 'string' ? (integerFrom(value) ?? flagFrom(value)) : undefined;
  if (property) return [builtIn, { ...member, value: unquoted ?? value }];
  if (unquoted !== undefined && String(unquoted) === String(value).toLowerCase()) {
    report.add(
      'quoted-value',
      member,
      `${quote(String(value))} is in quotes, so rules see text: true, but 0 in a sum.`,
    );
  }
  return [member.key, member];
}

function readList(node: Json, schema: z.ZodArray, file: NativeFile, noun: string): unknown {
  const nodes = ONE_OR_MORE.read(node) ?? [];
  if (nodes.length === 0 && !schema.safeParse([]).success) {
    file.draft.report.add('bad-value', node, `${quote(node.key)} must not be an empty list.`);
    return undefined;
  }
  const values = nodes.map((child) => read(child, schema.element, file, noun));
  return file.draft.note(
    values.filter((value) => value !== undefined),
    node,
  );
}

function readScalar(node: Json, schema: z.core.$ZodType, { report }: Draft): unknown {
  const { value } = node;
  if (value !== null && z.safeParse(schema, value).success) return value;
  const respelt = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
  const asText = Number.isSafeInteger(value) && integerFrom(value) !== undefined ? String(value) : undefined;
  const meanings = [integerFrom(value), flagFrom(value), respelt, asText];
  return (
    meanings.find((meaning) => meaning !== undefined && z.safeParse(schema, meaning).success) ??
    reportBadValue(report, node, expectation(schema))
  );
}

function expectation(schema: z.core.$ZodType): string {
  if (schema instanceof z.ZodUnion) return schema.options.map(expectation).join(', or ');
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) {
    const values = schema instanceof z.ZodEnum ? schema.options : [...schema.values];
    return listOf(
      values.map((value) => JSON.stringify(value)),
      'or',
    );
  }
  if (schema instanceof z.ZodString)
    return schema.description ?? (schema.minLength ? 'text that is not empty' : 'text');
  if (schema instanceof z.ZodBoolean) return 'true or false';
  if (schema instanceof z.ZodNumber) {
    const [least, most] = [schema.minValue, schema.maxValue].map((bound) => bound?.toLocaleString('en'));
    return (schema.minValue ?? 0) > 0 ? `a whole number from ${least} to ${most}` : INTEGER.expected;
  }
  return schema instanceof z.ZodArray ? 'a list' : 'an object';
}
