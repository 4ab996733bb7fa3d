// Completion in a native world's text: keys and values from the schema, and the world's own ids.

import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { getLocation, parse } from 'jsonc-parser';
import { z } from 'zod';
import { builtInProperties } from '../../../server/engine/properties.ts';
import { MOMENTS } from '../../../server/engine/triggers.ts';
import { VERBS } from '../../../server/engine/verbs/index.ts';
import { definitionSchema } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { printId } from '../../../server/world/language/printer.ts';
import { migrationFrom } from '../../../server/world/migration/migration.ts';
import { languageAt } from '../../../server/world/rule-text.ts';
import { FORMAT_VERSIONS, type FormatVersion } from '../../../server/world/version.ts';
import { valueAt } from '../document/reading.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** The lists in which each key's value is an id. */
const ID_LISTS: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(['start', 'to', 'exits', 'route', 'alsoIn'].map((key) => [key, ['rooms']])),
  ...Object.fromEntries(['door', 'key', 'keys', 'clue', 'by', 'via'].map((key) => [key, ['things']])),
  carried: ['roles'],
  ...Object.fromEntries(['in', 'at'].map((key) => [key, ['rooms', 'things']])),
};

/** Offers completions only in a file that names a version of the native format. */
export function complete(context: CompletionContext): CompletionResult | null {
  const text = context.state.doc.toString();
  const world: unknown = parse(text, [], { allowTrailingComma: true });
  const version = FORMAT_VERSIONS.find((each) => each === valueAt(world, ['rushlight']));
  const word = context.matchBefore(/[\p{L}\p{N}_$]*/u);
  const { path, isAtPropertyKey, previousNode } = getLocation(text, context.pos);
  const isQuoted = text[previousNode?.offset ?? -1] === '"';
  if (!version || !word || (!word.text && !context.explicit && text[word.from - 1] !== '"')) return null;

  const keysAt = (at: Path): string[] => Object.keys(valueAt(world, at) ?? {});
  const idsIn = (lists: readonly string[] = []): string[] => lists.flatMap((list) => keysAt([list]));
  const isInBraces =
    migrationFrom(version).dialect.hasShorthand && context.matchBefore(/[^{]\{(?![{~])[^{}"]*/) !== null;
  const written = languageAt(path);
  const language = written === 'text' && !isInBraces ? undefined : written;
  const options = isAtPropertyKey
    ? keysFor(version, path.slice(0, -1)).filter(
        ({ label }) => label === word.text || !keysAt(path.slice(0, -1)).includes(label),
      )
    : language
      ? ruleWords(version, language === 'effect', idsIn(['rooms', 'things']))
      : valuesFor(version, path, idsIn(ID_LISTS[ownKeyOf(path)]));
  const spelt = (option: Completion): Completion =>
    isQuoted || option.type === 'constant'
      ? option
      : { ...option, apply: `"${option.label}"${isAtPropertyKey ? ': ' : ''}` };
  return { from: word.from, options: options.map(spelt), validFor: /^[\p{L}\p{N}_$]*$/u };
}

/** The key that says what a value is. An exit's own key, and an index in a list, do not. */
const ownKeyOf = (path: Path): string =>
  `${typeof path.at(-1) === 'number' || path.at(-2) === 'exits' ? path.at(-2) : path.at(-1)}`;

/** Every shape that the value at a path may have. */
function schemasAt(path: Path): Schema[] {
  const whole = z.toJSONSchema(definitionSchema);
  function shapesOf(schema: unknown): Schema[] {
    if (typeof schema !== 'object' || schema === null) return [];
    const { anyOf = [], $ref } = schema as Schema;
    const referred = $ref === undefined ? [] : [valueAt(whole, $ref.split('/').slice(1))];
    return [schema as Schema, ...[...anyOf, ...referred].flatMap(shapesOf)];
  }
  const inner = (schema: Schema, key: string | number): unknown =>
    typeof key === 'number' ? schema.items : (valueAt(schema.properties, [key]) ?? schema.additionalProperties);
  const root = shapesOf(whole);
  return path.reduce((schemas, key) => schemas.flatMap((schema) => shapesOf(inner(schema, key))), root);
}

function keysFor(version: FormatVersion, path: Path): Completion[] {
  const migration = migrationFrom(version);
  if (['props', 'player'].includes(`${path.at(-1)}`))
    return builtInProperties().flatMap((label) => (migration.versionAdding('properties', label) ? [] : { label }));
  // A key directly in one of the "rooms" belongs to a "room".
  const holder = path.length === 0 ? 'file' : `${path.at(-2)}`.replace(/s$/, '');
  return schemasAt(path)
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([key]) => !migration.versionAddingKey(holder, key))
    .map(([label, schema]) => ({ label, info: (schema as Schema).description }));
}

function valuesFor(version: FormatVersion, path: Path, ids: readonly string[]): Completion[] {
  const triggers = [...MOMENTS, ...VERBS.flatMap(({ name }) => [name, `after ${name}`])].filter(
    (trigger) => !migrationFrom(version).versionAddingTrigger(trigger),
  );
  const fixed = schemasAt(path).flatMap((schema) =>
    schema.type === 'boolean' ? [true, false] : (schema.enum ?? schema.const ?? []),
  );
  return [...(ownKeyOf(path) === 'on' ? triggers : ids), ...fixed].map((value) => ({
    label: `${value}`,
    type: typeof value === 'string' ? undefined : 'constant',
  }));
}

function ruleWords(version: FormatVersion, isEffect: boolean, ids: readonly string[]): Completion[] {
  const { queries, actions, bindings, hasShorthand } = migrationFrom(version).dialect;
  const calls = Object.keys(isEffect ? { ...actions, ...queries } : queries);
  if (isEffect && hasShorthand) calls.push('FOR');
  return [
    ...calls.map((label) => ({ label, apply: `${label}(` })),
    ...[...bindings, ...ids.map(printId)].map((label) => ({ label })),
  ];
}
