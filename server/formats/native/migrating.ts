// Tells an author which words in their file belong to a later version, and so do not do what they may expect.
import { parseTrigger } from '../../engine/triggers.ts';
import { argumentsOf } from '../../world/language/signatures.ts';
import { textOf, walk } from '../../world/language/syntax.ts';
import { migrationFrom } from '../../world/migration/migration.ts';
import type { LaterWord, UpgradeLog } from '../../world/migration/upgrade.ts';
import { nodesOf, ruleTextsOf } from '../../world/rule-text.ts';
import { plainLine, squeeze } from '../../world/text.ts';
import type { FormatVersion } from '../../world/version.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { childOf } from '../reading/fields.ts';
import { type Json, placeWithin } from '../reading/json.ts';
import type { Place } from '../reading/source.ts';

/** `root` is the file that was upgraded, and `from` is the version that it is written in. */
export function reportUpgrade(
  { laterWords, originals }: UpgradeLog,
  from: FormatVersion,
  root: Json,
  draft: Draft,
): void {
  const { report } = draft;
  for (const [upgraded, original] of originals) draft.originalRuleText.set(upgraded, original);

  const firstUses = new Map<string, LaterWord>();
  for (const later of laterWords) {
    const { kind, word, version } = later;
    const where = (): Place => placeIn(root, later);
    const needs = `needs "rushlight": ${version}.`;
    const type = kind === 'trigger' ? parseTrigger(squeeze(plainLine(word)), false).type : undefined;
    if (kind === 'function') report.add('rule-syntax', where, `${word} ${needs}`);
    else if (type === 'after') report.add('bad-trigger', where, `The trigger ${quote(word)} ${needs}`);
    else if (type === 'moment' || type === 'clock')
      report.add('never-fires', where, `${quote(word)} fires only if a player types it. The trigger ${needs}`);
    else if (kind === 'property' && !firstUses.has(word)) firstUses.set(word, later);
  }
  if (firstUses.size === 0) return;

  // A property that a rule reads is the author's own, and that rule may be in a rules file.
  draft.lateChecks.push(() => {
    const read = propertiesRead(draft);
    for (const [word, later] of firstUses) {
      if (read.has(migrationFrom(from).property(word))) continue;
      const reason = `it is built in only from version ${later.version}, and this file is of version ${from}`;
      report.add('inert-property', placeIn(root, later), `The property ${quote(word)} does nothing here: ${reason}.`);
    }
  });
}

function propertiesRead({ definition }: Draft): Set<string | undefined> {
  const read = new Set<string | undefined>();
  walk(ruleTextsOf(definition).flatMap(nodesOf), (node) => {
    if (node.type === 'query') for (const name of argumentsOf(node, 'property')) read.add(textOf(name));
  });
  return read;
}

function placeIn(root: Json, { path, offset }: LaterWord): Place {
  const node = path.reduce((parent, step) => childOf(parent, step) ?? parent, root);
  return offset === undefined ? node : placeWithin(node, offset);
}
