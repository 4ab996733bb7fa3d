// Translates single words from an older version of the native format to the latest. Whatever a world had called by a
// name that has since become built-in keeps its meaning under another spelling.
import type { z } from 'zod';
import { NATIVE_DIALECT } from '../language/signatures.ts';
import type { Dialect } from '../language/syntax.ts';
import { fold, plainLine, squeeze } from '../text.ts';
import type { FormatVersion } from '../version.ts';
import { MIGRATION_STEPS, type MigrationStep } from './steps.ts';

/** The first `X` or `Y` in a trigger such as `tie X to Y`. */
const OBJECT = /(?:^| )[XY](?: |$)/;

export class Migration {
  /** Empty for the latest version. */
  readonly steps: readonly MigrationStep[];
  /** The rule language as the older version has it. */
  readonly dialect: Dialect;

  constructor(from: FormatVersion) {
    this.steps = MIGRATION_STEPS.filter(({ version }) => version > from);
    const isKnown = (word: string): boolean => !this.versionAdding('ruleWords', word);
    const known = (calls: Dialect['queries']): Dialect['queries'] =>
      Object.fromEntries(Object.entries(calls).filter(([name]) => isKnown(name)));
    const { queries, actions, bindings } = NATIVE_DIALECT;
    this.dialect = {
      queries: known(queries),
      actions: known(actions),
      bindings: bindings.filter(isKnown),
      hasShorthand: !this.versionAddingShorthand,
    };
  }

  get versionAddingShorthand(): FormatVersion | undefined {
    return this.steps.find(({ addsShorthand }) => addsShorthand)?.version;
  }

  /** What a key takes in the older version, if that is less than it takes now. */
  olderSchemaOf(holder: string, key: string): z.ZodType | undefined {
    return this.steps.map(({ widenedKeys }) => widenedKeys?.[holder]?.[key]).find(Boolean);
  }

  /** The version in which a word became built-in, if the older version lacks it. */
  versionAdding(kind: 'properties' | 'ruleWords' | 'verbs', word: string): FormatVersion | undefined {
    return this.steps.find((step) => step[kind].includes(word))?.version;
  }

  /** `holder` is the kind of object, such as "room". */
  versionAddingKey(holder: string, key: string): FormatVersion | undefined {
    return this.steps.find(({ keys }) => keys[holder]?.includes(key))?.version;
  }

  /** For a trigger written in lower case, such as `tick`, `close` or `after open`. */
  versionAddingTrigger(trigger: string): FormatVersion | undefined {
    return this.steps.find((step) => reserves(step, trigger) || step.verbs.includes(trigger.replace(/^after /, '')))
      ?.version;
  }

  /** `fuel` becomes `own_fuel`. An existing `own_fuel` gains a prefix too, so that the two stay apart. */
  property(name: string): string {
    const stem = name.replace(/^(?:own_)*/, '');
    return this.versionAdding('properties', stem) ? `own_${name}` : name;
  }

  /** The triggers that fire when this one did: itself, respelt if need be, and then any that must be added. */
  triggers(on: string, isAboutThing: boolean): string[] {
    return this.steps.reduce((all, step) => all.flatMap((each) => triggersAfter(step, each, isAboutThing)), [on]);
  }
}

const migrations = new Map<FormatVersion, Migration>();

export function migrationFrom(version: FormatVersion): Migration {
  const migration = migrations.get(version) ?? new Migration(version);
  migrations.set(version, migration);
  return migration;
}

function reserves({ verbs, triggers }: MigrationStep, words: string): boolean {
  const matches = (trigger: string): boolean =>
    trigger.endsWith(' ') ? `${words} `.startsWith(trigger) : words === trigger;
  return verbs.includes(words) || triggers.some(matches);
}

/** A phrase is put in quotes, and a verb after `own`. No version reads either as built-in. */
function triggersAfter(step: MigrationStep, on: string, isAboutThing: boolean): string[] {
  const text = squeeze(plainLine(on));
  const objectAt = text.search(OBJECT);
  const words = fold(objectAt < 0 ? text : text.slice(0, objectAt));
  if (reserves(step, words)) {
    if (objectAt >= 0) return [`own ${text}`];
    return [isAboutThing && !words.includes(' ') ? `own ${words} X` : `'${text}'`];
  }
  const isPlainVerb = Object.hasOwn(step.splitVerbs, words) && (objectAt < 0 || text.slice(objectAt) === ' X');
  return isPlainVerb ? [on, step.splitVerbs[words] ?? on] : [on];
}
