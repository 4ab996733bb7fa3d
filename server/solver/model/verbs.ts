// The preconditions and effects of each built-in verb. A seeded test holds each entry against the engine.

import { OF_GAME, OF_PLAYER, spentRecord } from '../../engine/records.ts';
import { HELD, type Slot, type Verb } from '../../engine/verb.ts';
import { ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Rule, type Topic, type Value } from '../../world/world.ts';
import { preconditionOf } from './conditions.ts';
import {
  ALWAYS,
  all,
  any,
  type Destination,
  type Effect,
  maybe,
  NEVER,
  PLACE,
  type Precondition,
  place,
  placeOf,
  set,
  surely,
} from './operators.ts';
import { aboard } from './riding.ts';
import type { Statics } from './statics.ts';

/** `y` is absent where any second object will do, or none. */
interface VerbModel {
  /** The second objects that make a difference. */
  readonly seconds?: (statics: Statics) => readonly Id[];
  readonly precondition?: (statics: Statics, x: Id, y: Id | undefined) => Precondition;
  readonly effects?: (statics: Statics, x: Id, y: Id | undefined) => Effect[];
}

const held = (thing: Id): Precondition => ({ type: 'held', thing });
const isStrong = (value: Value): boolean => typeof value === 'number' && value >= 1;

const takingOff = (statics: Statics, x: Id): Effect[] =>
  statics.mayHave(x, 'wearable') || statics.isGiven(x, 'worn') ? [set(x, 'worn', 0)] : [];

function releasing(to: Destination): VerbModel {
  return {
    effects: (statics, x) => [
      place(x, to),
      ...takingOff(statics, x),
      ...(statics.canChange(x, 'portable') ? [set(x, 'portable', 1)] : []),
    ],
  };
}

function consuming(property: string, appetite: string): VerbModel {
  return {
    precondition: (statics, x) => all([statics.property(x, property), held(x)]),
    effects: (statics, x) => [
      place(x, 'nowhere'),
      ...(statics.canChange(ME, appetite) ? [set(ME, appetite, 0)] : []),
      ...(statics.isHolder(x) ? [surely({ type: 'spill', entity: x })] : []),
    ],
  };
}

function switching(allowedBy: string, property: string, more?: (statics: Statics, x: Id) => Precondition): VerbModel {
  return {
    precondition: (statics, x) =>
      all([statics.property(x, allowedBy), held(x), statics.lacks(x, property), more?.(statics, x) ?? ALWAYS]),
    effects: (_, x) => [set(x, property, 1)],
  };
}

/** A foe keeps players from picking things up. The search is steered to be rid of those that begin beside `x`. */
function unguarded(statics: Statics, x: Id): Precondition {
  const foes = statics.thingsWith('hostile');
  if (foes.length === 0) return ALWAYS;
  const room = statics.blank.place(x);
  const guards = foes.filter((foe) => statics.blank.place(foe) === room);
  const gone = guards.map((thing) =>
    any([
      statics.lacks(thing, 'hostile'),
      statics.property(thing, 'unconscious'),
      { type: 'lies', thing, holds: (game) => game.place(thing) !== room || game.place(x) !== room },
    ]),
  );
  const reads = ['hostile', 'unconscious', 'dead'].map((property) => ({ entity: undefined, property }));
  return all([maybe(reads), { type: 'ideally', lead: all(gone) }]);
}

export function isOpenHolder(statics: Statics, holder: Id): Precondition {
  return all([
    any([statics.property(holder, 'container'), statics.property(holder, 'surface')]),
    statics.lacks(holder, 'locked'),
    statics.lacks(holder, 'closed'),
  ]);
}

/** The precondition of holding something that answers to an id or a name. */
export function holdingKey(statics: Statics, key: string): Precondition {
  return any([...new Set([...(statics.blank.entity(key) ? [key] : []), ...statics.thingsNamed(key)])].map(held));
}

function holdingKeyOf(statics: Statics, x: Id): Precondition {
  if (statics.canChange(x, 'key')) return maybe([{ entity: x, property: 'key' }, placeOf(undefined)]);
  return statics.blank.get(x, 'key') ? holdingKey(statics, statics.blank.text(x, 'key')) : NEVER;
}

const unlockable = (statics: Statics, x: Id): Precondition =>
  all([statics.property(x, 'locked'), holdingKeyOf(statics, x)]);

