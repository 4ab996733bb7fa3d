// Every piece of rule text in a world, with where it was written.
import type { WorldDefinition } from '../../world/definition.ts';
import type { Path } from '../../world/flaw.ts';
import type { Node } from '../../world/language/syntax.ts';
import { nodesOf, ruleTextsOf } from '../../world/rule-text.ts';
import type { Rule, World } from '../../world/world.ts';

/** One condition, or one list of actions. */
export interface Script {
  readonly path: Path;
  readonly nodes: readonly Node[];
  /** The rule that it is part of, if any. */
  readonly rule?: Rule;
}

export function scriptsOf(world: World, definition: WorldDefinition): Script[] {
  return ruleTextsOf(definition).map((text) => ({
    path: text.path,
    rule: ruleAt(world, text.path),
    nodes: nodesOf(text),
  }));
}

function ruleAt({ rules, topics }: World, [record, key, field, position]: Path): Rule | undefined {
  if (record === 'rules') return rules[Number(key)];
  return field === 'topics' ? topics.get(String(key))?.[Number(position)]?.rule : undefined;
}
