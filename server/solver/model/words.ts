// Finds what is worth typing after an open phrase, or as a topic: the values with which rules compare `WORDS`.

import { readTrigger } from '../../engine/triggers.ts';
import { argumentsOf } from '../../world/language/signatures.ts';
import { type Expression, type Node, textOf, walk } from '../../world/language/syntax.ts';
import { firstWord } from '../../world/text.ts';
import type { Id, Rule } from '../../world/world.ts';
import type { Words } from './operators.ts';
import type { Statics } from './statics.ts';
import { literal, mentions, termOf } from './terms.ts';

const ORDERINGS: ReadonlySet<string> = new Set(['<', '<=', '>', '>=']);

const isWords = (node: Node | undefined): boolean => node?.type === 'binding' && node.name === 'WORDS';

const known = new WeakMap<Statics, Map<string | undefined, Words | undefined>>();

/**
 * The words worth trying after phrases that start with `word` or, without one, as a topic. Nothing, if no rule heeds
 * them.
 */
export function wordsAfter(statics: Statics, word: string | undefined): Words | undefined {
  const byWord = known.get(statics) ?? new Map<string | undefined, Words | undefined>();
  known.set(statics, byWord);
  if (!byWord.has(word)) {
    const rules = statics.rules.filter((rule) => mayHear(statics, rule, word) && mentions(rule, 'WORDS'));
    const words = wordsOf(statics, rules);
    byWord.set(word, words.tries.length > 0 || !words.areAll ? words : undefined);
  }
  return byWord.get(word);
}

/** The words worth trying for a rule on `ask`, which may hear any of a character's topics, or something else. */
export function topicWords(statics: Statics, character: Id | undefined): Words {
  const { topics } = statics.world;
  const own = character === undefined ? [...topics.values()].flat() : (topics.get(character) ?? []);
  const heeded = wordsAfter(statics, undefined);
  const tries = [...own.flatMap(({ about }) => about.map(literal)), ...(heeded?.tries ?? []), literal(FILLER)];
  return { tries, areAll: !heeded || (heeded.areAll && own.length === 0) };
}

/** A word for a line that needs one but should name nothing. */
export const FILLER = 'onward';

/** Any rule may be set off by what a line leads to, unless it is only on other phrases. */
function mayHear({ world }: Statics, rule: Rule, word: string | undefined): boolean {
  const triggers = rule.triggers.map((on) => readTrigger(world, rule, on));
  const isOther = (words: string): boolean => firstWord(words)[0] !== word;
  return triggers.length === 0 || triggers.some((trigger) => trigger.type !== 'phrase' || !isOther(trigger.words));
}

function wordsOf(statics: Statics, rules: readonly Rule[]): Words {
  const tries: Expression[] = [];
  const understood = new Set<Node>();
  let areAll = true;
  const note = (node: Node): void => {
    walk(argumentsOf(node, 'text'), (inner) => understood.add(inner));
    if (understood.has(node)) return;
    if (isWords(node)) areAll = false;
    // What is stored, as by one wheel of a lock, is compared later.
    if (node.type === 'action' && node.name === 'SET' && isWords(node.args[2]))
      tries.push(...valuesFor(statics.ruleText(), (side) => isProperty(side, textOf(node.args[1]))));
    const [own, other] = sidesOf(node, isWords) ?? [];
    if (!own || !other) return;
    understood.add(own);
    tries.push(...valuesFor([node], isWords));
    if (termOf({ statics }, other).type !== 'constant') areAll = false;
  };
  for (const { condition, effect } of rules) walk(condition ? [condition, ...effect] : effect, note);
  return { tries, areAll };
}

const isProperty = (node: Expression, name: string | undefined): boolean =>
  node.type === 'query' && node.name === 'GET' && textOf(node.args[1]) === name;

/** The two sides of a comparison, with the one that passes the test first. */
function sidesOf(node: Node, test: (side: Expression) => boolean): [Expression, Expression] | undefined {
  if (node.type !== 'binary' || !(node.operator === '=' || node.operator === '!=' || ORDERINGS.has(node.operator)))
    return undefined;
  return test(node.left) ? [node.left, node.right] : test(node.right) ? [node.right, node.left] : undefined;
}

/** What something is compared with and, where it is put in order, the numbers on either side. */
function valuesFor(nodes: readonly Node[], isSubject: (side: Expression) => boolean): Expression[] {
  const values: Expression[] = [];
  walk(nodes, (node) => {
    const [, other] = sidesOf(node, isSubject) ?? [];
    if (!other || node.type !== 'binary') return;
    values.push(other);
    for (const operator of ORDERINGS.has(node.operator) ? (['+', '-'] as const) : [])
      values.push({ ...node, operator, left: other, right: literal(1) });
  });
  return values;
}
