// What each built-in verb needs and changes. A seeded test holds each entry against the engine.

import { OF_GAME, spentRecord } from '../../engine/records.ts';
import { HELD, type Slot, type Verb } from '../../engine/verb.ts';
import { ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Rule, type Topic, type Value } from '../../world/world.ts';
import { needOf } from './conditions.ts';
import {
  ALWAYS,
  all,
  any,
  type Destination,
  type Effect,
  maybe,
  NEVER,
  type Precondition,
  place,
  placeOf,
  set,
  surely,
} from './operators.ts';
import type { Survey } from './survey.ts';

/** `y` is absent where any second object will do, or none. */
interface VerbModel {
  /** The second objects that make a difference. */
  readonly seconds?: (survey: Survey) => readonly Id[];
  readonly needs?: (survey: Survey, x: Id, y: Id | undefined) => Precondition;
  readonly effects?: (survey: Survey, x: Id, y: Id | undefined) => Effect[];
}

const held = (thing: Id): Precondition => ({ type: 'held', thing });
const isStrong = (value: Value): boolean => typeof value === 'number' && value >= 1;

const takingOff = (survey: Survey, x: Id): Effect[] =>
  survey.mayHave(x, 'wearable') || survey.isGiven(x, 'worn') ? [set(x, 'worn', 0)] : [];

function releasing(to: Destination): VerbModel {
  return {
    effects: (survey, x) => [
      place(x, to),
      ...takingOff(survey, x),
      ...(survey.canChange(x, 'portable') ? [set(x, 'portable', 1)] : []),
    ],
  };
}

function consuming(property: string, need: string): VerbModel {
  return {
    needs: (survey, x) => all([survey.property(x, property), held(x)]),
    effects: (survey, x) => [
      place(x, 'nowhere'),
      ...(survey.canChange(ME, need) ? [set(ME, need, 0)] : []),
      ...(survey.isHolder(x) ? [surely({ type: 'spill', entity: x })] : []),
    ],
  };
}

function switching(allowedBy: string, property: string, more?: (survey: Survey, x: Id) => Precondition): VerbModel {
  return {
    needs: (survey, x) =>
      all([survey.property(x, allowedBy), held(x), survey.lacks(x, property), more?.(survey, x) ?? ALWAYS]),
    effects: (_, x) => [set(x, property, 1)],
  };
}

/** A foe keeps players from picking things up. The search is steered to be rid of those that begin beside `x`. */
function unguarded(survey: Survey, x: Id): Precondition {
  const foes = survey.thingsWith('hostile');
  if (foes.length === 0) return ALWAYS;
  const room = survey.blank.place(x);
  const guards = foes.filter((foe) => survey.blank.place(foe) === room);
  const gone = guards.map((thing) =>
    any([
      survey.lacks(thing, 'hostile'),
      survey.property(thing, 'unconscious'),
      { type: 'lies', thing, holds: (game) => game.place(thing) !== room || game.place(x) !== room },
    ]),
  );
  const reads = ['hostile', 'unconscious', 'dead'].map((property) => ({ entity: undefined, property }));
  return all([maybe(reads), { type: 'ideally', lead: all(gone) }]);
}

export function isOpenHolder(survey: Survey, holder: Id): Precondition {
  return all([
    any([survey.property(holder, 'container'), survey.property(holder, 'surface')]),
    survey.lacks(holder, 'locked'),
    survey.lacks(holder, 'closed'),
  ]);
}

/** The need to hold something that answers to an id or a name. */
export function holdingKey(survey: Survey, key: string): Precondition {
  return any([...new Set([...(survey.blank.entity(key) ? [key] : []), ...survey.thingsNamed(key)])].map(held));
}

function holdingKeyOf(survey: Survey, x: Id): Precondition {
  if (survey.canChange(x, 'key')) return maybe([{ entity: x, property: 'key' }, placeOf(undefined)]);
  return survey.blank.get(x, 'key') ? holdingKey(survey, survey.blank.text(x, 'key')) : NEVER;
}

const unlockable = (survey: Survey, x: Id): Precondition =>
  all([survey.property(x, 'locked'), holdingKeyOf(survey, x)]);

const shut = (survey: Survey, x: Id): Precondition =>
  all([survey.property(x, 'openable'), survey.property(x, 'closed')]);

const possible = (effects: Effect[]): Effect[] => effects.filter(({ guard }) => guard !== NEVER);

/** What it takes for a topic to be open. */
export function openTopic(survey: Survey, { rule }: Topic): Precondition {
  return all([unspent(rule), needOf({ survey, x: '', y: '' }, rule.condition)]);
}

export function unspent(rule: Rule, keeper = rule.once === 'game' ? GAME : ME): Precondition {
  if (!rule.once) return ALWAYS;
  return { type: 'property', entity: keeper, property: spentRecord(rule.index), test: (value) => !value };
}

function talkative(survey: Survey, x: Id): Precondition {
  const topics = (survey.world.topics.get(x) ?? []).map((topic) => openTopic(survey, topic));
  return all([survey.isUp(x), any([survey.property(x, 'speech'), ...topics])]);
}

function blows(survey: Survey, foe: Id, weapon: Id | undefined): Effect[] {
  const isMortal = survey.lacks(foe, 'invulnerable');
  const dice = maybe([
    { entity: GAME, property: OF_GAME.dice },
    { entity: ME, property: 'strength' },
  ]);
  const fights = survey.isGiven(foe, 'strength') ? all([survey.property(foe, 'strength', isStrong), dice]) : NEVER;
  const stuns = weapon === '' ? NEVER : survey.property(foe, 'strength', (value) => !isStrong(value));
  const effects: Effect[] = [
    { ...set(foe, 'unconscious', 1), guard: all([stuns, isMortal]) },
    { ...set(foe, 'strength'), guard: all([fights, isMortal]) },
    { ...place(foe, 'nowhere'), guard: all([fights, isMortal]) },
    { write: { type: 'spill', entity: foe }, guard: all([any([fights, stuns]), isMortal]) },
    { ...set(ME, 'strength'), guard: fights },
    { write: { type: 'end', ending: 'lost' }, guard: fights },
    ...(weapon ? [{ ...place(weapon, 'nowhere'), guard: survey.property(weapon, 'fragile') }] : []),
  ];
  return possible(effects);
}

