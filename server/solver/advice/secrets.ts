// Finds a world's secrets: what is rolled for each game or told to only some, where it can be learnt, and which rules
// it is the answer to. Hints lead to where a secret is told, and never spell it out to a player who has not learnt it.

import { readTrigger } from '../../engine/triggers.ts';
import { appendTo } from '../../world/collections.ts';
import { propertyOf, rollsDice, signatureOf } from '../../world/language/signatures.ts';
import type { Expression, Node, Statement } from '../../world/language/syntax.ts';
import { contains, isBinding, textOf, walk } from '../../world/language/syntax.ts';
import { fold, wordsOf } from '../../world/text.ts';
import type { Rule, World } from '../../world/world.ts';
import { staticsOf } from '../model/statics.ts';
import { literal } from '../model/terms.ts';
import type { Teller } from './tellers.ts';
import { tellersOf } from './tellers.ts';

export interface Secret {
  /** Each has only those of its conditions that say who may read it, or which secret it tells. */
  readonly tellers: readonly Teller[];
  /** The parts of a teller's text that give it away. With none, it is the whole text. */
  readonly partsOf: (teller: Teller) => Expression[];
  /** The indexes of the rules that a player must know it to set off. */
  readonly answers: ReadonlySet<number>;
}

const SHORTEST_PASSWORD = 4;

const secretsByWorld = new WeakMap<World, readonly Secret[]>();

export function secretsIn(world: World): readonly Secret[] {
  const known = secretsByWorld.get(world);
  if (known) return known;
  const { rules } = staticsOf(world);
  const typed = rules.filter((rule) => isTyped(world, rule));
  const rolls = rollsIn(rules);
  const mayBeUntold = world.fewestPlayers > 1 || world.roles.size > 0;
  const tellers = rolls.length > 0 || mayBeUntold ? tellersOf(world) : [];
  const secrets = [
    ...rolls.map((names) => rolledSecret(world, names, tellers, typed)),
    ...(mayBeUntold ? passwords(world, tellers, typed) : []),
  ].filter(({ tellers, answers }) => tellers.length > 0 && answers.size > 0);
  secretsByWorld.set(world, secrets);
  return secrets;
}

export const isTyped = (world: World, rule: Rule): boolean =>
  rule.triggers.every((on) => !['moment', 'clock'].includes(readTrigger(world, rule, on).type));

const isAmong = (node: Node, names: ReadonlySet<string>): boolean =>
  node.type === 'query' && names.has(propertyOf(node) ?? '');

const reads = (nodes: readonly Node[], names: ReadonlySet<string>): boolean =>
  contains(nodes, (node) => isAmong(node, names));

const isChange = (node: Node): boolean => signatureOf(node).changes !== undefined;

/** Whether a condition asks who the player is, and not what they hold or where they are. */
const asksWho = (node: Expression): boolean =>
  contains(
    [node],
    (inner) => inner.type === 'query' && ['ROLE', 'GET'].includes(inner.name) && isBinding(inner.args[0], 'ME'),
  ) && !contains([node], (inner) => isBinding(inner, 'X', 'Y', 'WORDS') || rollsDice(inner));

/** For each roll that is made once in a game, the names of the properties that are worked out from it. */
function rollsIn(rules: readonly Rule[]): Set<string>[] {
  const settings: { name: string; from: readonly Node[] }[] = [];
  const note = (statements: readonly Statement[], guards: readonly Node[]): void => {
    for (const each of statements) {
      if (each.type === 'if') note([...each.whenTrue, ...each.whenFalse], [...guards, each.condition]);
      else if (each.type === 'for') note(each.body, guards);
      else if (each.name === 'SET') settings.push({ name: propertyOf(each) ?? '', from: [...guards, ...each.args] });
    }
  };
  for (const { once, triggers, effect } of rules)
    if (triggers.some((on) => fold(on) === 'start') || (once && contains(effect, rollsDice))) note(effect, []);
  const rolled = new Set(settings.filter(({ from }) => contains(from, rollsDice)).map(({ name }) => name));
  return [...rolled].map((first) => {
    const names = new Set([first]);
    for (const { name, from } of settings) if (reads(from, names)) names.add(name);
    return names;
  });
}

