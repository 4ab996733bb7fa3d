// Completion in a native world's text: keys and values from the schema, and the world's own ids.

import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { getLocation, parse } from 'jsonc-parser';
import { z } from 'zod';
import { builtInProperties } from '../../../server/engine/properties.ts';
import { momentsOf } from '../../../server/engine/triggers.ts';
import { verbsOf } from '../../../server/engine/verbs/index.ts';
import { SCHEMAS } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { printId } from '../../../server/world/language/printer.ts';
import { DIALECTS } from '../../../server/world/language/signatures.ts';
import { FORMAT_VERSIONS, type FormatVersion } from '../../../server/world/version.ts';
import { valueAt } from '../document/reading.ts';
import { languageAt } from '../document/rule-text.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** The lists in which each key's value is an id. */
const ID_LISTS: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(['start', 'to', 'exits', 'route', 'alsoIn'].map((key) => [key, ['rooms']])),
  ...Object.fromEntries(['door', 'key', 'keys', 'clue'].map((key) => [key, ['things']])),
  ...Object.fromEntries(['in', 'at'].map((key) => [key, ['rooms', 'things']])),
};

/** Nothing, for a file in any other format. */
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
  const language = languageAt(path);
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
function schemasAt(version: FormatVersion, path: Path): Schema[] {
  const shapesOf = (schema: unknown): Schema[] =>
    typeof schema === 'object' && schema !== null
      ? [schema as Schema, ...((schema as Schema).anyOf ?? []).flatMap(shapesOf)]
      : [];
  const inner = (schema: Schema, key: string | number): unknown =>
    typeof key === 'number' ? schema.items : (valueAt(schema.properties, [key]) ?? schema.additionalProperties);
  const root = shapesOf(z.toJSONSchema(SCHEMAS[version]));
  return path.reduce((schemas, key) => schemas.flatMap((schema) => shapesOf(inner(schema, key))), root);
}

function keysFor(version: FormatVersion, path: Path): Completion[] {
  if (['props', 'player'].includes(`${path.at(-1)}`)) return builtInProperties(version).map((label) => ({ label }));
  return schemasAt(version, path)
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .map(([label, schema]) => ({ label, info: (schema as Schema).description }));
}

function valuesFor(version: FormatVersion, path: Path, ids: readonly string[]): Completion[] {
  const verbs = verbsOf(version).flatMap(({ name }) => [name, `after ${name}`]);
  const fixed = schemasAt(version, path).flatMap((schema) =>
    schema.type === 'boolean' ? [true, false] : (schema.enum ?? schema.const ?? []),
  );
  return [...(ownKeyOf(path) === 'on' ? [...momentsOf(version), ...verbs] : ids), ...fixed].map((value) => ({
    label: `${value}`,
    type: typeof value === 'string' ? undefined : 'constant',
  }));
}

function ruleWords(version: FormatVersion, isEffect: boolean, ids: readonly string[]): Completion[] {
  const { queries, actions, bindings } = DIALECTS[version];
  const calls = Object.keys(isEffect ? { ...actions, ...queries } : queries);
  return [
    ...calls.map((label) => ({ label, apply: `${label}(` })),
    ...[...bindings, ...ids.map(printId)].map((label) => ({ label })),
  ];
}
