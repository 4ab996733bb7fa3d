// What a world's rules can read and change, worked out from their text and the signatures of the words in it. The
// solver's proofs and the checker's warnings both rest on this, so every answer errs towards "it may".

import { appendTo, NONE } from './collections.ts';
import { argumentsOf, type ChangeKind, propertyOf, signatureOf } from './language/signatures.ts';
import type { Ending } from './language/syntax.ts';
import {
  type Call,
  conjuncts,
  ENDINGS,
  type Expression,
  isBinding,
  type Node,
  textOf,
  walk,
} from './language/syntax.ts';
import { fold } from './text.ts';
import { GAME, type Id, playerId, type Rule, type World } from './world.ts';

/** Stands for whichever player acts. Real players are numbered from 1. */
export const ME = playerId(0);

/** One condition, or one list of actions. */
export interface Script {
  readonly nodes: readonly Node[];
  /** The rule or the topic that it is part of, if any. */
  readonly rule?: Rule;
}

export interface CallSite<In extends Script = Script> {
  readonly script: In;
  readonly node: Call<'query' | 'action', string>;
}

/** An action that moves or copies the thing that `moved` names. */
export interface Placing<In extends Script = Script> extends CallSite<In> {
  readonly moved: Expression;
}

/** The entities that an expression may stand for, with a copy counted as its original. Nothing, if it could be any. */
export type Candidates = readonly Id[] | undefined;

export class RuleUsage<In extends Script = Script> {
  readonly world: World;
  readonly scripts: readonly In[];
  readonly #byName = new Map<string, CallSite<In>[]>();
  readonly #byChange = new Map<ChangeKind, CallSite<In>[]>();
  readonly #reads = new Map<string, CallSite<In>[]>();
  readonly #writes = new Map<string, CallSite<In>[]>();
  readonly #writtenOn = new Map<string, (entity: Id) => boolean>();
  #thingsByName: Map<string, Id[]> | undefined;

  constructor(world: World, scripts: readonly In[]) {
    this.world = world;
    this.scripts = scripts;
    for (const script of scripts) {
      walk(script.nodes, (node) => {
        if (node.type === 'query' || node.type === 'action') this.#index({ script, node });
      });
    }
  }