const shut = (statics: Statics, x: Id): Precondition =>
  all([statics.property(x, 'openable'), statics.property(x, 'closed')]);

const possible = (effects: Effect[]): Effect[] => effects.filter(({ guard }) => guard !== NEVER);

/** What it takes for a topic to be open. */
export function openTopic(statics: Statics, { rule }: Pick<Topic, 'rule'>): Precondition {
  return all([unspent(rule), preconditionOf({ statics, x: '', y: '' }, rule.condition)]);
}

export function unspent(rule: Rule, keeper = rule.once === 'game' ? GAME : ME): Precondition {
  if (!rule.once) return ALWAYS;
  return { type: 'property', entity: keeper, property: spentRecord(rule.index), test: (value) => !value };
}

function talkative(statics: Statics, x: Id): Precondition {
  const topics = (statics.world.topics.get(x) ?? []).map((topic) => openTopic(statics, topic));
  return all([statics.isUp(x), any([statics.property(x, 'speech'), ...topics])]);
}

function blows(statics: Statics, foe: Id, weapon: Id | undefined): Effect[] {
  const isMortal = statics.lacks(foe, 'invulnerable');
  const dice = maybe([
    { entity: GAME, property: OF_GAME.dice },
    { entity: ME, property: 'strength' },
  ]);
  const fights = statics.isGiven(foe, 'strength') ? all([statics.property(foe, 'strength', isStrong), dice]) : NEVER;
  const stuns = weapon === '' ? NEVER : statics.property(foe, 'strength', (value) => !isStrong(value));
  const effects: Effect[] = [
    { ...set(foe, 'unconscious', 1), guard: all([stuns, isMortal]) },
    { ...set(foe, 'strength'), guard: all([fights, isMortal]) },
    { ...place(foe, 'nowhere'), guard: all([fights, isMortal]) },
    { write: { type: 'spill', entity: foe }, guard: all([any([fights, stuns]), isMortal]) },
    { ...set(ME, 'strength'), guard: fights },
    { write: { type: 'end', ending: 'lost' }, guard: fights },
    ...(weapon ? [{ ...place(weapon, 'nowhere'), guard: statics.property(weapon, 'fragile') }] : []),
  ];
  return possible(effects);
}

/** Whether a holder is full depends on where everything is. */
function mayBeFull({ world }: Statics): Precondition {
  if (!world.propertyNames.has('capacity')) return ALWAYS;
  return maybe([placeOf(undefined), { entity: undefined, property: 'capacity' }]);
}

