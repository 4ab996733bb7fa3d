// Turns a rule into operators: one for each trigger, and for each thing that it may be applied to.

import { spentRecord, timerRecord } from '../../engine/records.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { afterKey, readTrigger, type Trigger } from '../../engine/triggers.ts';
import { IN_REACH, type Slot, type Verb } from '../../engine/verb.ts';
import { examine } from '../../engine/verbs/examine.ts';
import { ask } from '../../engine/verbs/talk.ts';
import { rollsDice, signatureOf } from '../../world/language/signatures.ts';
import type { Node } from '../../world/language/syntax.ts';
import { contains, type Expression, isBinding } from '../../world/language/syntax.ts';
import { equatedWith, ME, pinnedTo } from '../../world/rule-usage.ts';
import { firstWord } from '../../world/text.ts';
import { GAME, type Id, type Rule, type Value } from '../../world/world.ts';
import { wordsActedOn } from './computed.ts';
import { impossibility, preconditionOf } from './conditions.ts';
import { effectsOf } from './effects.ts';
import { leadsOf } from './leads.ts';
import {
  ALWAYS,
  AS_A_LAST_RESORT,
  all,
  type CommandPattern,
  changesSomething,
  type Effect,
  maybe,
  NEVER,
  type Operator,
  type Precondition,
  placeOf,
  set,
  surely,
} from './operators.ts';
import type { Precedence } from './precedence.ts';
import type { Statics } from './statics.ts';
import { everyVariable, literal, mentions, type Term, termOf, UNKNOWN } from './terms.ts';
import { inScope, mayFill, nameable, successOf, unspent, VERB_MODELS } from './verbs.ts';
import { topicWords, wordsAfter } from './words.ts';

/** Past this many pairs of objects, a rule becomes one operator about any things at all. */
const MOST_PAIRS = 4096;

interface Grounding {
  readonly pattern: CommandPattern;
  readonly access: Precondition;
  readonly condition?: Precondition;
  /** Whether firing may keep a command from doing something else. */
  readonly blocks?: boolean;
  readonly automatic?: Operator['automatic'];
  /** `WORDS`, if it stands for just one thing that may be typed. */
  readonly words?: Value;
}

