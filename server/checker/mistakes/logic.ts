// What a world's rule text reads, sets and moves, and what its expressions can stand for.
import { appendTo } from '../../world/collections.ts';
import type { WorldDefinition } from '../../world/definition.ts';
import { type Call, conjuncts, type Expression, type Node, walk } from '../../world/language/syntax.ts';
import { GAME, type Id, type World } from '../../world/world.ts';
import { type Script, scriptsOf } from './scripts.ts';

export interface Site<Of extends Node = Node> {
  readonly script: Script;
  readonly node: Of;
}

export type CallSite = Site<Call<'query' | 'action', string>>;

/** Any player. No id of an author's can be this. */
export const A_PLAYER: Id = '@0';

/** The entities that an expression may stand for. Nothing, if it could be any. */
export type Candidates = readonly Id[] | undefined;

export class Logic {
  readonly world: World;
  readonly definition: WorldDefinition;
  readonly comparisons: Site<Extract<Node, { type: 'binary' }>>[] = [];
  readonly #calls = new Map<string, CallSite[]>();
  readonly #callsByProperty = new Map<string, CallSite[]>();
  readonly #owners = new Map<string, Id[]>();
  readonly #heldBy = new Map<Id, Candidates>();

  constructor(world: World, definition: WorldDefinition) {
    this.world = world;
    this.definition = definition;
    for (const script of scriptsOf(world, definition)) walk(script.nodes, (node) => this.#index(script, node));
    for (const { id, props } of [...world.entities.values(), { id: A_PLAYER, props: world.playerProps }]) {
      for (const name of props.keys()) appendTo(this.#owners, name, id);
    }
  }

  calls(...names: string[]): CallSite[] {
    return names.flatMap((name) => this.#calls.get(name) ?? []);
  }

  /** The calls of `GET`, `SET` or `ANY` that name a property. */
  callsOn(name: string, property: string): readonly CallSite[] {
    return this.#callsByProperty.get(`${name} ${property}`) ?? [];
  }

  isRead(property: string): boolean {
    return this.callsOn('GET', property).length + this.callsOn('ANY', property).length > 0;
  }

  /** Those on which a property is true at the start. */
  ownersOf(property: string): readonly Id[] {
    return this.#owners.get(property) ?? [];
  }

  /** For one of a call's arguments. It errs towards too many. */
  candidates({ script, node }: CallSite, index = 0): Candidates {
    const argument = node.args[index];
    if (argument?.type === 'entity') return [argument.id];
    if (argument?.type !== 'binding') return undefined;
    const { rule } = script;
    if (argument.name === 'GAME') return [GAME];
    if (argument.name === 'ME') return [A_PLAYER];
    if (argument.name === 'NOWHERE') return [];
    if (argument.name !== 'X' && argument.name !== 'Y') return undefined;
    for (const test of rule?.condition ? conjuncts(rule.condition) : []) {
      const found = this.#narrowedBy(test, argument.name);
      if (found) return found;
    }
    return undefined;
  }

  /** `X = lamp`, or `AT(X) = trader`. What a player has handed over is left out, as they had it already. */
  #narrowedBy(test: Expression, binding: string): Candidates {
    if (test.type !== 'binary' || test.operator !== '=') return undefined;
    const [subject, named] = test.left.type === 'entity' ? [test.right, test.left] : [test.left, test.right];
    if (named.type !== 'entity') return undefined;
    if (isBinding(subject, binding)) return [named.id];
    const isPlace = subject.type === 'query' && subject.name === 'AT' && isBinding(subject.args[0], binding);
    return isPlace && this.world.entities.get(named.id)?.kind !== 'room' ? this.#everHeldBy(named.id) : undefined;
  }

  #everHeldBy(holder: Id): Candidates {
    if (!this.#heldBy.has(holder)) {
      const mayBeHolder = (place: Expression | undefined): boolean =>
        place?.type === 'entity'
          ? place.id === holder
          : !['ME', 'HERE', 'NOWHERE'].some((name) => isBinding(place, name));
      const brought = this.calls('PUT', 'SPAWN').flatMap(({ node: { args } }) =>
        mayBeHolder(args[1]) ? [args[0]] : [],
      );
      const ids = brought.flatMap((thing) => (thing?.type === 'entity' ? [thing.id] : []));
      const isKnown = ids.length === brought.length && this.calls('SPILL').length === 0;
      this.#heldBy.set(holder, isKnown ? [...(this.world.contents.get(holder) ?? []), ...ids] : undefined);
    }
    return this.#heldBy.get(holder);
  }

  #index(script: Script, node: Node): void {
    if (node.type === 'binary' && /[=<>]/.test(node.operator)) this.comparisons.push({ script, node });
    if (node.type !== 'query' && node.type !== 'action') return;
    appendTo(this.#calls, node.name, { script, node });
    const property = ['GET', 'SET', 'ANY'].includes(node.name) ? textOf(node.args[1]) : undefined;
    if (property !== undefined) appendTo(this.#callsByProperty, `${node.name} ${property}`, { script, node });
  }
}

export const isBinding = (node: Node | undefined, name: string): boolean =>
  node?.type === 'binding' && node.name === name;

export const textOf = (node: Node | undefined): string | undefined =>
  node?.type === 'literal' && typeof node.value === 'string' ? node.value : undefined;

export function numberOf(node: Node | undefined): number | undefined {
  return node?.type === 'literal' && typeof node.value === 'number' ? node.value : undefined;
}

/** All that some of several expressions may stand for, as a test of one id. */
export function anyOf(all: readonly Candidates[]): (id: Id) => boolean {
  if (all.includes(undefined)) return () => true;
  const ids = new Set(all.flat());
  return (id) => ids.has(id);
}
