// Turns a rule into deeds: one for each trigger, and for each thing that it may be applied to.
import { spentRecord } from '../../engine/records.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { afterKey, readTrigger, type Trigger } from '../../engine/triggers.ts';
import { IN_REACH, type Verb } from '../../engine/verb.ts';
import { conjuncts, contains, type Expression } from '../../world/language/syntax.ts';
import { firstWord } from '../../world/text.ts';
import { GAME, type Id, type Rule } from '../../world/world.ts';
import { impossibility, needOf } from './conditions.ts';
import {
  ALWAYS,
  all,
  type Cue,
  type Deed,
  type Effect,
  ME,
  maybe,
  NEVER,
  type Need,
  placeOf,
  surely,
} from './deeds.ts';
import { effectsOf } from './effects.ts';
import type { Survey } from './survey.ts';
import { termOf } from './terms.ts';
import { inScope, successOf, VERB_MODELS } from './verbs.ts';

/** Past this many pairs of objects, a rule becomes one deed about any things at all. */
const MOST_PAIRS = 4096;

interface Occasion {
  readonly cue: Cue;
  readonly access: Need;
  readonly condition?: Need;
  /** Whether firing may keep a command from doing something else. */
  readonly blocks?: boolean;
}

export function* deedsOfRule(survey: Survey, rule: Rule): Generator<Deed> {
  const here = survey.isRoom(rule.at) ? rule.at : pinned(rule, 'HERE');
  if (here !== undefined && !survey.isRoom(here)) return;
  const spent = { entity: rule.once === 'game' ? GAME : ME, property: spentRecord(rule.index) };
  const unspent: Need = rule.once ? { type: 'property', ...spent, test: (value) => !value } : ALWAYS;

  const [usesX, usesY] = [mentions(rule, 'X'), mentions(rule, 'Y')];
  /** Deeds that differ only in objects that the rule never mentions share their needs. */
  const readings = new Map<string, { test: Need; effects: Effect[] }>();
  let isExplained = false;

  for (const on of rule.triggers) {
    for (const occasion of occasionsOf(survey, rule, readTrigger(survey.world, rule, on))) {
      if (occasion.access === NEVER) continue;
      const context = { survey, x: usesX ? occasion.cue.x : '', y: usesY ? occasion.cue.y : '', here };
      const key = JSON.stringify([context.x, context.y]);
      const reading = readings.get(key) ?? {
        test: needOf(context, rule.condition),
        effects: effectsOf(context, rule.effect),
      };
      readings.set(key, reading);
      const condition = all([occasion.condition ?? ALWAYS, unspent, reading.test]);
      const access = all([here === undefined ? ALWAYS : { type: 'in', room: here }, occasion.access]);
      const effects = reading.effects.map((effect) => ({ ...effect }));
      if (rule.once) effects.push(surely({ type: 'set', ...spent, value: 1 }));
      // An `else` keeps the verb from acting even though the rule itself cannot fire.
      if (condition === NEVER && !(occasion.blocks && rule.refusal && rule.once)) {
        if (rule.condition && reading.test === NEVER && !usesX && !usesY && !isExplained)
          yield { rule, cue: occasion.cue, access: ALWAYS, condition: impossibility(context, rule.condition), effects };
        isExplained = true;
        continue;
      }
      if (occasion.blocks) effects.push(surely({ type: 'block' }));
      const beside = occasion.cue.beside ?? lyingHere(survey, rule, occasion.cue);
      yield { rule, cue: { ...occasion.cue, here, beside }, access, condition, effects };
    }
  }
}

function occasionsOf(survey: Survey, rule: Rule, trigger: Trigger): Occasion[] {
  const { verbs, verbsByFirstWord } = rulebookOf(survey.world);
  const thing = survey.isRoom(rule.at) ? undefined : rule.at;
  const isNear: Need = thing === undefined ? ALWAYS : { type: 'near', thing };
  if (trigger.type === 'invalid' || trigger.type === 'clock' || trigger.key === 'start') return [];
  if (trigger.type === 'moment') {
    const condition = thing === undefined ? ALWAYS : all([isNear, maybe([placeOf(thing)])]);
    return [{ cue: { x: '', y: '' }, access: ALWAYS, condition }];
  }
  if (trigger.type === 'phrase') {
    const x = pinned(rule, 'X');
    const xs = trigger.open && mentions(rule, 'X') ? (x === undefined ? ['', ...survey.things] : [x]) : [''];
    const condition = thing === undefined ? ALWAYS : all([isNear, survey.lacks(thing, 'hidden')]);
    const blocks = verbsByFirstWord.has(firstWord(trigger.words)[0]);
    return xs.map((x) => ({ cue: { phrase: trigger, x, y: '', beside: thing }, access: ALWAYS, condition, blocks }));
  }
  const verb = verbs.find(({ name }) => name === (trigger.type === 'custom' ? trigger.key : trigger.verb));
  return verb ? verbOccasions(survey, rule, verb, trigger.type === 'after') : [];
}

