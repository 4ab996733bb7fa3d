// What one reading of the rules shows: which properties can ever change, and which things are copied or hold others.

import { Game } from '../../engine/game.ts';
import { appendTo } from '../../world/collections.ts';
import { signatureOf } from '../../world/language/signatures.ts';
import { type Ending, type Expression, type Node, walk } from '../../world/language/syntax.ts';
import { fold } from '../../world/text.ts';
import { GAME, type Id, type Rule, type Value, type World } from '../../world/world.ts';
import { ALWAYS, all, ME, NEVER, type Precondition, placeOf, type Test, type Variable } from './operators.ts';

/** The properties that the engine itself sets, each with the entities on which it can. */
const SET_BY_ENGINE = new Map<string, (survey: Survey, entity: Id) => boolean>([
  ['portable', ({ blank }, entity) => !blank.get(entity, 'portable')],
  ...['hungry', 'thirsty'].map((name) => [name, ({ blank }: Survey, id: Id) => Boolean(blank.get(id, name))] as const),
  ...['worn', 'unconscious', 'frozen'].map((name) => [name, () => true] as const),
  ['strength', (survey, entity) => entity === ME || survey.isGiven(entity, 'strength')],
  ['lit', (survey, entity) => survey.isGiven(entity, 'lightable') || survey.world.fuelled.has(entity)],
  ['fuel', ({ world }, entity) => world.fuelled.has(entity)],
  ['locked', (survey, entity) => survey.isGiven(entity, 'locked') || survey.isGiven(entity, 'key')],
  ['closed', (survey, id) => survey.isGiven(id, 'closed') || survey.isGiven(id, 'openable')],
]);

/** Stands for an argument that is worked out in play, and so may be any entity. */
const ANYTHING = '';

const isBinding = (node: Expression | undefined, ...names: string[]): boolean =>
  node?.type === 'binding' && names.includes(node.name);

export class Survey {
  readonly world: World;
  /** The world's rules, and those of its topics. */
  readonly rules: readonly Rule[];
  /** A game in which nothing has happened. */
  readonly blank: Game;
  readonly things: readonly Id[];
  /** The things that can take a name that was meant for another, or lose theirs. */
  readonly confusable: ReadonlySet<Id>;
  readonly endings = new Set<Ending>();
  readonly #setByRules = new Map<string, Set<Id>>();
  readonly #spawned = new Set<Id>();
  readonly #filled = new Set<Id>();
  readonly #moved = new Set<Id>();
  readonly #leaders = new Map<Id, Id[]>();
  readonly #byName = new Map<string, Id[]>();
  readonly #byLabel = new Map<string, Id[]>();
  readonly #byProperty = new Map<string, Id[]>();
  readonly #homes = new Map<Id, Id>();
  readonly #shared = new Map<string, Precondition>();

