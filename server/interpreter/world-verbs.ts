// The verbs and phrases that a world's rules listen for. Where and when each rule applies is left out, so that a list
// of them says what can be tried and never what will work.

import { rulebookOf } from '../engine/rulebook.ts';
import { isAtAThing, readTrigger } from '../engine/triggers.ts';
import type { Verb } from '../engine/verb.ts';
import { VERBS } from '../engine/verbs/index.ts';
import { signatureOf } from '../world/language/signatures.ts';
import type { Node } from '../world/language/syntax.ts';
import { contains } from '../world/language/syntax.ts';
import type { Id, Kind, Rule, World } from '../world/world.ts';

/** People and objects take different verbs, and no finer sorting is needed to play. */
export type Sort = 'person' | 'object';

export interface WorldVerbs {
  /** The built-in verbs that rules answer and the world's own, with the sorts of thing that each is tried on. */
  readonly verbs: ReadonlyMap<Verb, ReadonlySet<Sort>>;
  /** The open phrases that take the name of a thing, such as "trade". */
  readonly takingThings: ReadonlySet<string>;
  /** In a world with a `wordLength`, where a phrase's noun is spelt out, an open phrase is a verb that needs none. */
  readonly standingAlone: ReadonlySet<string>;
  /** Each rule's phrases. They are spellings of one act, so only one of them need be offered. */
  readonly spellings: readonly (readonly Spelling[])[];
}

export interface Spelling {
  readonly words: string;
  /** Whether a player must add words of their own, such as a code. */
  readonly needsWords: boolean;
}

/** A rule on any other built-in verb that changes nothing only rewords its refusal. */
const WORTH_TRYING_FOR_ITS_TEXT: ReadonlySet<string> = new Set(['read', 'talk', 'use', 'order']);

const known = new WeakMap<World, WorldVerbs>();

export const sortOf = (kind: Kind | undefined): Sort => (kind === 'character' ? 'person' : 'object');

export function worldVerbsOf(world: World): WorldVerbs {
  const found = known.get(world) ?? survey(world);
  known.set(world, found);
  return found;
}

function survey(world: World): WorldVerbs {
  const byName = new Map(rulebookOf(world).verbs.map((verb) => [verb.name, verb]));
  const verbs = new Map<Verb, Set<Sort>>();
  const takingThings = new Set<string>();
  const standingAlone = new Set<string>();
  const spellings = new Map<string, Spelling[]>();
  for (const rule of world.rules) {
    const triggers = rule.triggers.map((on) => readTrigger(world, rule, on));
    const nodes = rule.condition ? [rule.condition, ...rule.effect] : rule.effect;
    const uses = (name: string): boolean => contains(nodes, (node) => node.type === 'binding' && node.name === name);
    const ruleVerbs = triggers.flatMap((trigger) =>
      trigger.type === 'verb' || trigger.type === 'custom' ? (byName.get(trigger.key) ?? []) : [],
    );

    for (const verb of withoutRespellings(ruleVerbs)) {
      if (VERBS.includes(verb) && !WORTH_TRYING_FOR_ITS_TEXT.has(verb.name) && !changesSomething(rule)) continue;
      const sorts = verbs.get(verb) ?? new Set();
      verbs.set(verb, sorts);
      for (const sort of sortsNamedBy(world, rule, nodes)) sorts.add(sort);
      if (verb.y || (!isAtAThing(world, rule) && changesSomething(rule))) sorts.add('object');
    }

    const phrases = triggers.filter((trigger) => trigger.type === 'phrase');
    const open = phrases.find((phrase) => phrase.open);
    const namesAThing = (node: Node): boolean => node.type === 'literal' && world.thingByName.has(`${node.value}`);
    const takesThing = uses('WORDS')
      ? uses('X') || contains(nodes, namesAThing)
      : uses('X') || !open?.words.includes(' ');
    if (open && world.wordLength !== undefined && !uses('X')) {
      if (changesSomething(rule)) standingAlone.add(open.words);
    } else if (open && takesThing) takingThings.add(open.words);
    const own = phrases.map(({ words, open }) => ({ words, needsWords: open && uses('WORDS') }));
    if (own.length > 0) spellings.set(JSON.stringify(own), own);
  }
  // A verb whose rules name nothing is for anything.
  for (const sorts of verbs.values()) if (sorts.size === 0) sorts.add('person').add('object');
  return { verbs, takingThings, standingAlone, spellings: [...spellings.values()] };
}

/** A rule that is at no thing may still pick a character out in its condition. */
function sortsNamedBy(world: World, rule: Rule, nodes: readonly Node[]): Sort[] {
  const kindOf = (id: Id = ''): Kind | undefined => world.entities.get(id)?.kind;
  if (isAtAThing(world, rule)) return [sortOf(kindOf(rule.at))];
  const namesCharacter = (node: Node): boolean => node.type === 'entity' && kindOf(node.id) === 'character';
  return changesSomething(rule) && contains(nodes, namesCharacter) ? ['person'] : [];
}

/** Of a rule's verbs, the built-in ones, and the first of the world's own with each number of things. */
function withoutRespellings(verbs: readonly Verb[]): Verb[] {
  const own = verbs.filter((verb) => !VERBS.includes(verb));
  const firsts = [own.find(({ y }) => !y), own.find(({ y }) => y)];
  return verbs.filter((verb) => !own.includes(verb) || firsts.includes(verb));
}

function changesSomething({ effect }: Rule): boolean {
  return contains(effect, (node) => signatureOf(node).changes !== undefined);
}
