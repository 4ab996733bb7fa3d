// Checks the references and the rule text in a definition, and collects every flaw rather than stopping at one.

import type { RuleDefinition, WorldDefinition } from './definition.ts';
import type { Flaw, FlawCode, Path } from './flaw.ts';
import { parseCondition, parseEffect } from './language/parser.ts';
import { RuleSyntaxError } from './language/scanner.ts';
import { argumentsOf, rollsDice, signatureOf } from './language/signatures.ts';
import { ENDINGS, type Expression, type Node, type Statement, textOf, walk } from './language/syntax.ts';
import { plainLine, plainText, squeeze } from './text.ts';
import { type Id, isReservedId, isReservedProperty, type Rule } from './world.ts';

export class Linker {
  readonly flaws: Flaw[] = [];
  /** The properties that the rules read so far can set. */
  readonly propertiesSet = new Set<string>();
  readonly #kinds = new Map<Id, 'room' | 'thing'>();

  constructor({ rooms, things = {} }: WorldDefinition) {
    for (const id of Object.keys(rooms)) this.#declare(id, 'room');
    for (const id of Object.keys(things)) this.#declare(id, 'thing');
  }

  report(code: FlawCode, message: string, path: Path, offset?: number): void {
    this.flaws.push({ code, message, path, offset });
  }

  /** Checks that `id` names an entity, of the kind `wanted` if that is given. */
  refer(id: Id, path: Path, wanted?: 'room' | 'thing', offset?: number): void {
    const kind = this.#kinds.get(id);
    if (!kind) this.report('unknown-id', `No ${wanted ?? 'room or thing'} has the id "${id}".`, path, offset);
    else if (wanted && kind !== wanted)
      this.report('wrong-kind', `"${id}" is a ${kind}, not a ${wanted}.`, path, offset);
  }

  condition(source: string | undefined, path: Path): Expression | undefined {
    const condition = this.#parse(parseCondition, source, path);
    if (condition) walk([condition], (node) => this.#check(node, path));
    return condition;
  }

  /** A condition that is tested whenever somebody looks, and so must roll no dice. `itself` is the query that it decides. */
  question(source: string | undefined, path: Path, itself?: 'DARK'): Expression | undefined {
    const condition = this.condition(source, path);
    walk(condition ? [condition] : [], (node) => {
      if (node.type !== 'query' || (!rollsDice(node) && node.name !== itself)) return;
      const why = rollsDice(node) ? 'it is tested whenever somebody looks' : 'this is what decides it';
      this.report('bad-argument', `${node.name} cannot be used here, as ${why}.`, path, node.offset);
    });
    return condition;
  }

  rule(rule: RuleDefinition, index: number, path: Path, condition: Expression | undefined): Rule {
    if (rule.clue !== undefined) this.refer(rule.clue, [...path, 'clue'], 'thing');
    return {
      index,
      triggers: [rule.on].flat().map((trigger) => squeeze(plainLine(trigger))),
      at: rule.at,
      condition,
      effect: this.#effect(rule.do, [...path, 'do']),
      refusal: rule.else ? plainText(rule.else) : undefined,
      once: rule.once === true ? 'game' : rule.once || undefined,
      hint: rule.hint ? squeeze(plainLine(rule.hint)) : undefined,
      clue: rule.clue,
    };
  }

  #effect(source: string | undefined, path: Path): Statement[] {
    const statements = this.#parse(parseEffect, source, path) ?? [];
    walk(statements, (node) => this.#check(node, path));
    return statements;
  }

  #declare(id: Id, kind: 'room' | 'thing'): void {
    const path = [`${kind}s`, id];
    if (isReservedId(id)) this.report('reserved-name', `The id "${id}" is reserved.`, path);
    if (this.#kinds.has(id)) this.report('duplicate-id', `A room and a thing share the id "${id}".`, path);
    else this.#kinds.set(id, kind);
  }

  #parse<Tree>(parse: (source: string) => Tree, source: string | undefined, path: Path): Tree | undefined {
    try {
      return source === undefined ? undefined : parse(plainText(source));
    } catch (error) {
      if (!(error instanceof RuleSyntaxError)) throw error;
      this.report('rule-syntax', error.message, path, error.offset);
      return undefined;
    }
  }

  #check(node: Node, path: Path): void {
    if (node.type === 'entity') this.refer(node.id, path, undefined, node.offset);
    if (node.type !== 'query' && node.type !== 'action') return;
    const flaw = (message: string, { offset }: Expression): void =>
      this.report('bad-argument', `${node.name} ${message}`, path, offset);
    for (const argument of argumentsOf(node, 'property')) {
      // A computed name would let a game's state grow without bound, and hide from the solver what a rule touches.
      const name = textOf(argument);
      if (name === undefined) flaw("needs the property's name in quotes.", argument);
      else if (isReservedProperty(name))
        this.report('reserved-name', `The property name "${name}" is reserved.`, path, argument.offset);
      else if (signatureOf(node).changes === 'property') this.propertiesSet.add(name);
    }
    for (const argument of argumentsOf(node, 'timer'))
      if (!textOf(argument)?.trim()) flaw("needs the timer's name in quotes.", argument);
    for (const argument of argumentsOf(node, 'ending'))
      if (!ENDINGS.some((ending) => ending === textOf(argument))) flaw("needs 'won', 'lost' or 'ended'.", argument);
  }
}