  calls(...names: string[]): CallSite<In>[] {
    return names.flatMap((name) => this.#byName.get(name) ?? []);
  }

  changing(...kinds: ChangeKind[]): CallSite<In>[] {
    return kinds.flatMap((kind) => this.#byChange.get(kind) ?? []);
  }

  get propertiesRead(): string[] {
    return [...this.#reads.keys()];
  }

  readsOf(property: string): readonly CallSite<In>[] {
    return this.#reads.get(property) ?? NONE;
  }

  writesOf(property: string): readonly CallSite<In>[] {
    return this.#writes.get(property) ?? NONE;
  }

  maySet(entity: Id, property: string): boolean {
    const writes = this.#writes.get(property);
    if (!writes) return false;
    const isWrittenOn = this.#writtenOn.get(property) ?? anyOf(writes.map((site) => this.subjectsOf(site)));
    this.#writtenOn.set(property, isWrittenOn);
    return isWrittenOn(entity);
  }

  placings(...kinds: ('place' | 'copies')[]): Placing<In>[] {
    return this.changing(...kinds).flatMap((site) =>
      argumentsOf(site.node, 'moved').map((moved) => ({ ...site, moved })),
    );
  }

  /** What a placing may put its thing into. The list is empty if that is surely a room, or nowhere. */
  holdersOf({ script, node }: Placing<In>): Candidates {
    if (signatureOf(node).movesToActor) return [ME];
    const [holder] = argumentsOf(node, 'holder');
    if (argumentsOf(node, 'room').length > 0 || isBinding(holder, 'HERE')) return NONE;
    return entitiesMeant(this, script, holder)?.filter((id) => this.world.entities.get(id)?.kind !== 'room');
  }

  /** The entities that a call is about, such as those whose property it sets. */
  subjectsOf({ script, node }: CallSite<In>): Candidates {
    return this.candidates(script, argumentsOf(node, 'entity')[0]);
  }

  candidates(script: In, expression: Expression | undefined): Candidates {
    return entitiesMeant(this, script, expression);
  }

  /** Those whose own name this is, leaving aliases aside. */
  thingsNamed(name: string): readonly Id[] {
    if (!this.#thingsByName) {
      this.#thingsByName = new Map();
      for (const { id, kind, labels } of this.world.entities.values())
        if (kind !== 'room') appendTo(this.#thingsByName, labels[0] ?? '', id);
    }
    return this.#thingsByName.get(fold(name)) ?? NONE;
  }

  #index(site: CallSite<In>): void {
    const { changes } = signatureOf(site.node);
    const property = propertyOf(site.node);
    appendTo(this.#byName, site.node.name, site);
    if (changes) appendTo(this.#byChange, changes, site);
    if (property !== undefined) appendTo(changes === 'property' ? this.#writes : this.#reads, property, site);
  }
}

export function entitiesMeant(usage: RuleUsage, { rule }: Script, node: Expression | undefined): Candidates {
  if (node?.type === 'entity') return [node.id];
  if (isBinding(node, 'ME')) return [ME];
  if (isBinding(node, 'GAME')) return [GAME];
  if (isBinding(node, 'NOWHERE')) return NONE;
  if (node?.type === 'binding' && isBinding(node, 'X', 'Y')) {
    const pinned = rule && pinnedTo(rule, node.name);
    return pinned === undefined ? undefined : [pinned];
  }
  const name = node?.type === 'query' && node.name === 'FIND' ? node.args[1] : undefined;
  return name?.type === 'literal' ? usage.thingsNamed(String(name.value)) : undefined;
}

/** The other sides of the equations, such as `X = ...`, that a rule's condition insists on. */
export function equatedWith({ condition }: Rule, isSide: (side: Expression) => boolean): Expression[] {
  return (condition ? conjuncts(condition) : []).flatMap((part) => {
    if (part.type !== 'binary' || part.operator !== '=') return [];
    return isSide(part.left) ? [part.right] : isSide(part.right) ? [part.left] : [];
  });
}

/** The one entity that a rule's condition allows a binding to be, as in `X = lamp`. */
export function pinnedTo(rule: Rule, binding: string): Id | undefined {
  return equatedWith(rule, (side) => isBinding(side, binding)).find((node) => node.type === 'entity')?.id;
}

/** All that some of several expressions may stand for, as a test of one id. */
export function anyOf(all: readonly Candidates[]): (id: Id) => boolean {
  if (all.includes(undefined)) return () => true;
  const ids = new Set(all.flat());
  return (id) => ids.has(id);
}

/** How the story comes out by an `END` or a `FINISH`. */
export function outcomeOf({ endings }: World, node: Node): Ending | undefined {
  const [finish] = argumentsOf(node, 'finish');
  if (finish) return endings.get(textOf(finish) ?? '')?.outcome;
  return ENDINGS.find((ending) => ending === textOf(argumentsOf(node, 'ending')[0]));
}

/** The compiled rule text that bears on play. Descriptions and goals are only ever looked at, and are left out. */
export function scriptsInPlay({ rules, topics, menus, entities, darkness }: World): Script[] {
  const allRules = [...rules, ...[...topics.values(), ...menus.values()].flat().map(({ rule }) => rule)];
  // The serving thread asks this of the largest worlds, so their exits are not gathered into a list.
  const ways: Script[] = [];
  for (const { exits } of entities.values())
    for (const { condition } of exits) if (condition) ways.push({ nodes: [condition] });
  for (const { condition } of darkness.values()) if (condition) ways.push({ nodes: [condition] });
  return [
    ...allRules.flatMap((rule) => (rule.condition ? { rule, nodes: [rule.condition] } : [])),
    ...ways,
    ...allRules.map((rule) => ({ rule, nodes: rule.effect })),
  ];
}