/** The pieces that are joined to make a text, such as what stands in each pair of braces. */
function piecesOf(text: Expression): Expression[] {
  return text.type === 'binary' && text.operator === '+' ? [...piecesOf(text.left), text.right] : [text];
}

function rolledSecret(
  world: World,
  names: ReadonlySet<string>,
  all: readonly Teller[],
  typed: readonly Rule[],
): Secret {
  // What is compared with a secret, as the place of a lever is, gives it away by being set.
  const guesses = new Set<string>();
  walk(staticsOf(world).ruleText(), (node) => {
    if (node.type !== 'binary' || (node.operator !== '=' && node.operator !== '!=')) return;
    for (const [side, other] of [[node.left, node.right] as const, [node.right, node.left] as const])
      if (isAmong(side, names) && !isAmong(other, names)) guesses.add(propertyOf(other) ?? '');
  });
  guesses.delete('');
  const turnsOnIt = (node: Node): boolean =>
    node.type === 'if'
      ? reads([node.condition], names) && contains([node], isChange)
      : isChange(node) && guesses.has(propertyOf(node) ?? '');
  const answers = typed.filter(
    ({ condition, effect }) =>
      contains(effect, turnsOnIt) ||
      (condition !== undefined && reads([condition], names) && contains(effect, isChange)),
  );
  const partsOf = ({ text }: Teller): Expression[] =>
    typeof text === 'string' ? [] : piecesOf(text).filter((piece) => reads([piece], names));
  const others = all.filter(({ rule }) => !rule || !answers.includes(rule));
  const plain = others.filter(
    (teller) => (teller.verb || teller.role) && (partsOf(teller).length > 0 || reads(teller.conditions, names)),
  );
  const tellers = plain.length > 0 ? plain : others.filter((teller) => partsOf(teller).length > 0);
  // A text that only shows whether a guess was right does not tell the secret.
  const telling = tellers.filter(({ conditions }) => !reads(conditions, guesses));
  const bears = (condition: Expression): boolean => asksWho(condition) || reads([condition], names);
  return {
    tellers: telling.map((teller) => ({ ...teller, conditions: teller.conditions.filter(bears) })),
    partsOf,
    answers: new Set(answers.map(({ index }) => index)),
  };
}

/** The last word of each whole phrase of a rule, and of each text that it compares `WORDS` with. */
export function keyWordsOf(world: World, rule: Rule): string[] {
  const phrases = rule.triggers.flatMap((on) => {
    const trigger = readTrigger(world, rule, on);
    return trigger.type === 'phrase' && !trigger.open ? trigger.words : [];
  });
  walk(rule.condition ? [rule.condition] : [], (node) => {
    if (node.type !== 'binary' || node.operator !== '=' || node.right.type !== 'literal') return;
    if (isBinding(node.left, 'WORDS')) phrases.push(String(node.right.value));
  });
  return phrases.map((phrase) => wordsOf(phrase).split(' ').at(-1) ?? '');
}

/** The secrets that are the same in every game: words that a rule wants, and that only some players are shown. */
function passwords(world: World, tellers: readonly Teller[], typed: readonly Rule[]): Secret[] {
  const wanting = new Map<string, Rule[]>();
  for (const rule of typed) for (const word of keyWordsOf(world, rule)) appendTo(wanting, word, rule);
  for (const { labels } of world.entities.values())
    for (const word of labels.join(' ').split(' ')) wanting.delete(word);
  const telling = new Map<string, Teller[]>();
  for (const teller of tellers) {
    const { text } = teller;
    const words = new Set<string>();
    walk([typeof text === 'string' ? literal(text) : text], (node) => {
      for (const word of wordsOf(textOf(node) ?? '').split(' ')) words.add(word);
    });
    for (const word of words)
      if (wanting.get(word)?.every((rule) => rule !== teller.rule)) appendTo(telling, word, teller);
  }
  return [...telling].flatMap(([word, own]) => {
    const isPassword = /\d./.test(word) || word.length >= SHORTEST_PASSWORD;
    if (!isPassword || !own.every(({ isPrivate, conditions }) => isPrivate || conditions.some(asksWho))) return [];
    return {
      tellers: own.map((teller) => ({ ...teller, conditions: teller.conditions.filter(asksWho) })),
      partsOf: () => [literal(word)],
      answers: new Set(wanting.get(word)?.map(({ index }) => index)),
    };
  });
}
