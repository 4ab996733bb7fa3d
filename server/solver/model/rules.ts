// Turns a rule into operators: one for each trigger, and for each thing that it may be applied to.

import { spentRecord, timerRecord } from '../../engine/records.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { afterKey, readTrigger, type Trigger } from '../../engine/triggers.ts';
import { IN_REACH, type Slot, type Verb } from '../../engine/verb.ts';
import { examine } from '../../engine/verbs/examine.ts';
import { ask } from '../../engine/verbs/talk.ts';
import { signatureOf } from '../../world/language/signatures.ts';
import { contains, type Expression, isBinding } from '../../world/language/syntax.ts';
import { equatedWith, ME, pinnedTo } from '../../world/rule-usage.ts';
import { firstWord } from '../../world/text.ts';
import { GAME, type Id, type Rule, type Topic, type Value } from '../../world/world.ts';
import { impossibility, needOf } from './conditions.ts';
import { effectsOf } from './effects.ts';
import {
  ALWAYS,
  all,
  type Cue,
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
import type { Survey } from './survey.ts';
import { type Context, everyVariable, literal, mentions, type Term, termOf, UNKNOWN } from './terms.ts';
import { inScope, mayFill, nameable, openTopic, successOf, unspent, VERB_MODELS } from './verbs.ts';
import { topicWords, wordsAfter } from './words.ts';

/** Past this many pairs of objects, a rule becomes one operator about any things at all. */
const MOST_PAIRS = 4096;

interface Occasion {
  readonly cue: Cue;
  readonly access: Precondition;
  readonly condition?: Precondition;
  /** Whether firing may keep a command from doing something else. */
  readonly blocks?: boolean;
  readonly automatic?: Operator['automatic'];
}

export function* operatorsOfRule(survey: Survey, precedence: Precedence, rule: Rule): Generator<Operator> {
  const [usesX, usesY] = [mentions(rule, 'X'), mentions(rule, 'Y')];
  /** Operators that differ only in objects that the rule never mentions share their needs. */
  const readings = new Map<string, { test: Precondition; effects: Effect[] }>();
  const besideHere = equatedWith(rule, (side) => isBinding(side, 'HERE'));
  let isExplained = false;

  for (const on of rule.triggers) {
    const trigger = readTrigger(survey.world, rule, on);
    const isTick = trigger.type === 'clock';
    const here = isTick ? undefined : roomOfRule(survey, rule);
    if (here !== undefined && !survey.isRoom(here)) continue;
    const keeper = isTick || rule.once === 'game' ? GAME : ME;
    const standIn = isTick ? placeOfTick(survey, rule) : undefined;
    if (trigger.type === 'invalid') continue;
    const inRoom: Precondition = here === undefined ? ALWAYS : { type: 'in', room: here };
    // Where a rule does not care what is named, one before it may.
    const namesMatter = changesTheGame(rule) && precedence.isPrecededByFussier(rule, trigger.key);
    for (const occasion of occasionsOf(survey, rule, trigger, namesMatter)) {
      const { cue, automatic } = occasion;
      if (occasion.access === NEVER) continue;
      const context = { survey, x: usesX ? cue.x : '', y: usesY ? cue.y : '', here, standIn, isTick };
      const key = JSON.stringify([context.x, context.y, isTick]);
      const reading = readings.get(key) ?? {
        test: all([needOf(context, rule.condition), leadAtHome(context, rule)]),
        effects: effectsOf(context, rule.effect),
      };
      readings.set(key, reading);
      const own = all([occasion.condition ?? ALWAYS, unspent(rule, keeper), reading.test]);
      const isWanted = own !== NEVER && !isTick && changesSomething(reading.effects);
      const named = trigger.type === 'moment' || trigger.type === 'phrase' ? [] : [cue.x, cue.y];
      const condition = isWanted ? all([own, precedence.turnOf(rule, trigger.key, { ...cue, here }, named)]) : own;
      const access = all([inRoom, occasion.access]);
      const effects = reading.effects.map((effect) => (isTick ? befalling(survey, rule, effect) : { ...effect }));
      if (rule.once) effects.push(set(keeper, spentRecord(rule.index), 1));
      // An `else` keeps the verb from acting even though the rule itself cannot fire.
      if (condition === NEVER && !(occasion.blocks && rule.refusal && rule.once)) {
        if (rule.condition && reading.test === NEVER && !usesX && !usesY && !isExplained)
          yield { rule, cue, access: ALWAYS, condition: impossibility(context, rule.condition), effects };
        isExplained = true;
        continue;
      }
      if (occasion.blocks) effects.push(surely({ type: 'block' }));
      const isArbitrary = Boolean(cue.y) && !usesY && cue.y !== rule.at;
      const oddness = Number(on !== rule.triggers[0]) + 2 * Number(isArbitrary);
      const beside = cue.beside ?? lyingHere(survey, besideHere, cue);
      yield {
        rule,
        automatic,
        oddness,
        cue: { ...cue, here: here ?? cue.here, beside },
        access,
        condition,
        effects,
      };
    }
  }
}

/** Where a player must be to set a rule off, if that is always the same room. */
function roomOfRule(survey: Survey, rule: Rule): Id | undefined {
  if (survey.isRoom(rule.at)) return rule.at;
  return pinnedTo(rule, 'HERE') ?? (rule.at === undefined ? undefined : survey.homeOf(rule.at));
}

/** The relaxed game is everywhere at once, so it is steered to meet a condition where the rule's thing stands. */
function leadAtHome(context: Context, rule: Rule): Precondition {
  const isVague = context.here === undefined && !context.isTick && mentions(rule, 'HERE');
  const here = isVague && rule.at !== undefined ? context.survey.likelyHomeOf(rule.at) : undefined;
  const lead = here === undefined ? NEVER : needOf({ ...context, here }, rule.condition);
  return lead === NEVER ? ALWAYS : { type: 'ideally', lead };
}

function placeOfTick(survey: Survey, { at }: Rule): Term {
  if (at === undefined) return { type: 'constant', value: 0 };
  const room = survey.isRoom(at) ? at : survey.homeOf(at);
  return room === undefined ? UNKNOWN : { type: 'constant', value: room };
}

/** The clock moves and kills only those who are where its rule is. */
function befalling(survey: Survey, { at }: Rule, { write, guard }: Effect): Effect {
  const isPersonal = write.type === 'move' || (write.type === 'end' && write.ending !== 'won');
  return { write, guard: isPersonal && at && survey.isRoom(at) ? all([guard, { type: 'in', room: at }]) : guard };
}

const changesTheGame = ({ once, effect }: Rule): boolean =>
  once !== undefined || contains(effect, (node) => signatureOf(node).changes !== undefined);

function occasionsOf(survey: Survey, rule: Rule, trigger: Trigger, namesMatter: boolean): Occasion[] {
  const { verbs, verbsByFirstWord } = rulebookOf(survey.world);
  const thing = survey.isRoom(rule.at) ? undefined : rule.at;
  if (trigger.type === 'invalid' || trigger.key === 'start') return [];
  if (trigger.type === 'clock') {
    const property = timerRecord(trigger.timer ?? '');
    const access: Precondition = trigger.timer ? { type: 'property', entity: GAME, property, test: Boolean } : ALWAYS;
    const cue = { x: '', y: '', here: thing === undefined ? rule.at : undefined };
    const condition = thing === undefined ? ALWAYS : maybe([placeOf(thing)]);
    return [{ cue, access, condition, automatic: trigger.timer ? 'timer' : 'tick' }];
  }
  if (trigger.type === 'moment') {
    const condition = thing === undefined ? ALWAYS : all([{ type: 'near', thing }, maybe([placeOf(thing)])]);
    if (trigger.key === 'enter' || trigger.key === 'leave')
      return [{ cue: { x: '', y: '' }, access: ALWAYS, condition, automatic: 'walk' }];
    return [{ cue: turnCue(survey, rule), access: ALWAYS, condition, automatic: 'turn' }];
  }
  if (trigger.type === 'phrase') {
    const x = pinnedTo(rule, 'X');
    const xs =
      trigger.open && (namesMatter || mentions(rule, 'X')) ? (x === undefined ? ['', ...survey.things] : [x]) : [''];
    const condition = thing === undefined ? ALWAYS : nameable(survey, thing);
    const blocks = verbsByFirstWord.has(firstWord(trigger.words)[0]);
    const words = trigger.open ? wordsAfter(survey, firstWord(trigger.words)[0]) : undefined;
    return xs.map((x) => ({
      cue: { phrase: trigger, x, y: '', beside: thing, words },
      access: ALWAYS,
      condition,
      blocks,
    }));
  }
  const verb = verbs.find(({ name }) => name === (trigger.type === 'custom' ? trigger.key : trigger.verb));
  const occasions = verb ? verbOccasions(survey, rule, verb, trigger.type === 'after', namesMatter) : [];
  if (!verb?.topicAfter) return occasions;
  return occasions.map(({ cue, ...rest }) => ({ ...rest, cue: { ...cue, words: topicWords(survey, cue.x) } }));
}

/** Any command sets off a `before` or an `every turn`, but its condition may say which is worth trying. */
function turnCue(survey: Survey, rule: Rule): Cue {
  const name = literalFor(rule, 'VERB');
  const x = pinnedTo(rule, 'X');
  const { verbs } = rulebookOf(survey.world);
  const verb = verbs.find((each) => each.name === name || each.words[0] === name) ?? (x && !name ? examine : undefined);
  return { verb, x, y: pinnedTo(rule, 'Y') };
}

/** The value that a rule's condition insists on for `VERB` or `WAY`. */
export function literalFor(rule: Rule, binding: string): Value | undefined {
  return equatedWith(rule, (side) => isBinding(side, binding)).find((node) => node.type === 'literal')?.value;
}

export function* operatorsOfTopics(survey: Survey, x: Id, topics: readonly Topic[]): Generator<Operator> {
  const here = survey.homeOf(x);
  const access = all([nameable(survey, x), survey.isUp(x)]);
  for (const [index, topic] of topics.entries()) {
    const { rule, about } = topic;
    const effects = effectsOf({ survey, x, y: '', here }, rule.effect);
    if (rule.once) effects.push(set(rule.once === 'game' ? GAME : ME, spentRecord(rule.index), 1));
    // While it is open, it answers in place of later topics that have its words in theirs.
    const later = topics.slice(index + 1).flatMap((other) => other.about);
    if (later.some((words) => about.some((own) => ` ${words} `.includes(` ${own} `))))
      effects.push(surely({ type: 'block' }));
    const open = openTopic(survey, topic);
    const condition = open === NEVER && rule.condition ? impossibility({ survey }, rule.condition) : open;
    // Rules can tell apart the many ways to word one question.
    const words = { tries: about.map(literal), areAll: !wordsAfter(survey, undefined), areAlike: true };
    yield { rule, cue: { verb: ask, x, y: '', here, words }, access, condition, effects };
  }
}

function verbOccasions(survey: Survey, rule: Rule, verb: Verb, isAfter: boolean, namesMatter: boolean): Occasion[] {
  const blocks = !isAfter && hasConsequences(survey, verb);
  // The room of an "after go" is the one that was reached, so only walking there sets it off.
  const typed = isAfter && verb.takesWord === 'exit' ? undefined : verb;
  const pairs = pairsOf(survey, rule, verb, isAfter || namesMatter);
  if (!pairs) return [{ cue: { verb }, access: maybe(everyVariable(survey)), blocks }];
  return pairs.map(([x, y]) => {
    const success = isAfter ? successOf(survey, verb, x, y) : ALWAYS;
    const access = all([inScope(survey, verb.x, x), inScope(survey, verb.y, y), success]);
    return { cue: { verb: typed, x, y }, access, blocks };
  });
}

/** Whether the verb, left to itself, can change the game. */
function hasConsequences({ world }: Survey, verb: Verb): boolean {
  const isActive = verb.takesWord === 'exit' || verb === ask || VERB_MODELS[verb.name]?.effects !== undefined;
  return isActive || rulebookOf(world).rules.has(afterKey(verb.name));
}

function pairsOf(
  survey: Survey,
  rule: Rule,
  verb: Verb,
  orderMatters: boolean,
): [x: Id, y: Id | undefined][] | undefined {
  const thing = survey.isRoom(rule.at) ? undefined : rule.at;
  if (!verb.x) return thing === undefined ? [['', '']] : [];
  const [x, y] = [pinnedTo(rule, 'X'), pinnedTo(rule, 'Y')];
  const xs = x === undefined ? survey.things : [x];
  let ys: readonly (Id | undefined)[] = [''];
  if (verb.y && y !== undefined) ys = [y];
  else if (verb.y?.optional) ys = mentions(rule, 'Y') ? ['', ...survey.things] : [undefined];
  else if (verb.y) ys = survey.things;

  // Naming the thing first sets the rule off just as well as naming it second.
  const isEitherWay = verb.x === IN_REACH && ys[0] === undefined && !mentions(rule, 'X') && !orderMatters;
  // What the rule itself asks for is kept even if it cannot be held, as that is why the rule never fires.
  const mayName = (slot: Slot | undefined, binding: string, each: Id | undefined): boolean =>
    !each || each === thing || mayFill(survey, slot, each) || mentions(rule, binding);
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
function lyingHere(survey: Survey, besideHere: readonly Expression[], { x, y }: Cue): Id | undefined {
  const terms = besideHere.map((node) => termOf({ survey, x, y }, node));
  return terms.find((term) => term.type === 'place')?.thing;
}