export const VERB_MODELS: Readonly<Record<string, VerbModel>> = {
  // Exits are operators of their own.
  go: {},
  get: {
    needs(survey, x) {
      const kind = survey.blank.kind(x);
      if (kind === 'door' || (kind === 'character' && !survey.isGiven(x, 'portable'))) return NEVER;
      return all([any([survey.property(x, 'portable'), { type: 'lent', thing: x }]), unguarded(survey, x)]);
    },
    effects: (survey, x) => [place(x, { id: ME }), ...takingOff(survey, x)],
  },
  drop: releasing('here'),
  give: {
    ...releasing('at hand'),
    needs: (survey, _, y) => (!y ? ALWAYS : survey.blank.kind(y) === 'character' ? survey.isUp(y) : NEVER),
  },
  put: { ...releasing('at hand'), needs: (survey, _, y) => (y ? isOpenHolder(survey, y) : ALWAYS) },
  read: { needs: (survey, x) => survey.property(x, 'writing') },
  talk: { needs: talkative },
  // Topics are operators of their own.
  ask: { needs: talkative },
  use: { needs: () => NEVER },
  eat: consuming('food', 'hungry'),
  drink: consuming('drink', 'thirsty'),
  light: switching('lightable', 'lit', (survey, x) =>
    survey.world.fuelled.has(x) ? survey.atLeastOne(x, 'fuel') : ALWAYS,
  ),
  extinguish: {
    needs: (survey, x) =>
      all([survey.property(x, 'lit'), survey.world.fuelled.has(x) ? ALWAYS : survey.property(x, 'lightable')]),
    effects: (_, x) => [set(x, 'lit', 0)],
  },
  wear: switching('wearable', 'worn'),
  remove: {
    needs: (survey, x) => (takingOff(survey, x).length > 0 ? all([survey.property(x, 'worn'), held(x)]) : NEVER),
    effects: takingOff,
  },
  unlock: { needs: unlockable, effects: (_, x) => [set(x, 'locked', 0)] },
  lock: {
    needs: (survey, x) => all([survey.lacks(x, 'locked'), holdingKeyOf(survey, x)]),
    effects: (survey, x) =>
      possible([set(x, 'locked', 1), { ...set(x, 'closed', 1), guard: survey.property(x, 'openable') }]),
  },
  open: {
    needs: (survey, x) => any([all([shut(survey, x), survey.lacks(x, 'locked')]), unlockable(survey, x)]),
    effects: (survey, x) =>
      possible([
        { ...set(x, 'locked', 0), guard: unlockable(survey, x) },
        { ...set(x, 'closed', 0), guard: shut(survey, x) },
      ]),
  },
  close: {
    needs: (survey, x) => all([survey.property(x, 'openable'), survey.lacks(x, 'closed')]),
    effects: (_, x) => [set(x, 'closed', 1)],
  },
  attack: {
    seconds: (survey) => ['', ...survey.thingsWith('weapon')],
    needs(survey, x, y) {
      if (survey.blank.kind(x) !== 'character') return NEVER;
      const armed = (weapon: Id): Precondition => all([held(weapon), survey.property(weapon, 'weapon')]);
      const weapons = survey.thingsWith('weapon').map(armed);
      // A fight is likelier to be won with a weapon.
      const lead: Precondition = weapons.length > 0 ? { type: 'ideally', lead: any(weapons) } : ALWAYS;
      const bare = all([survey.property(x, 'strength', isStrong), lead]);
      const means = y === undefined ? any([bare, ...weapons]) : y ? armed(y) : bare;
      return all([survey.isUp(x), means]);
    },
    effects: blows,
  },
};

/** A verb that only shows things, or does only what rules make it do, needs no entry. */
export function isModelled(verb: Verb): boolean {
  return Boolean(verb.passive) || !verb.effect || Object.hasOwn(VERB_MODELS, verb.name);
}

/** What it takes to name a thing in one of a verb's slots. */
export function inScope(survey: Survey, slot: Slot | undefined, thing: Id | undefined): Precondition {
  if (!slot || !thing) return ALWAYS;
  if (slot.scope !== HELD.scope) return nameable(survey, thing);
  // A dying player lets go of hidden things too, so being hidden must not rule out parting with one.
  return survey.shared(`in hand ${thing}`, () => all([held(thing), maybe([{ entity: thing, property: 'hidden' }])]));
}

/** False if the slot wants something held, and the thing can never leave its room. */
export function mayFill(survey: Survey, slot: Slot | undefined, thing: Id): boolean {
  return slot?.scope !== HELD.scope || survey.homeOf(thing) === undefined;
}

export function nameable(survey: Survey, thing: Id): Precondition {
  const type = survey.world.darkness.size > 0 ? 'seen' : 'near';
  return survey.shared(`nameable ${thing}`, () => all([{ type, thing }, survey.lacks(thing, 'hidden')]));
}

/** What it takes for the verb itself to act. */
export function successOf(survey: Survey, verb: Verb, x: Id, y: Id | undefined): Precondition {
  return VERB_MODELS[verb.name]?.needs?.(survey, x, y) ?? ALWAYS;
}
