// Rewrites an older definition, in place, in the words of the latest version, so that it plays as it did.

import type { PropertiesDefinition, RoomDefinition, RuleDefinition, WorldDefinition } from '../definition.ts';
import type { Path } from '../flaw.ts';
import { printId, printString } from '../language/printer.ts';
import { RuleSyntaxError, replaceTokens, scan } from '../language/scanner.ts';
import { argumentsOf } from '../language/signatures.ts';
import { textOf, walk } from '../language/syntax.ts';
import { escapeBraces } from '../language/template.ts';
import { parseRuleText, type RuleText, ruleTextsOf } from '../rule-text.ts';
import { fold, plainText } from '../text.ts';
import { type FormatVersion, LATEST_VERSION } from '../version.ts';
import { type Migration, migrationFrom } from './migration.ts';

/** What can hold an author's words. A whole world has these keys, and so has a rules file. */
export interface WorldParts extends Pick<WorldDefinition, 'things' | 'rules' | 'player' | 'redirects'> {
  readonly rooms?: Readonly<Record<string, Pick<RoomDefinition, 'props'>>>;
}

/** A word that a file uses, and that is built-in only from a version later than the file's. */
export interface LaterWord {
  readonly kind: 'property' | 'function' | 'trigger';
  readonly word: string;
  readonly version: FormatVersion;
  readonly path: Path;
  /** Within the rule text at that path, as it was written. */
  readonly offset?: number;
}

/** What a diagnostic needs to know of an upgrade. */
export interface UpgradeLog {
  readonly laterWords: LaterWord[];
  /** For each rule text that was changed, the text as it was written. */
  readonly originals: Map<string, string>;
}

export function upgrade(definition: WorldDefinition): UpgradeLog {
  const migration = migrationFrom(definition.rushlight);
  for (const { oldDefaults } of migration.steps) {
    for (const [key, value] of Object.entries(oldDefaults))
      if (Reflect.get(definition, key) === undefined) Reflect.set(definition, key, value);
  }
  definition.rushlight = LATEST_VERSION;
  return upgradeParts(definition, migration, (id) => Object.hasOwn(definition.rooms, id));
}

export function upgradeParts(parts: WorldParts, migration: Migration, isRoom: (id: string) => boolean): UpgradeLog {
  const log: UpgradeLog = { laterWords: [], originals: new Map() };
  if (migration.steps.length === 0) return log;

  for (const list of ['rooms', 'things'] as const) {
    for (const [id, { props }] of Object.entries(parts[list] ?? {}))
      if (props) upgradeProperties(props, [list, id, 'props'], migration, log);
  }
  if (parts.player) upgradeProperties(parts.player, ['player'], migration, log);

  // Most rule text has none of the new words, and need not be parsed. A backslash could disguise one.
  const newWords = migration.steps.flatMap(({ properties, ruleWords }) => [...properties, ...ruleWords]);
  const mayHaveNewWord = new RegExp(`[\\\\{}]|\\.[a-z_]|(?:^|[^a-z])(?:${newWords.join('|')})(?![a-z])`, 'i');
  for (const text of ruleTextsOf(parts)) if (mayHaveNewWord.test(text.source)) upgradeRuleText(text, migration, log);

  for (const [index, rule] of (parts.rules ?? []).entries())
    upgradeTriggers(rule, ['rules', index, 'on'], rule.at !== undefined && !isRoom(rule.at), migration, log);

  // Handing over a verb that did not yet exist did nothing.
  const { redirects = {} } = parts;
  for (const verb of Object.keys(redirects)) if (migration.versionAdding('verbs', fold(verb))) delete redirects[verb];
  return log;
}

function upgradeProperties(props: PropertiesDefinition, path: Path, migration: Migration, log: UpgradeLog): void {
  const renamed = Object.entries(props).filter(([name]) => migration.property(name) !== name);
  for (const [name] of renamed) delete props[name];
  for (const [word, value] of renamed) {
    props[migration.property(word)] = value;
    const version = migration.versionAdding('properties', word);
    if (version) log.laterWords.push({ kind: 'property', word, version, path: [...path, word] });
  }
}

/** Changes only the tokens that need it. Text that does not parse is left for the compiler to report. */
function upgradeRuleText({ path, language, source, replace }: RuleText, migration: Migration, log: UpgradeLog): void {
  const escaped = migration.versionAddingShorthand ? escapeBraces : String;
  const text = plainText(source);
  if (language === 'text') return replace(escaped(text));
  const nodes = parseRuleText(language, text, migration.dialect);
  if (nodes instanceof RuleSyntaxError) {
    const word = /^\w*/.exec(text.slice(nodes.offset))?.[0].toUpperCase() ?? '';
    const version = migration.versionAdding('ruleWords', word);
    if (version) log.laterWords.push({ kind: 'function', word, version, path, offset: nodes.offset });
    else if (migration.versionAddingShorthand && !(parseRuleText(language, text) instanceof RuleSyntaxError)) {
      const later = { word: 'A property after a full stop', version: migration.versionAddingShorthand };
      log.laterWords.push({ kind: 'function', ...later, path, offset: nodes.offset });
    }
    return;
  }

  const tokens = new Map<number, string>();
  walk(nodes, (node) => {
    if (node.type === 'entity' && migration.versionAdding('ruleWords', node.id))
      tokens.set(node.offset, printId(node.id));
    const string = textOf(node) ?? '';
    if (escaped(string) !== string) tokens.set(node.offset, printString(escaped(string)));
    for (const argument of argumentsOf(node, 'property')) {
      const word = textOf(argument) ?? '';
      if (migration.property(word) !== word) tokens.set(argument.offset, printString(migration.property(word)));
      const version = migration.versionAdding('properties', word);
      if (version) log.laterWords.push({ kind: 'property', word, version, path, offset: node.offset });
    }
  });
  if (tokens.size === 0) return;
  const upgraded = replaceTokens(text, tokens);
  log.originals.set(upgraded, text);
  replace(upgraded);
}

function upgradeTriggers(
  rule: RuleDefinition,
  path: Path,
  isAboutThing: boolean,
  migration: Migration,
  log: UpgradeLog,
): void {
  const written = [rule.on].flat();
  for (const [position, on] of written.entries()) {
    const version = migration.versionAddingTrigger(fold(on));
    if (version) log.laterWords.push({ kind: 'trigger', word: on, version, path: [...path, position] });
  }
  const upgraded = written.map((on) => migration.triggers(on, isAboutThing));
  // Added triggers go last, so that the others keep the positions that they have in the file.
  const all = [...upgraded.flatMap((each) => each.slice(0, 1)), ...upgraded.flatMap((each) => each.slice(1))];
  rule.on = typeof rule.on === 'string' && all.length === 1 ? all.join() : all;
}

/** Where a token of upgraded rule text was in the original. An upgrade replaces one token with one token. */
export function offsetInOriginal(original: string, upgraded: string, offset: number): number {
  let [before, after] = [scan(original, 0), scan(upgraded, 0)];
  while (after.type !== 'end' && after.end <= offset)
    [before, after] = [scan(original, before.end), scan(upgraded, after.end)];
  return before.offset;
}