export function* operatorsOfRule(statics: Statics, precedence: Precedence, rule: Rule): Generator<Operator> {
  const [usesX, usesY] = [mentions(rule, 'X'), mentions(rule, 'Y')];
  /** Operators that differ only in objects that the rule never mentions share their preconditions and effects. */
  const compiledRules = new Map<string, { test: Precondition; effects: Effect[] }>();
  const besideHere = equatedWith(rule, (side) => isBinding(side, 'HERE'));
  const standingTest = standingTestOf(statics, rule);
  /** What it takes for the first of its whole phrases to have its turn. */
  let firstTurn: Precondition | undefined;
  let isExplained = false;

  for (const on of rule.triggers) {
    const trigger = readTrigger(statics.world, rule, on);
    const isTick = trigger.type === 'clock';
    const here = isTick ? undefined : roomOfRule(statics, rule);
    if (here !== undefined && !statics.isRoom(here)) continue;
    const keeper = isTick || rule.once === 'game' ? GAME : ME;
    const mayHaveMoved = precedence.mayFollowGoto(rule, trigger);
    const standIn = isTick ? placeOfTick(statics, rule) : undefined;
    if (trigger.type === 'invalid') continue;
    const inRoom: Precondition = here === undefined ? ALWAYS : { type: 'in', room: here };
    // Where a rule does not care what is named, one before it may.
    const namesMatter = changesTheGame(rule) && precedence.isPrecededByObjectTest(rule, trigger.key);
    for (const grounding of groundingsOf(statics, rule, trigger, namesMatter)) {
      const { pattern, automatic, words } = grounding;
      if (grounding.access === NEVER) continue;
      const scope = {
        x: usesX ? pattern.x : '',
        y: usesY ? pattern.y : '',
        here: mayHaveMoved && !isTick ? pinnedTo(rule, 'HERE') : here,
      };
      const context = { statics, ...scope, standIn, isTick, words };
      const key = JSON.stringify([scope, isTick, words]);
      const compiled = compiledRules.get(key) ?? {
        test: all([preconditionOf(context, rule.condition), leadsOf(context, rule)]),
        effects: effectsOf(context, rule.effect),
      };
      compiledRules.set(key, compiled);
      const own = all([grounding.condition ?? ALWAYS, unspent(rule, keeper), compiled.test]);
      const isWanted = own !== NEVER && !isTick && changesSomething(compiled.effects);
      const named = trigger.type === 'moment' || trigger.type === 'phrase' ? [] : [pattern.x, pattern.y];
      const inPass = { ...pattern, here: mayHaveMoved ? undefined : here };
      const turn = isWanted ? precedence.turnOf(rule, trigger.key, inPass, named) : ALWAYS;
      const condition = all([own, turn]);
      const access = all([inRoom, grounding.access]);
      const effects = compiled.effects.map((effect) => (isTick ? guardedByRoom(statics, rule, effect) : { ...effect }));
      if (rule.once) effects.push(set(keeper, spentRecord(rule.index), 1));
      // An `else` keeps the verb from acting even though the rule itself cannot fire.
      if (condition === NEVER && !(grounding.blocks && rule.refusal && rule.once)) {
        if (rule.condition && compiled.test === NEVER && !usesX && !usesY && words === undefined && !isExplained)
          yield { rule, pattern, access: ALWAYS, condition: impossibility(context, rule.condition), effects };
        isExplained ||= words === undefined;
        continue;
      }
      if (grounding.blocks) effects.push(surely({ type: 'block' }));
      const isArbitrary = Boolean(pattern.y) && !usesY && pattern.y !== rule.at;
      const penalty = Number(on !== rule.triggers[0]) + 2 * Number(isArbitrary);
      const beside = pattern.beside ?? lyingHere(statics, besideHere, pattern);
      const isPlainPhrase = pattern.phrase !== undefined && !pattern.phrase.open;
      const isRewording = isPlainPhrase && firstTurn !== undefined && isAsHard(turn, firstTurn);
      if (isPlainPhrase) firstTurn ??= turn;
      yield {
        rule,
        isRewording,
        automatic,
        penalty,
        pattern: { ...pattern, here: here ?? pattern.here, beside, onlyIf: pattern.phrase && standingTest },
        access,
        condition,
        effects,
      };
    }
  }
}

/** Whether one precondition has every part of another. */
function isAsHard(one: Precondition, other: Precondition): boolean {
  const partsOf = (whole: Precondition): readonly Precondition[] =>
    whole.type === 'all' && whole.least === undefined ? whole.parts : [whole];
  return one === other || partsOf(other).every((part) => partsOf(one).includes(part));
}

/** A rule's condition, if it is as true before a line is typed as it is once the rule's turn comes. */
function standingTestOf({ world }: Statics, { condition }: Rule): Expression | undefined {
  const isOfTheLine = (node: Node): boolean => rollsDice(node) || isBinding(node, 'X', 'Y', 'WORDS', 'VERB', 'WAY');
  if (rulebookOf(world).rules.has('before') || (condition && contains([condition], isOfTheLine))) return undefined;
  return condition ?? literal(1);
}

/** Where a player must be to set a rule off, if that is always the same room. */
function roomOfRule(statics: Statics, rule: Rule): Id | undefined {
  if (statics.isRoom(rule.at)) return rule.at;
  return pinnedTo(rule, 'HERE') ?? (rule.at === undefined ? undefined : statics.homeOf(rule.at));
}

function placeOfTick(statics: Statics, { at }: Rule): Term {
  if (at === undefined) return { type: 'constant', value: 0 };
  const room = statics.isRoom(at) ? at : statics.homeOf(at);
  return room === undefined ? UNKNOWN : { type: 'constant', value: room };
}

