// Checks the references and the rule text in a definition, and collects every flaw rather than stopping at one.

import type { ProseDefinition, RuleDefinition, WorldDefinition } from './definition.ts';
import type { Flaw, FlawCode, Path } from './flaw.ts';
import { parseCondition, parseEffect, parseText } from './language/parser.ts';
import { RuleSyntaxError } from './language/scanner.ts';
import { argumentsOf, rollsDice, signatureOf } from './language/signatures.ts';
import { ENDINGS, type Expression, isVariants, type Node, type Statement, textOf, walk } from './language/syntax.ts';
import { hasBraces } from './language/template.ts';
import { plainLine, plainText, squeeze } from './text.ts';
import type { Passage, Template } from './world.ts';
import { type Id, isReservedId, isReservedProperty, type Rule } from './world.ts';

export class Linker {
  readonly flaws: Flaw[] = [];
  /** The properties that the rules read so far can set. */
  readonly propertiesSet = new Set<string>();
  readonly templates = new Map<Id, Map<string, Expression>>();
  hasVariants = false;
  readonly #definition: WorldDefinition;
  readonly #kinds = new Map<Id, 'room' | 'thing'>();
  /** The subject of `a.b += 1` is met twice, and a flaw in it is reported once. */
  readonly #reported = new Set<string>();

  constructor(definition: WorldDefinition) {
    const { rooms, things = {} } = definition;
    this.#definition = definition;
    for (const id of Object.keys(rooms)) this.#declare(id, 'room');
    for (const id of Object.keys(things)) this.#declare(id, 'thing');
  }