  constructor(world: World) {
    this.world = world;
    this.rules = [...world.rules, ...[...world.topics.values()].flat().map(({ rule }) => rule)];
    this.blank = new Game(world);
    const things = [...world.entities.values()].filter(({ kind }) => kind !== 'room');
    this.things = things.map(({ id }) => id);
    for (const { id, labels } of things) {
      appendTo(this.#byName, labels[0] ?? '', id);
      for (const label of new Set(labels)) appendTo(this.#byLabel, label, id);
    }
    this.confusable = new Set([...new Set(this.things.map((thing) => this.namesakesOf(thing)))].flat());
    for (const rule of this.rules) walk(rule.effect, (node) => this.#note(node));
    for (const { id, place } of things) if (place !== undefined && this.#staysIn(id, place)) this.#homes.set(id, place);
  }

  isRoom(id: Value | undefined): boolean {
    return typeof id === 'string' && this.blank.kind(id) === 'room';
  }

  isSpawned(thing: Id): boolean {
    return this.#spawned.has(thing) || this.#spawned.has(ANYTHING);
  }

  isCopied(thing: Id): boolean {
    return this.isSpawned(thing) || this.world.carried.includes(thing);
  }

  /** The things that answer to this one's name, itself included, if there are several. */
  namesakesOf(thing: Id): readonly Id[] {
    const namesakes = this.#byLabel.get(this.blank.entity(thing)?.labels[0] ?? '') ?? [];
    return namesakes.length > 1 ? namesakes : [];
  }

  /** Every condition and action in the world. */
  ruleText(): Node[] {
    const { rules, world } = this;
    const exits = [...world.entities.values()].flatMap((entity) => entity.exits);
    return [
      ...[...rules, ...exits, ...world.darkness.values()].flatMap(({ condition }) => condition ?? []),
      ...rules.flatMap(({ effect }) => effect),
    ];
  }

  /** Whether anything can ever be inside it. */
  isHolder(thing: Id): boolean {
    if (this.world.contents.has(thing) || this.#filled.has(thing) || this.#filled.has(ANYTHING)) return true;
    return this.blank.kind(thing) === 'character' || this.mayHave(thing, 'container') || this.mayHave(thing, 'surface');
  }

  /** The room of a thing that can never be anywhere else, nor be reached from another. */
  homeOf(thing: Id): Id | undefined {
    return this.#moved.has(ANYTHING) ? undefined : this.likelyHomeOf(thing);
  }

  /** The same, but for rules that move whatever is named. */
  likelyHomeOf(thing: Id): Id | undefined {
    return this.#homes.get(thing);
  }

  /** Whom a thing may come to follow. `ME` is any player, and `undefined` is anybody at all. */
  leadersOf(thing: Id): (Id | undefined)[] {
    const leaders = [thing, ANYTHING].flatMap((follower) => this.#leaders.get(follower) ?? []);
    const first = this.blank.text(thing, 'follows');
    const all = first ? [this.blank.isPlayer(first) ? ME : this.blank.original(first), ...leaders] : leaders;
    return [...new Set(all)].map((leader) => leader || undefined);
  }

  /** Whether it has the property at the start, or a rule may set it. */
  isGiven(entity: Id, property: string): boolean {
    return Boolean(this.blank.get(entity, property)) || this.#isSetByRules(entity, property);
  }

  canChange(entity: Id, property: string): boolean {
    if (this.#isSetByRules(entity, property)) return true;
    return SET_BY_ENGINE.get(property)?.(this, entity) ?? false;
  }

  mayHave(entity: Id, property: string): boolean {
    return Boolean(this.blank.get(entity, property)) || this.canChange(entity, property);
  }

  /** The things that have a property, or may come to. */
  thingsWith(property: string): readonly Id[] {
    const things = this.#byProperty.get(property) ?? this.things.filter((thing) => this.mayHave(thing, property));
    this.#byProperty.set(property, things);
    return things;
  }

  thingsNamed(name: string): readonly Id[] {
    return this.#byName.get(fold(name)) ?? [];
  }

  /** A step down can never help to meet this. */
  atLeastOne(entity: Id, property: string): Precondition {
    const need = this.property(entity, property, (value) => typeof value === 'number' && value >= 1);
    return need.type === 'property' ? { ...need, bounds: [1, Number.POSITIVE_INFINITY] } : need;
  }

  /** The need for a property to pass a test, which is settled here if the property never changes. */
  property(entity: Id, property: string, test: Test = Boolean): Precondition {
    if (this.canChange(entity, property)) return { type: 'property', entity, property, test };
    return test(this.blank.get(entity, property)) ? ALWAYS : NEVER;
  }

  lacks(entity: Id, property: string): Precondition {
    return this.property(entity, property, (value) => !value);
  }

  /** That a character is neither unconscious nor dead. */
  isUp(thing: Id): Precondition {
    return all([this.lacks(thing, 'unconscious'), this.lacks(thing, 'dead')]);
  }

  /** The place and the property of each thing that may have it. */
  bearersOf(property: string): Variable[] {
    return this.thingsWith(property).flatMap((entity) => [placeOf(entity), { entity, property }]);
  }

  scoreReads(): Variable[] {
    return [{ entity: ME, property: 'score' }, ...this.bearersOf('value')];
  }

  /** One object for a need that many operators have, so that it is followed once and makes one gate. */
  shared(key: string, make: () => Precondition): Precondition {
    const need = this.#shared.get(key) ?? make();
    this.#shared.set(key, need);
    return need;
  }

  #staysIn(thing: Id, place: Id): boolean {
    const { world } = this;
    const isMoved = this.#moved.has(thing) || world.routes.has(thing);
    const isShared = this.isCopied(thing) || world.seenFrom.has(thing) || world.sides.has(thing);
    const mayGo = ['portable', 'follows', 'strength'].some((property) => this.isGiven(thing, property));
    return this.isRoom(place) && !isMoved && !isShared && !mayGo;
  }

  #isSetByRules(entity: Id, property: string): boolean {
    const subjects = this.#setByRules.get(property);
    return subjects !== undefined && (subjects.has(entity) || subjects.has(ANYTHING));
  }

  #note(node: Node): void {
    if (node.type !== 'action') return;
    const [first, second, third] = node.args;
    if (signatureOf(node).changes === 'place') for (const thing of this.#meantBy(first)) this.#moved.add(thing);
    if (node.name === 'END' && first?.type === 'literal') this.endings.add(first.value as Ending);
    if (node.name === 'SPAWN') for (const thing of this.#meantBy(first)) this.#spawned.add(thing);
    if ((node.name === 'SPAWN' || node.name === 'PUT') && !isBinding(second, 'HERE', 'NOWHERE')) {
      for (const holder of this.#meantBy(second)) this.#filled.add(holder);
    }
    if (node.name === 'SET' && second?.type === 'literal') {
      const subjects = this.#setByRules.get(String(second.value)) ?? new Set();
      for (const subject of this.#meantBy(first)) subjects.add(subject);
      this.#setByRules.set(String(second.value), subjects);
      const isNobody = isBinding(third, 'NOWHERE') || (third?.type === 'literal' && !third.value);
      if (second.value !== 'follows' || isNobody) return;
      for (const follower of this.#meantBy(first))
        for (const leader of this.#meantBy(third)) appendTo(this.#leaders, follower, leader);
    }
  }

  #meantBy(node: Expression | undefined): readonly Id[] {
    if (node?.type === 'entity') return [node.id];
    if (isBinding(node, 'ME')) return [ME];
    if (isBinding(node, 'GAME')) return [GAME];
    const name = node?.type === 'query' && node.name === 'FIND' ? node.args[1] : undefined;
    return name?.type === 'literal' ? this.thingsNamed(String(name.value)) : [ANYTHING];
  }
}

const surveys = new WeakMap<World, Survey>();

export function surveyOf(world: World): Survey {
  const survey = surveys.get(world) ?? new Survey(world);
  surveys.set(world, survey);
  return survey;
}
