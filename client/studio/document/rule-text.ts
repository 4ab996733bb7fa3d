// Finds the places in a draft's rule text that name a room or a thing.

import type { WorldDefinition } from '../../../server/world/definition.ts';
import { printId, printString } from '../../../server/world/language/printer.ts';
import { RuleSyntaxError, replaceTokens } from '../../../server/world/language/scanner.ts';
import { argumentsOf, ENTITY_PARAMETERS, signatureOf } from '../../../server/world/language/signatures.ts';
import { conjuncts, type Expression, type Node, textOf, walk } from '../../../server/world/language/syntax.ts';
import { migrationFrom } from '../../../server/world/migration/migration.ts';
import { type Language, parseRuleText, type RuleText, ruleTextsOf } from '../../../server/world/rule-text.ts';

export interface ParsedText extends RuleText {
  readonly nodes: readonly Node[];
}

/** A condition's parts that `AND` joins, or an effect's statements. Nothing, if it does not parse. */
export function clausesIn(
  { rushlight }: WorldDefinition,
  language: Language,
  source: string,
  keepsBraces = true,
): Node[] | undefined {
  const nodes = parseRuleText(language, source, { ...migrationFrom(rushlight).dialect, keepsBraces });
  if (nodes instanceof RuleSyntaxError) return undefined;
  return nodes.flatMap((node): Node[] => (node.type === 'binary' ? conjuncts(node) : [node]));
}

export const parsedTextsOf = (world: WorldDefinition): ParsedText[] =>
  ruleTextsOf(world).map((text) => ({ ...text, nodes: clausesIn(world, text.language, text.source, false) ?? [] }));

/** The properties whose text is a room or a thing, as `home` is in `MOVE(GET(X, 'home'))`. */
export function entityProperties(texts: readonly ParsedText[]): Set<string> {
  const names = new Set(['key', 'follows']);
  for (const { nodes } of texts) {
    walk(nodes, (node) => {
      for (const used of usedAsEntities(node, names)) {
        const name = used.type === 'query' && used.name === 'GET' && textOf(used.args[1]);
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
    (side.type === 'query' && side.name === 'GET' && properties.has(textOf(side.args[1]) ?? ''));
  if (node.type === 'binary') {
    const sides = [node.left, node.right];
    return ['=', '!='].includes(node.operator) && sides.some(isEntity) ? sides : [];
  }
  if (node.type !== 'query' && node.type !== 'action') return [];
  const setsAnEntity = node.name === 'SET' && properties.has(textOf(node.args[1]) ?? '');
  return [...argumentsOf(node, ...ENTITY_PARAMETERS), ...(setsAnEntity ? argumentsOf(node, 'value') : [])];
}

export function mentionsOfId({ nodes }: ParsedText, id: string, properties: ReadonlySet<string>): Node[] {
  const found: Node[] = [];
  walk(nodes, (node) => {
    if (node.type === 'entity' && node.id === id) found.push(node);
    found.push(...usedAsEntities(node, properties).filter((used) => textOf(used) === id));
  });
  return found;
}

/** The text in `FIND(place, 'name')`, and in `NAME(thing) = 'name'`. */
export function mentionsOfName({ nodes }: ParsedText, isName: (text: string) => boolean): Node[] {
  const found: Node[] = [];
  walk(nodes, (node) => {
    if (node.type === 'query' && node.name === 'FIND') found.push(...node.args.slice(1));
    const sides = node.type === 'binary' && ['=', '!='].includes(node.operator) ? [node.left, node.right] : [];
    if (sides.some((side) => side.type === 'query' && side.name === 'NAME')) found.push(...sides);
  });
  return found.filter((node) => isName(textOf(node) ?? ''));
}

/** The text in `ROLE(player) = 'id'`, or in `FINISH('id')`. */
export function mentionsAmong({ nodes }: ParsedText, among: 'roles' | 'endings', id: string): Node[] {
  const found: Node[] = [];
  walk(nodes, (node) => {
    const sides = node.type === 'binary' && ['=', '!='].includes(node.operator) ? [node.left, node.right] : [];
    if (among === 'endings') found.push(...argumentsOf(node, 'finish'));
    else if (sides.some((side) => side.type === 'query' && side.name === 'ROLE')) found.push(...sides);
  });
  return found.filter((node) => textOf(node) === id);
}

/** Changes only those words, so the rest stays as its author spelt it. */
export function respell(source: string, mentions: readonly Node[], word: string): string {
  const spelt = ({ type }: Node): string => (type === 'entity' ? printId(word) : printString(word));
  return replaceTokens(source, new Map(mentions.map((node) => [node.offset, spelt(node)])));
}

/** The names of the game's own properties, which the forms call facts. */
export function factsIn(world: WorldDefinition): string[] {
  const facts = new Set<string>();
  const nodes = parsedTextsOf(world).flatMap((text) => text.nodes);
  walk(nodes, (node) => {
    const [holder, name] = 'args' in node && signatureOf(node).takes?.includes('property') ? node.args : [];
    if (holder?.type === 'binding' && holder.name === 'GAME') facts.add(textOf(name) ?? '');
  });
  return [...facts].filter(Boolean);
}