  report(code: FlawCode, message: string, path: Path, offset?: number): void {
    const key = JSON.stringify([path, offset, message]);
    if (!this.#reported.has(key)) this.flaws.push({ code, message, path, offset });
    this.#reported.add(key);
  }

  /** Checks that `id` names an entity, of the kind `wanted` if that is given. */
  refer(id: Id, path: Path, wanted?: 'room' | 'thing', offset?: number): void {
    const kind = this.#kinds.get(id);
    if (!kind) this.report('unknown-id', `No ${wanted ?? 'room or thing'} has the id "${id}".`, path, offset);
    else if (wanted && kind !== wanted)
      this.report('wrong-kind', `"${id}" is a ${kind}, not a ${wanted}.`, path, offset);
  }

  /** Checks that `id` is one of the world's roles or endings. */
  referTo(kind: 'role' | 'ending', id: string, path: Path, offset?: number): void {
    if (!Object.hasOwn(this.#definition[`${kind}s`] ?? {}, id))
      this.report('unknown-id', `No ${kind} has the id "${id}".`, path, offset);
  }

  condition(source: string | undefined, path: Path): Expression | undefined {
    const condition = this.#parse(parseCondition, source, path);
    if (condition) this.#checkRuleText([condition], path);
    return condition;
  }

  /** A condition that is tested whenever somebody looks, and so must roll no dice. `itself` is the query that it decides. */
  question(source: string | undefined, path: Path, itself?: 'DARK'): Expression | undefined {
    const condition = this.condition(source, path);
    if (condition) this.#checkOnlyAsks(condition, path, itself);
    return condition;
  }

  /** Prose, which is built afresh for each reader. */
  text(source: string, path: Path): Template {
    if (!hasBraces(source)) return plainText(source);
    const whole = this.#parse(parseText, source, path);
    if (!whole) return '';
    walk([whole], (node) => this.#check(node, path));
    this.#checkOnlyAsks(whole, path);
    return textOf(whole) ?? whole;
  }

  /** Like `text`, on one line. */
  line(source: string, path: Path): Template {
    return this.text(squeeze(plainLine(source)), path);
  }

  prose(prose: ProseDefinition = '', path: Path): Passage[] {
    if (typeof prose === 'string') return [{ text: this.text(prose, path), otherwise: '' }];
    return prose.map((part, index) => {
      if (typeof part === 'string') return { text: this.text(part, [...path, index]), otherwise: '' };
      return {
        condition: this.question(part.if, [...path, index, 'if']),
        text: this.text(part.text, [...path, index, 'text']),
        otherwise: this.text(part.else ?? '', [...path, index, 'else']),
      };
    });
  }

  /** The value of a property that is prose. Rules that read one with expressions in it get it as it is written. */
  proseProperty(id: Id, property: string, source: string, path: Path): string {
    const text = this.text(source, path);
    if (typeof text === 'string') return text;
    this.templates.set(id, (this.templates.get(id) ?? new Map()).set(property, text));
    return plainText(source);
  }

  rule(rule: RuleDefinition, index: number, path: Path, condition: Expression | undefined): Rule {
    if (rule.clue !== undefined) this.refer(rule.clue, [...path, 'clue'], 'thing');
    return {
      index,
      triggers: [rule.on].flat().map((trigger) => squeeze(plainLine(trigger))),
      at: rule.at,
      condition,
      effect: this.#effect(rule.do, [...path, 'do']),
      refusal: rule.else ? this.text(rule.else, [...path, 'else']) : undefined,
      isPrivate: rule.private || (rule.at !== undefined && this.#definition.things?.[rule.at]?.private),
      once: rule.once === true ? 'game' : rule.once || undefined,
      hint: rule.hint ? this.line(rule.hint, [...path, 'hint']) : undefined,
      clue: rule.clue,
    };
  }

  #effect(source: RuleDefinition['do'], path: Path): Statement[] {
    if (Array.isArray(source)) {
      return source.flatMap((entry, index) =>
        typeof entry === 'string'
          ? this.#effect(entry, [...path, index])
          : this.#saying(entry.say, [...path, index, 'say']),
      );
    }
    const statements = this.#parse(parseEffect, source, path) ?? [];
    this.#checkRuleText(statements, path);
    return statements;
  }

  #saying(source: string, path: Path): Statement {
    const text = this.text(source, path);
    const args: Expression[] = [typeof text === 'string' ? { type: 'literal', value: text, offset: 0 } : text];
    return { type: 'action', name: 'SAY', args, offset: 0 };
  }

  /** Which variant comes up must never decide anything, so variants may stand only in what is shown. */
  #checkRuleText(nodes: readonly Node[], path: Path): void {
    const shown = new Set<Node>();
    walk(nodes, (node) => {
      this.#check(node, path);
      if (node.type === 'action') walk(argumentsOf(node, 'text'), (inner) => isVariants(inner) && shown.add(inner));
      else if (isVariants(node) && !shown.has(node))
        this.report(
          'bad-argument',
          '{~...} can be used only in text that is shown at once, as by SAY.',
          path,
          node.offset,
        );
    });
  }

  #checkOnlyAsks(expression: Expression, path: Path, itself?: 'DARK'): void {
    walk([expression], (node) => {
      if (node.type !== 'query' || (!rollsDice(node) && node.name !== itself)) return;
      const why = rollsDice(node) ? 'it is tested whenever somebody looks' : 'this is what decides it';
      this.report('bad-argument', `${node.name} cannot be used here, as ${why}.`, path, node.offset);
    });
  }

  #checkComparedRole({ left, right }: Extract<Node, { type: 'binary' }>, path: Path): void {
    const [query, other] = left.type === 'query' ? [left, right] : [right, left];
    const role = query.type === 'query' && query.name === 'ROLE' ? textOf(other) : undefined;
    if (role !== undefined) this.referTo('role', role, path, other.offset);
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
    if (node.type === 'binary' && (node.operator === '=' || node.operator === '!='))
      this.#checkComparedRole(node, path);
    if (node.type !== 'query' && node.type !== 'action') return;
    this.hasVariants ||= isVariants(node);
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
    for (const argument of argumentsOf(node, 'finish')) {
      const id = textOf(argument);
      if (id === undefined) flaw("needs the ending's id in quotes.", argument);
      else this.referTo('ending', id, path, argument.offset);
    }
    for (const argument of argumentsOf(node, 'ending'))
      if (!ENDINGS.some((ending) => ending === textOf(argument))) flaw("needs 'won', 'lost' or 'ended'.", argument);
  }
}
