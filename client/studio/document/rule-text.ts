// Finds the rule text in a world, and the places in it that name a room or a thing.

import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { parseCondition, parseEffect } from '../../../server/world/language/parser.ts';
import { printId, printString } from '../../../server/world/language/printer.ts';
import { RuleSyntaxError, scan } from '../../../server/world/language/scanner.ts';
import { argumentsOf, DIALECTS, signatureOf } from '../../../server/world/language/signatures.ts';
import { conjuncts, type Expression, type Node, walk } from '../../../server/world/language/syntax.ts';

export interface RuleText {
  readonly path: Path;
  readonly source: string;
  readonly nodes: readonly Node[];
}

export type Language = 'condition' | 'effect';

/** A condition's parts that `AND` joins, or an effect's statements. Nothing, if it does not parse. */
export function clausesIn({ rushlight }: WorldDefinition, language: Language, source: string): Node[] | undefined {
  try {
    if (language === 'effect') return parseEffect(source, DIALECTS[rushlight]);
    const condition = parseCondition(source, DIALECTS[rushlight]);
    return condition ? conjuncts(condition) : [];
  } catch (error) {
    if (error instanceof RuleSyntaxError) return undefined;
    throw error;
  }
}

/** Nothing, where there is no rule text. */
export function languageAt(path: Path): Language | undefined {
  const [key, holder] = [path.at(-1), path.at(-2)];
  // The keys of these are the author's own, so an exit may be called "if".
  if (path.length === 2 || (path.length === 4 && (holder === 'props' || holder === 'exits'))) return undefined;
  if (key === 'do') return 'effect';
  return key === 'if' || key === 'done' || key === 'dark' ? 'condition' : undefined;
}

export function ruleTextsOf(world: WorldDefinition): RuleText[] {
  const found: RuleText[] = [];
  function search(value: unknown, path: Path): void {
    const language = languageAt(path);
    if (typeof value === 'object' && value !== null) {
      for (const [name, member] of Object.entries(value))
        search(member, [...path, Array.isArray(value) ? +name : name]);
    } else if (typeof value === 'string' && language) {
      found.push({ path, source: value, nodes: clausesIn(world, language, value) ?? [] });
    }
  }
  search(world, []);
  return found;
}

export const textIn = (node: Node | undefined): string | undefined =>
  node?.type === 'literal' && typeof node.value === 'string' ? node.value : undefined;

/** The properties whose text is a room or a thing, as `home` is in `MOVE(GET(X, 'home'))`. */
export function entityProperties(texts: readonly RuleText[]): Set<string> {
  const names = new Set(['key', 'follows']);
  for (const { nodes } of texts) {
    walk(nodes, (node) => {
      for (const used of usedAsEntities(node, names)) {
        const name = used.type === 'query' && used.name === 'GET' && textIn(used.args[1]);
        if (name) names.add(name);
      }
    });
  }
  return names;
}

/** An entity is the same as the text of its id, so `HERE = 'yard'` names one too, where `SAY('yard')` does not. */
function usedAsEntities(node: Node, properties: ReadonlySet<string>): readonly Expression[] {
  const isEntity = (side: Expression): boolean =>
    side.type === 'entity' ||
    signatureOf(side).givesEntity ||
    (side.type === 'query' && side.name === 'GET' && properties.has(textIn(side.args[1]) ?? ''));
  if (node.type === 'binary') {
    const sides = [node.left, node.right];
    return ['=', '!='].includes(node.operator) && sides.some(isEntity) ? sides : [];
  }
  if (node.type !== 'query' && node.type !== 'action') return [];
  const setsAnEntity = node.name === 'SET' && properties.has(textIn(node.args[1]) ?? '');
  return [...argumentsOf(node, 'entity'), ...(setsAnEntity ? argumentsOf(node, 'value') : [])];
}

export function mentionsOfId({ nodes }: RuleText, id: string, properties: ReadonlySet<string>): Node[] {
  const found: Node[] = [];
  walk(nodes, (node) => {
    if (node.type === 'entity' && node.id === id) found.push(node);
    found.push(...usedAsEntities(node, properties).filter((used) => textIn(used) === id));
  });
  return found;
}

/** The text in `FIND(place, 'name')`, and in `NAME(thing) = 'name'`. */
export function mentionsOfName({ nodes }: RuleText, isName: (text: string) => boolean): Node[] {
  const found: Node[] = [];
  walk(nodes, (node) => {
    if (node.type === 'query' && node.name === 'FIND') found.push(...node.args.slice(1));
    const sides = node.type === 'binary' && ['=', '!='].includes(node.operator) ? [node.left, node.right] : [];
    if (sides.some((side) => side.type === 'query' && side.name === 'NAME')) found.push(...sides);
  });
  return found.filter((node) => isName(textIn(node) ?? ''));
}

/** Changes only those words, so the rest stays as its author spelt it. */
export function respell(source: string, mentions: readonly Node[], word: string): string {
  return mentions
    .toSorted((a, b) => b.offset - a.offset)
    .reduce((text, { type, offset }) => {
      const spelt = type === 'entity' ? printId(word) : printString(word);
      return text.slice(0, offset) + spelt + text.slice(scan(text, offset).end);
    }, source);
}

/** The names of the game's own properties, which the forms call facts. */
export function factsIn(world: WorldDefinition): string[] {
  const facts = new Set<string>();
  const nodes = ruleTextsOf(world).flatMap((text) => text.nodes);
  walk(nodes, (node) => {
    const [holder, name] = 'args' in node && signatureOf(node).takes?.includes('property') ? node.args : [];
    if (holder?.type === 'binding' && holder.name === 'GAME') facts.add(textIn(name) ?? '');
  });
  return [...facts].filter(Boolean);
}