export const VERB_MODELS: Readonly<Record<string, VerbModel>> = {
  // Exits are operators of their own.
  go: {},
  get: {
    precondition(statics, x) {
      const kind = statics.blank.kind(x);
      if (kind === 'door' || (kind === 'character' && !statics.isGiven(x, 'portable'))) return NEVER;
      return all([
        any([statics.property(x, 'portable'), { type: 'lent', thing: x }]),
        unguarded(statics, x),
        mayBeFull(statics),
      ]);
    },
    effects: (statics, x) => [place(x, { id: ME }), ...takingOff(statics, x)],
  },
  drop: releasing('here'),
  give: {
    ...releasing('at hand'),
    precondition: (statics, _, y) =>
      all([!y ? ALWAYS : statics.blank.kind(y) === 'character' ? statics.isUp(y) : NEVER, mayBeFull(statics)]),
  },
  put: {
    ...releasing('at hand'),
    precondition: (statics, _, y) => all([y ? isOpenHolder(statics, y) : ALWAYS, mayBeFull(statics)]),
  },
  board: {
    precondition: (statics, x) =>
      all([
        any([statics.property(x, 'enterable'), statics.property(x, 'vehicle')]),
        maybe([PLACE, 'capacity', 'container', 'locked', 'closed'].map((property) => ({ entity: x, property }))),
      ]),
    effects: (_, x) => [set(ME, OF_PLAYER.aboard, x)],
  },
  disembark: {
    precondition: (statics, x) =>
      statics.mayHave(x, 'enterable') || statics.mayHave(x, 'vehicle') ? aboard(statics, x) : NEVER,
    effects: () => [set(ME, OF_PLAYER.aboard, 0)],
  },
  // Choices are operators of their own.
  choice: {},
  read: { precondition: (statics, x) => statics.property(x, 'writing') },
  talk: { precondition: talkative },
  // Topics are operators of their own.
  ask: { precondition: talkative },
  use: { precondition: () => NEVER },
  eat: consuming('food', 'hungry'),
  drink: consuming('drink', 'thirsty'),
  light: switching('lightable', 'lit', (statics, x) =>
    statics.world.fuelled.has(x) ? statics.atLeastOne(x, 'fuel') : ALWAYS,
  ),
  extinguish: {
    precondition: (statics, x) =>
      all([statics.property(x, 'lit'), statics.world.fuelled.has(x) ? ALWAYS : statics.property(x, 'lightable')]),
    effects: (_, x) => [set(x, 'lit', 0)],
  },
  wear: switching('wearable', 'worn'),
  remove: {
    precondition: (statics, x) =>
      takingOff(statics, x).length > 0 ? all([statics.property(x, 'worn'), held(x)]) : NEVER,
    effects: takingOff,
  },
  unlock: { precondition: unlockable, effects: (_, x) => [set(x, 'locked', 0)] },
  lock: {
    precondition: (statics, x) => all([statics.lacks(x, 'locked'), holdingKeyOf(statics, x)]),
    effects: (statics, x) =>
      possible([set(x, 'locked', 1), { ...set(x, 'closed', 1), guard: statics.property(x, 'openable') }]),
  },
  open: {
    precondition: (statics, x) => any([all([shut(statics, x), statics.lacks(x, 'locked')]), unlockable(statics, x)]),
    effects: (statics, x) =>
      possible([
        { ...set(x, 'locked', 0), guard: unlockable(statics, x) },
        { ...set(x, 'closed', 0), guard: shut(statics, x) },
      ]),
  },
  close: {
    precondition: (statics, x) => all([statics.property(x, 'openable'), statics.lacks(x, 'closed')]),
    effects: (_, x) => [set(x, 'closed', 1)],
  },
  attack: {
    seconds: (statics) => ['', ...statics.thingsWith('weapon')],
    precondition(statics, x, y) {
      if (statics.blank.kind(x) !== 'character') return NEVER;
      const armed = (weapon: Id): Precondition => all([held(weapon), statics.property(weapon, 'weapon')]);
      const weapons = statics.thingsWith('weapon').map(armed);
      // A fight is likelier to be won with a weapon.
      const lead: Precondition = weapons.length > 0 ? { type: 'ideally', lead: any(weapons) } : ALWAYS;
      const bare = all([statics.property(x, 'strength', isStrong), lead]);
      const means = y === undefined ? any([bare, ...weapons]) : y ? armed(y) : bare;
      return all([statics.isUp(x), means]);
    },
    effects: blows,
  },
};

/** A verb that only shows things, or does only what rules make it do, needs no entry. */
export function isModelled(verb: Verb): boolean {
  return Boolean(verb.passive) || !verb.effect || Object.hasOwn(VERB_MODELS, verb.name);
}

/** What it takes to name a thing in one of a verb's slots. */
export function inScope(statics: Statics, slot: Slot | undefined, thing: Id | undefined): Precondition {
  if (!slot || !thing) return ALWAYS;
  if (slot.scope !== HELD.scope) return nameable(statics, thing);
  // A dying player lets go of hidden things too, so being hidden must not rule out parting with one.
  return statics.shared(`in hand ${thing}`, () => all([held(thing), maybe([{ entity: thing, property: 'hidden' }])]));
}

/** False if the slot wants something held, and the thing can never leave its room. */
export function mayFill(statics: Statics, slot: Slot | undefined, thing: Id): boolean {
  return slot?.scope !== HELD.scope || statics.homeOf(thing) === undefined;
}

export function nameable(statics: Statics, thing: Id): Precondition {
  const type = statics.world.darkness.size > 0 ? 'seen' : 'near';
  return statics.shared(`nameable ${thing}`, () => all([{ type, thing }, statics.lacks(thing, 'hidden')]));
}

/** What it takes for the verb itself to act. */
export function successOf(statics: Statics, verb: Verb, x: Id, y: Id | undefined): Precondition {
  return VERB_MODELS[verb.name]?.precondition?.(statics, x, y) ?? ALWAYS;
}
