// What a castle world does beyond the built-in verbs. Its file only names this, so the rules are in behaviour.json.
import { z } from 'zod';
import { definitionSchema, exitSchema } from '../../world/definition.ts';
import { firstWord, fold } from '../../world/text.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { looseKey } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { demand, NAME } from '../reading/shapes.ts';
import data from './behaviour.json' with { type: 'json' };

/** `keeper` names the thing without which it is always open. */
const block = exitSchema.pick({ if: true, else: true }).extend({ keeper: z.string().optional() });

const BEHAVIOUR = z
  .strictObject({
    always: definitionSchema.shape.rules.unwrap(),
    actions: z.record(z.string(), definitionSchema.pick({ things: true, rules: true })),
    /** What else files call an action. */
    otherNames: z.record(z.string(), z.string()),
    blocks: z.record(z.string(), block),
  })
  .parse(data);

const byLooseKey = <Value>(record: Record<string, Value>): Map<string, Value> =>
  new Map(Object.entries(record).map(([name, value]) => [looseKey(name), value]));

const ACTIONS = byLooseKey(BEHAVIOUR.actions);
const OTHER_NAMES = byLooseKey(BEHAVIOUR.otherNames);
const BLOCKS = byLooseKey(BEHAVIOUR.blocks);

/** Files list these among their actions, though every world has them. */
const BUILT_IN = new Set('attack describe drink drop eat examine get give go inventory light quit sequence'.split(' '));

export function blockNamed(type: string): z.infer<typeof block> | undefined {
  return BLOCKS.get(looseKey(type));
}

export function addBehaviour(draft: Draft, actions: readonly Json[], root: Json): void {
  for (const rule of BEHAVIOUR.always) draft.addRule(rule, root);
  const added = new Set<string>();
  const unknown = new Map<Json, string>();
  for (const node of actions) {
    const name = demand(draft.report, node, NAME);
    const key = looseKey(OTHER_NAMES.get(looseKey(name ?? '')) ?? name ?? '');
    if (name === undefined || added.has(key) || BUILT_IN.has(key)) continue;
    added.add(key);
    const action = ACTIONS.get(key);
    if (!action) unknown.set(node, name);
    for (const [id, thing] of Object.entries(action?.things ?? {})) draft.addThing(thing, id);
    for (const rule of action?.rules ?? []) draft.addRule(rule, node);
  }
  const ownRuleCount = draft.definition.rules?.length;
  draft.lateChecks.push(() => {
    const triggers = (draft.definition.rules ?? []).slice(ownRuleCount).flatMap(({ on }) => on);
    const verbOf = (words: string): string => firstWord(fold(words).replace(/^'|'$/g, ''))[0];
    const supplied = new Set(triggers.map(verbOf));
    for (const [node, name] of unknown) {
      if (supplied.has(verbOf(name))) continue;
      draft.report.add('unknown-behaviour', node, `The action ${quote(name)} is not known, and does nothing.`);
    }
  });
}
