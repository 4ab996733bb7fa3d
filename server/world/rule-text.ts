// Finds the rule text in a definition: its conditions, its actions and its prose with braces, wherever the format allows them.

import type { Path } from './flaw.ts';
import { parseCondition, parseEffect, parseText } from './language/parser.ts';
import { RuleSyntaxError } from './language/scanner.ts';
import { NATIVE_DIALECT } from './language/signatures.ts';
import type { Node } from './language/syntax.ts';
import { hasBraces } from './language/template.ts';
import { plainText } from './text.ts';

export type Language = 'condition' | 'effect' | 'text';

export interface RuleText {
  readonly path: Path;
  readonly language: Language;
  readonly source: string;
  /** Writes other text in its place in the definition. */
  readonly replace: (source: string) => void;
}

/** Rule text is known by its key alone, so that a new part of the format that has an `if` or a `do` is found too. */
const LANGUAGES: ReadonlyMap<unknown, Language> = new Map([
  ['do', 'effect'],
  ['if', 'condition'],
  ['done', 'condition'],
  ['dark', 'condition'],
  ...['text', 'else', 'darkText', 'hint', 'hints', 'say', 'shrug', 'briefing'].map((key) => [key, 'text'] as const),
]);

/** The properties of a room or a thing whose braces are expanded when they are shown. */
export const PROSE_PROPERTIES: ReadonlySet<unknown> = new Set(['text', 'writing', 'speech']);

/** Which rule language is written at a place in a world file, if any is. */
export function languageAt(path: Path): Language | undefined {
  const length = typeof path.at(-1) === 'number' ? path.length - 1 : path.length;
  const key = path[length - 1];
  // Authors name their own rooms, things, properties and exits, and may call one "if".
  if (length === 4 && path[2] === 'props') return path[0] !== 'roles' && PROSE_PROPERTIES.has(key) ? 'text' : undefined;
  return length <= 2 || (length === 4 && path[2] === 'exits') ? undefined : LANGUAGES.get(key);
}

/** In the order in which it is written. Prose with no braces is left out. */
export function ruleTextsOf(definition: object): RuleText[] {
  const found: RuleText[] = [];
  const path: (string | number)[] = [];
  function search(holder: object): void {
    // A large world has millions of entries, so no pair is made for each.
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const value = Reflect.get(holder, key);
      path.push(key);
      const language = typeof value === 'string' && languageAt(path);
      if (language && (language !== 'text' || hasBraces(value)))
        found.push({ path: [...path], language, source: value, replace: (text) => Reflect.set(holder, key, text) });
      else if (typeof value === 'object' && value !== null) search(value);
      path.pop();
    }
  }
  search(definition);
  return found;
}

/** A condition gives one node, or none if it is blank. */
export function parseRuleText(language: Language, source: string, dialect = NATIVE_DIALECT): Node[] | RuleSyntaxError {
  try {
    if (language === 'text')
      return [dialect.hasShorthand ? parseText(source) : { type: 'literal', value: source, offset: 0 }];
    return language === 'effect' ? parseEffect(source, dialect) : [parseCondition(source, dialect) ?? []].flat();
  } catch (error) {
    if (error instanceof RuleSyntaxError) return error;
    throw error;
  }
}

/** What the compiler makes of a text of the latest version. Nothing, if it does not parse. */
export function nodesOf({ language, source }: RuleText): Node[] {
  const nodes = parseRuleText(language, plainText(source));
  return nodes instanceof RuleSyntaxError ? [] : nodes;
}
