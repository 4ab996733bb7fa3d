// Every piece of rule text in a world, with where it was written.
import type { WorldDefinition } from '../../world/definition.ts';
import type { Path } from '../../world/flaw.ts';
import type { Node } from '../../world/language/syntax.ts';
import { Linker } from '../../world/linker.ts';
import type { Rule, World } from '../../world/world.ts';

/** One condition, or one list of actions. */
export interface Script {
  readonly path: Path;
  readonly nodes: readonly Node[];
  /** The rule that it is part of, if any. */
  readonly rule?: Rule;
}

const CONDITIONS = ['if', 'done', 'dark'];
/** Their keys are the author's own words. */
const RECORDS = ['rooms', 'things', 'exits'];
const WITHOUT_RULE_TEXT = ['props', 'player', 'redirects'];

/** Conditions are found by their keys, so that one in a new part of the format cannot be forgotten. */
export function scriptsOf(world: World, definition: WorldDefinition): Script[] {
  const linker = new Linker(definition);
  const scripts: Script[] = [];

  function gather(part: unknown, path: Path, isRecord: boolean): void {
    if (typeof part !== 'object' || part === null) return;
    const rule = ruleAt(world, path);
    for (const [key, value] of Array.isArray(part) ? part.entries() : Object.entries(part)) {
      const field = isRecord ? '' : String(key);
      const inner = [...path, key];
      if (typeof value !== 'string') {
        if (!WITHOUT_RULE_TEXT.includes(field)) gather(value, inner, RECORDS.includes(field));
      } else if (field === 'do') scripts.push({ path: inner, rule, nodes: rule?.effect ?? [] });
      else if (CONDITIONS.includes(field))
        scripts.push({ path: inner, rule, nodes: [linker.condition(value, inner) ?? []].flat() });
    }
  }

  gather(definition, [], false);
  return scripts;
}

function ruleAt({ rules, topics }: World, [record, key, field, position]: Path): Rule | undefined {
  if (record === 'rules') return rules[Number(key)];
  return field === 'topics' ? topics.get(String(key))?.[Number(position)]?.rule : undefined;
}