/** Guards an effect of the clock that moves or kills, as that befalls only those who are where its rule is. */
function guardedByRoom(statics: Statics, { at }: Rule, effect: Effect): Effect {
  const { write, guard, share } = effect;
  if (share) return { ...effect };
  const isPersonal = write.type === 'move' || (write.type === 'end' && write.ending !== 'won');
  return { write, guard: isPersonal && at && statics.isRoom(at) ? all([guard, { type: 'in', room: at }]) : guard };
}

const changesTheGame = ({ once, effect }: Rule): boolean =>
  once !== undefined || contains(effect, (node) => signatureOf(node).changes !== undefined);

function groundingsOf(statics: Statics, rule: Rule, trigger: Trigger, namesMatter: boolean): Grounding[] {
  const { verbs, verbsByFirstWord } = rulebookOf(statics.world);
  const thing = statics.isRoom(rule.at) ? undefined : rule.at;
  if (trigger.type === 'invalid' || trigger.key === 'start') return [];
  if (trigger.type === 'clock') {
    const property = timerRecord(trigger.timer ?? '');
    const access: Precondition = trigger.timer ? { type: 'property', entity: GAME, property, test: Boolean } : ALWAYS;
    const pattern = { x: '', y: '', here: thing === undefined ? rule.at : undefined };
    const condition = thing === undefined ? ALWAYS : maybe([placeOf(thing)]);
    return [{ pattern, access, condition, automatic: trigger.timer ? 'timer' : 'tick' }];
  }
  if (trigger.type === 'moment') {
    const condition = thing === undefined ? ALWAYS : all([{ type: 'near', thing }, maybe([placeOf(thing)])]);
    if (trigger.key === 'enter' || trigger.key === 'leave')
      return [{ pattern: { x: '', y: '' }, access: ALWAYS, condition, automatic: 'walk' }];
    return [{ pattern: turnPattern(statics, rule), access: ALWAYS, condition, automatic: 'turn' }];
  }
  if (trigger.type === 'phrase') {
    const x = pinnedTo(rule, 'X');
    const xs =
      trigger.open && (namesMatter || mentions(rule, 'X')) ? (x === undefined ? ['', ...statics.things] : [x]) : [''];
    const condition = thing === undefined ? ALWAYS : nameable(statics, thing);
    const blocks = verbsByFirstWord.has(firstWord(trigger.words)[0]);
    const words = trigger.open ? wordsAfter(statics, firstWord(trigger.words)[0]) : undefined;
    const pattern = { phrase: trigger, y: '', beside: thing };
    const spelt = (trigger.open ? wordsActedOn(statics, rule, words) : []).map((value) => ({
      pattern: { ...pattern, words: { tries: [literal(value)], areAll: true, isOnly: true } },
      access: ALWAYS,
      condition,
      blocks,
      words: value,
    }));
    const access = spelt.length > 0 ? AS_A_LAST_RESORT : ALWAYS;
    return [...spelt, ...xs.map((x) => ({ pattern: { ...pattern, x, words }, access, condition, blocks }))];
  }
  const verb = verbs.find(({ name }) => name === (trigger.type === 'custom' ? trigger.key : trigger.verb));
  const groundings = verb ? verbGroundings(statics, rule, verb, trigger.type === 'after', namesMatter) : [];
  if (!verb?.topicAfter) return groundings;
  return groundings.map(({ pattern, ...rest }) => ({
    ...rest,
    pattern: { ...pattern, words: topicWords(statics, pattern.x) },
  }));
}

/** Any command sets off a `before` or an `every turn`, but its condition may say which is worth trying. */
function turnPattern(statics: Statics, rule: Rule): CommandPattern {
  const name = literalFor(rule, 'VERB');
  const x = pinnedTo(rule, 'X');
  const { verbs } = rulebookOf(statics.world);
  const verb = verbs.find((each) => each.name === name || each.words[0] === name) ?? (x && !name ? examine : undefined);
  return { verb, x, y: pinnedTo(rule, 'Y') };
}

