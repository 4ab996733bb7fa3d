// A world's vocabulary and its index of rules, worked out once for each world.
import { appendTo } from '../world/collections.ts';
import { firstWord } from '../world/text.ts';
import type { Rule, World } from '../world/world.ts';
import { RuleIndex } from './rule-index.ts';
import { isAtAThing, readTrigger, type Trigger } from './triggers.ts';
import { IN_REACH, type Verb } from './verb.ts';
import { VERBS } from './verbs/index.ts';

export type Phrase = Extract<Trigger, { type: 'phrase' }>;

export interface Rulebook {
  readonly rules: RuleIndex;
  /** The rules for `tick` and for each timer, which apply wherever they are `at`. */
  readonly clockRules: ReadonlyMap<string, readonly Rule[]>;
  /** The built-in verbs, then the world's own. */
  readonly verbs: readonly Verb[];
  /** Each verb under the first word of each of its spellings, with the longest spellings first. */
  readonly verbsByFirstWord: ReadonlyMap<string, readonly { readonly verb: Verb; readonly words: string }[]>;
  /** Phrases that must be the whole line, by their words. */
  readonly wholePhrases: ReadonlyMap<string, Phrase>;
  /** The words of the whole phrases that could be mistaken for a chain of commands. */
  readonly punctuatedPhrases: readonly string[];
  /** Phrases that may go on, by their first word. */
  readonly openPhrases: ReadonlyMap<string, readonly Phrase[]>;
}

const rulebooks = new WeakMap<World, Rulebook>();

export function rulebookOf(world: World): Rulebook {
  const known = rulebooks.get(world);
  if (known) return known;
  for (const writing = writingRulebook(world); ; ) {
    const step = writing.next();
    if (step.done) return step.value;
  }
}

/** The verbs that are worth telling a player about in this world. */
export function offeredVerbs(world: World): Verb[] {
  return rulebookOf(world).verbs.filter((verb) => isOffered(world, verb));
}

export function isOffered(world: World, verb: Verb): boolean {
  return !verb.offered || verb.offered(world) || rulebookOf(world).rules.has(verb.name);
}

/** Builds a rulebook, yielding at each trigger so that a server can prepare a large world without holding up play. */
export function* writingRulebook(world: World): Generator<void, Rulebook> {
  const rules = new RuleIndex();
  const clockRules = new Map<string, Rule[]>();
  const ownVerbs: Verb[] = [];
  const wholePhrases = new Map<string, Phrase>();
  const openPhrases = new Map<string, Phrase[]>();
  for (const rule of world.rules) {
    for (const on of rule.triggers) {
      yield;
      const trigger = readTrigger(world, rule, on);
      if (trigger.type === 'clock') appendTo(clockRules, trigger.key, rule);
      if (trigger.type === 'invalid' || trigger.type === 'clock') continue;
      const isNew = !rules.has(trigger.key);
      rules.add(trigger.key, rule, isAtAThing(world, rule));
      if (isNew && trigger.type === 'custom') ownVerbs.push(ownVerb(trigger));
      if (isNew && trigger.type === 'phrase') {
        if (trigger.open) appendTo(openPhrases, firstWord(trigger.words)[0], trigger);
        else wholePhrases.set(trigger.words, trigger);
      }
    }
  }
  // Of verbs that are spelt the same, the world's own is tried first, and `ask X about` before a plain `ask X`.
  const existing = VERBS.filter(({ name, existsIn }) => !existsIn || existsIn(world) || rules.has(name));
  const builtIn = existing.toSorted((a, b) => Number(!a.topicAfter) - Number(!b.topicAfter));
  const verbsByFirstWord = indexByFirstWord([...ownVerbs, ...builtIn]);
  const punctuatedPhrases = [...wholePhrases.keys()].filter((words) => /[,.]|\bthen\b/.test(words));
  const rulebook = {
    rules,
    clockRules,
    verbs: [...existing, ...ownVerbs],
    verbsByFirstWord,
    wholePhrases,
    punctuatedPhrases,
    openPhrases,
  };
  rulebooks.set(world, rulebook);
  return rulebook;
}

function ownVerb({ key, words, preposition }: Extract<Trigger, { type: 'custom' }>): Verb {
  return {
    name: key,
    words: [words],
    help: `${key.replace(/\b[XY]\b/g, 'THING')}: one of this world's own verbs.`,
    x: IN_REACH,
    y: preposition === undefined ? undefined : { ...IN_REACH, prepositions: [preposition] },
  };
}

function indexByFirstWord(verbs: readonly Verb[]): Rulebook['verbsByFirstWord'] {
  const index = new Map<string, { verb: Verb; words: string }[]>();
  for (const verb of verbs) for (const words of verb.words) appendTo(index, firstWord(words)[0], { verb, words });
  for (const spellings of index.values()) spellings.sort((a, b) => b.words.length - a.words.length);
  return index;
}