function verbOccasions(survey: Survey, rule: Rule, verb: Verb, isAfter: boolean): Occasion[] {
  const blocks = !isAfter && hasConsequences(survey, verb);
  // The room of an "after go" is the one that was reached, so only walking there sets it off.
  const typed = isAfter && verb.takesWord === 'exit' ? undefined : verb;
  const pairs = pairsOf(survey, rule, verb, isAfter);
  if (!pairs) {
    const properties = [...survey.world.propertyNames, 'portable', 'worn', 'lit', 'unconscious'];
    const reads = [placeOf(undefined), ...properties.map((property) => ({ entity: undefined, property }))];
    return [{ cue: { verb }, access: maybe(reads), blocks }];
  }
  return pairs.map(([x, y]) => {
    const success = isAfter ? successOf(survey, verb, x, y) : ALWAYS;
    const access = all([inScope(survey, verb.x, x), inScope(survey, verb.y, y), success]);
    return { cue: { verb: typed, x, y }, access, blocks };
  });
}

/** Whether the verb, left to itself, can change the game. */
function hasConsequences({ world }: Survey, verb: Verb): boolean {
  const isActive = verb.takesWord === 'exit' || VERB_MODELS[verb.name]?.effects !== undefined;
  return isActive || rulebookOf(world).rules.has(afterKey(verb.name));
}

function pairsOf(survey: Survey, rule: Rule, verb: Verb, isAfter: boolean): [x: Id, y: Id | undefined][] | undefined {
  const thing = survey.isRoom(rule.at) ? undefined : rule.at;
  if (!verb.x) return thing === undefined ? [['', '']] : [];
  const [x, y] = [pinned(rule, 'X'), pinned(rule, 'Y')];
  const xs = x === undefined ? survey.things : [x];
  let ys: readonly (Id | undefined)[] = [''];
  if (verb.y && y !== undefined) ys = [y];
  else if (verb.y?.optional) ys = mentions(rule, 'Y') ? ['', ...survey.things] : [undefined];
  else if (verb.y) ys = survey.things;

  // Naming the thing first sets the rule off just as well as naming it second.
  const isEitherWay = verb.x === IN_REACH && ys[0] === undefined && !mentions(rule, 'X') && !isAfter;
  const product = (firsts: readonly Id[], seconds: typeof ys): [Id, Id | undefined][] =>
    firsts.flatMap((first) => seconds.map((second): [Id, Id | undefined] => [first, second]));
  if (thing === undefined) return ys.length > 1 && xs.length * ys.length > MOST_PAIRS ? undefined : product(xs, ys);
  return [
    ...((x ?? thing) === thing ? product([thing], ys) : []),
    ...(verb.y && !isEitherWay && (y ?? thing) === thing ? product(xs, [thing]) : []),
  ];
}

/** The other sides of the equations `side = ...` that a rule's condition insists on. */
function equatedWith(rule: Rule, binding: string): Expression[] {
  const isBinding = (node: Expression): boolean => node.type === 'binding' && node.name === binding;
  return (rule.condition ? conjuncts(rule.condition) : []).flatMap((part) => {
    if (part.type !== 'binary' || part.operator !== '=') return [];
    return isBinding(part.left) ? [part.right] : isBinding(part.right) ? [part.left] : [];
  });
}

function pinned(rule: Rule, binding: string): Id | undefined {
  return equatedWith(rule, binding).find((node) => node.type === 'entity')?.id;
}

/** A thing that the condition wants lying in the room. */
function lyingHere(survey: Survey, rule: Rule, { x, y }: Cue): Id | undefined {
  const terms = equatedWith(rule, 'HERE').map((node) => termOf({ survey, x, y }, node));
  return terms.find((term) => term.type === 'place')?.thing;
}

function mentions({ condition, effect }: Rule, binding: string): boolean {
  const nodes = condition ? [condition, ...effect] : effect;
  return contains(nodes, (node) => node.type === 'binding' && node.name === binding);
}