/** The value that a rule's condition insists on for `VERB` or `WAY`. */
export function literalFor(rule: Rule, binding: string): Value | undefined {
  return equatedWith(rule, (side) => isBinding(side, binding)).find((node) => node.type === 'literal')?.value;
}

function verbGroundings(statics: Statics, rule: Rule, verb: Verb, isAfter: boolean, namesMatter: boolean): Grounding[] {
  const blocks = !isAfter && hasConsequences(statics, verb);
  // The room of an "after go" is the one that was reached, so only walking there sets it off.
  const typed = isAfter && verb.takesWord === 'exit' ? undefined : verb;
  const pairs = pairsOf(statics, rule, verb, isAfter || namesMatter);
  if (!pairs) return [{ pattern: { verb }, access: maybe(everyVariable(statics)), blocks }];
  return pairs.map(([x, y]) => {
    const success = isAfter ? successOf(statics, verb, x, y) : ALWAYS;
    const access = all([inScope(statics, verb.x, x), inScope(statics, verb.y, y), success]);
    return { pattern: { verb: typed, x, y }, access, blocks };
  });
}

/** Whether the verb, left to itself, can change the game. */
function hasConsequences({ world }: Statics, verb: Verb): boolean {
  const isActive = verb.takesWord === 'exit' || verb === ask || VERB_MODELS[verb.name]?.effects !== undefined;
  return isActive || rulebookOf(world).rules.has(afterKey(verb.name));
}

function pairsOf(
  statics: Statics,
  rule: Rule,
  verb: Verb,
  orderMatters: boolean,
): [x: Id, y: Id | undefined][] | undefined {
  const thing = statics.isRoom(rule.at) ? undefined : rule.at;
  if (!verb.x) return thing === undefined ? [['', '']] : [];
  const [x, y] = [pinnedTo(rule, 'X'), pinnedTo(rule, 'Y')];
  const xs = x === undefined ? statics.things : [x];
  let ys: readonly (Id | undefined)[] = [''];
  if (verb.y && y !== undefined) ys = [y];
  else if (verb.y?.optional) ys = mentions(rule, 'Y') ? ['', ...statics.things] : [undefined];
  else if (verb.y) ys = statics.things;

  // Naming the thing first sets the rule off just as well as naming it second.
  const isEitherWay = verb.x === IN_REACH && ys[0] === undefined && !mentions(rule, 'X') && !orderMatters;
  // What the rule itself asks for is kept even if it cannot be held, as that is why the rule never fires.
  const mayName = (slot: Slot | undefined, binding: string, each: Id | undefined): boolean =>
    !each || each === thing || mayFill(statics, slot, each) || mentions(rule, binding);
  const product = (firsts: readonly Id[], seconds: typeof ys): [Id, Id | undefined][] =>
    firsts
      .filter((first) => mayName(verb.x, 'X', first))
      .flatMap((first) => seconds.map((second): [Id, Id | undefined] => [first, second]))
      .filter(([, second]) => mayName(verb.y, 'Y', second));
  if (thing === undefined) return ys.length > 1 && xs.length * ys.length > MOST_PAIRS ? undefined : product(xs, ys);
  return [
    ...((x ?? thing) === thing ? product([thing], ys) : []),
    ...(verb.y && !isEitherWay && (y ?? thing) === thing ? product(xs, [thing]) : []),
  ];
}

/** A thing that the condition wants lying in the room. */
function lyingHere(statics: Statics, besideHere: readonly Expression[], { x, y }: CommandPattern): Id | undefined {
  const terms = besideHere.map((node) => termOf({ statics, x, y }, node));
  return terms.find((term) => term.type === 'place')?.thing;
}
