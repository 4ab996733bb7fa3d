// A world's rules as their author wrote them: what they can read and change, and where in the definition each part is.

import { appendTo } from '../../world/collections.ts';
import type { WorldDefinition } from '../../world/definition.ts';
import type { Path } from '../../world/flaw.ts';
import { argumentsOf } from '../../world/language/signatures.ts';
import { type Expression, isBinding, type Node, textOf, walk } from '../../world/language/syntax.ts';
import { nodesOf, ruleTextsOf } from '../../world/rule-text.ts';
import type { CallSite, Candidates, Placing } from '../../world/rule-usage.ts';
import { entitiesMeant, equatedWith, ME, RuleUsage, type Script } from '../../world/rule-usage.ts';
import { fold } from '../../world/text.ts';
import type { Id, Rule, World } from '../../world/world.ts';

export interface WrittenScript extends Script {
  readonly path: Path;
}

export interface Site<Of extends Node = Node> {
  readonly script: WrittenScript;
  readonly node: Of;
}

export type WrittenCall = CallSite<WrittenScript>;

export class WrittenRules extends RuleUsage<WrittenScript> {
  readonly definition: WorldDefinition;
  readonly comparisons: Site<Extract<Node, { type: 'binary' }>>[] = [];
  readonly #owners = new Map<string, Id[]>();
  readonly #heldBy = new Map<Id, Candidates>();

  constructor(world: World, definition: WorldDefinition) {
    const texts = ruleTextsOf(definition);
    super(
      world,
      texts.map((text) => ({ path: text.path, rule: ruleAt(world, text.path), nodes: nodesOf(text) })),
    );
    this.definition = definition;
    for (const script of this.scripts) {
      walk(script.nodes, (node) => {
        if (node.type === 'binary' && /[=<>]/.test(node.operator)) this.comparisons.push({ script, node });
      });
    }
    const roles = [...world.roles.values()].flatMap(({ props }) => [...props]);
    for (const { id, props } of [
      ...world.entities.values(),
      { id: ME, props: new Map([...world.playerProps, ...roles]) },
    ]) {
      for (const name of props.keys()) appendTo(this.#owners, name, id);
    }
  }

  /** Those on which a property is true at the start. */
  ownersOf(property: string): readonly Id[] {
    return this.#owners.get(property) ?? [];
  }

  /** For each action that puts a thing somewhere on the map, the things that it may be. */
  broughtIntoPlay(): Candidates[] {
    const isRemoval = ({ node }: Placing): boolean => isBinding(argumentsOf(node, 'holder')[0], 'NOWHERE');
    return this.placings('place', 'copies').flatMap((placing) =>
      isRemoval(placing) ? [] : [this.candidates(placing.script, placing.moved)],
    );
  }

  timersStarted(): Set<string> {
    return new Set(this.calls('START').map(({ node }) => fold(textOf(node.args[0]) ?? '')));
  }

  /**
   * Also narrows `X` by a test such as `AT(X) = trader`. What a player may have handed to the trader is left out, as the
   * player had it already. That suits a warning, but would not do for a proof.
   */
  override candidates(script: WrittenScript, node: Expression | undefined): Candidates {
    const known = super.candidates(script, node);
    if (known || !script.rule || node?.type !== 'binding' || !isBinding(node, 'X', 'Y')) return known;
    const isItsPlace = (side: Expression): boolean =>
      side.type === 'query' && side.name === 'AT' && isBinding(side.args[0], node.name);
    const holder = equatedWith(script.rule, isItsPlace).find((side) => side.type === 'entity')?.id;
    return holder === undefined || this.world.entities.get(holder)?.kind === 'room'
      ? undefined
      : this.#everHeldBy(holder);
  }

  #everHeldBy(holder: Id): Candidates {
    if (!this.#heldBy.has(holder)) {
      const brought = this.placings('place', 'copies')
        .filter((placing) => this.holdersOf(placing)?.includes(holder) ?? true)
        .map(({ script, moved }) => entitiesMeant(this, script, moved));
      const isKnown = !brought.includes(undefined) && this.changing('contents').length === 0;
      const held = [...(this.world.contents.get(holder) ?? []), ...brought.flatMap((ids) => ids ?? [])];
      this.#heldBy.set(holder, isKnown ? held : undefined);
    }
    return this.#heldBy.get(holder);
  }
}

function ruleAt({ rules, topics, menus }: World, [record, key, field, position, ...inner]: Path): Rule | undefined {
  if (record === 'rules') return rules[Number(key)];
  let rule = field === 'topics' ? topics.get(String(key))?.[Number(position)]?.rule : undefined;
  for (let at = 0; rule && inner[at] === 'choices'; at += 2)
    rule = menus.get(rule.index)?.[Number(inner[at + 1])]?.rule;
  return rule;
}
