// What is known of a world before any search: which properties can ever change, by a rule or by a built-in verb, and
// which things stay put, are copied or hold others. A planner would call the unchanging ones static facts.

import { Game } from '../../engine/game.ts';
import { ownerOf } from '../../engine/players.ts';
import { OF_PLAYER } from '../../engine/records.ts';
import { hasSeats } from '../../engine/riding.ts';
import { appendTo } from '../../world/collections.ts';
import { argumentsOf } from '../../world/language/signatures.ts';
import type { Node } from '../../world/language/syntax.ts';
import type { CallSite, Candidates, Placing } from '../../world/rule-usage.ts';
import { anyOf, ME, outcomeOf, RuleUsage, scriptsInPlay } from '../../world/rule-usage.ts';
import type { Id, Rule, Value, World } from '../../world/world.ts';
import { GAME } from '../../world/world.ts';
import { ALWAYS, all, NEVER, type Precondition, placeOf, type Test, type Variable } from './operators.ts';

/** The properties that the engine itself sets, each with the entities on which it can. */
const SET_BY_ENGINE = new Map<string, (statics: Statics, entity: Id) => boolean>([
  ['portable', ({ blank }, entity) => !blank.get(entity, 'portable')],
  ...['hungry', 'thirsty'].map((name) => [name, ({ blank }: Statics, id: Id) => Boolean(blank.get(id, name))] as const),
  ...['worn', 'unconscious', 'frozen'].map((name) => [name, () => true] as const),
  ['strength', (statics, entity) => entity === ME || statics.isGiven(entity, 'strength')],
  ['lit', (statics, entity) => statics.isGiven(entity, 'lightable') || statics.world.fuelled.has(entity)],
  [OF_PLAYER.role, ({ world }, entity) => entity === ME && world.roles.size > 0],
  [OF_PLAYER.aboard, ({ world }, entity) => entity === ME && hasSeats(world)],
  ['score', ({ world }, entity) => entity === GAME && world.hasSharedScore],
  ['fuel', ({ world }, entity) => world.fuelled.has(entity)],
  ['locked', (statics, entity) => statics.isGiven(entity, 'locked') || statics.isGiven(entity, 'key')],
  ['closed', (statics, id) => statics.isGiven(id, 'closed') || statics.isGiven(id, 'openable')],
]);

export class Statics {
  readonly world: World;
  readonly usage: RuleUsage;
  /** The world's rules, and those of its topics and choices. */
  readonly rules: readonly Rule[];
  /** A game in which nothing has happened. */
  readonly blank: Game;
  readonly rooms: readonly Id[];
  readonly things: readonly Id[];
  /** The things that can take a name that was meant for another, or lose theirs. */
  readonly confusable: ReadonlySet<Id>;
  readonly endings: ReadonlySet<string | undefined>;
  /** Whether a rule may make copies of a thing. */
  readonly isSpawned: (thing: Id) => boolean;
  readonly #isFilled: (holder: Id) => boolean;
  /** The things that rules move. With `undefined` among them, some rule may move any. */
  readonly #moved: ReadonlySet<Id | undefined>;
  /** Under `undefined` are those whom anything may come to follow. */
  readonly #leaders = new Map<Id | undefined, (Id | undefined)[]>();
  readonly #byLabel = new Map<string, Id[]>();
  readonly #byProperty = new Map<string, Id[]>();
  readonly #homes = new Map<Id, Id>();
  readonly #shared = new Map<string, Precondition>();

  constructor(world: World) {
    this.world = world;
    this.rules = [
      ...world.rules,
      ...[...world.topics.values(), ...world.menus.values()].flat().map(({ rule }) => rule),
    ];
    this.blank = new Game(world);
    const things = [...world.entities.values()].filter(({ kind }) => kind !== 'room');
    this.things = things.map(({ id }) => id);
    this.rooms = [...world.entities.keys()].filter((id) => this.isRoom(id));
    for (const { id, labels } of things) for (const label of new Set(labels)) appendTo(this.#byLabel, label, id);
    this.confusable = new Set([...new Set(this.things.map((thing) => this.namesakesOf(thing)))].flat());

    const usage = new RuleUsage(world, scriptsInPlay(world));
    const placed = ({ script, moved }: Placing): Candidates => usage.candidates(script, moved);
    this.usage = usage;
    this.endings = new Set(usage.changing('ending').map(({ node }) => outcomeOf(world, node)));
    this.isSpawned = anyOf(usage.placings('copies').map(placed));
    this.#isFilled = anyOf(usage.placings('place', 'copies').map((placing) => usage.holdersOf(placing)));
    const vehicles = [...world.entities.values()].flatMap(({ exits }) => exits.flatMap(({ by }) => by ?? []));
    this.#moved = new Set([...usage.placings('place').flatMap(placed), ...vehicles]);
    for (const site of usage.writesOf('follows')) this.#noteLeaders(site);
    for (const { id, place } of things) if (place !== undefined && this.#staysIn(id, place)) this.#homes.set(id, place);
  }

  isRoom(id: Value | undefined): boolean {
    return typeof id === 'string' && this.blank.kind(id) === 'room';
  }

  isCopied(thing: Id): boolean {
    return this.isSpawned(thing) || this.world.carried.includes(thing);
  }

  /** The things that answer to this one's name, itself included, if there are several. */
  namesakesOf(thing: Id): readonly Id[] {
    const namesakes = this.#byLabel.get(this.blank.entity(thing)?.labels[0] ?? '') ?? [];
    return namesakes.length > 1 ? namesakes : [];
  }

  /** Every condition and action that bears on play. */
  ruleText(): Node[] {
    return this.usage.scripts.flatMap(({ nodes }) => nodes);
  }

  /** Whether anything can ever be inside it. */
  isHolder(thing: Id): boolean {
    if (this.world.contents.has(thing) || this.#isFilled(thing)) return true;
    return this.blank.kind(thing) === 'character' || this.mayHave(thing, 'container') || this.mayHave(thing, 'surface');
  }

  /** The room of a thing that can never be anywhere else, nor be reached from another. */
  homeOf(thing: Id): Id | undefined {
    return this.#moved.has(undefined) ? undefined : this.likelyHomeOf(thing);
  }

  /** The room where a thing stays, unless a rule moves whatever a player names. Good for a guess, but not for a proof. */
  likelyHomeOf(thing: Id): Id | undefined {
    return this.#homes.get(thing);
  }

  /** Whom a thing may come to follow. `ME` is any player, and `undefined` is anybody at all. */
  leadersOf(thing: Id): (Id | undefined)[] {
    const leaders = [thing, undefined].flatMap((follower) => this.#leaders.get(follower) ?? []);
    const first = this.blank.text(thing, 'follows');
    const all = first ? [this.blank.isPlayer(first) ? ME : this.blank.original(first), ...leaders] : leaders;
    return [...new Set(all)];
  }

  /** Whether it has the property at the start, or a rule may set it. */
  isGiven(entity: Id, property: string): boolean {
    return Boolean(this.blank.get(entity, property)) || this.#isSet(entity, property);
  }

  /** Whether a rule may set it, or it differs from role to role. */
  #isSet(entity: Id, property: string): boolean {
    if (this.usage.maySet(entity, property)) return true;
    return entity === ME && [...this.world.roles.values()].some(({ props }) => props.has(property));
  }

  /** The variable that a rule means by a property, as a party may share one score. */
  variable(entity: Id | undefined, property: string): Variable {
    return { entity: entity === undefined ? entity : ownerOf(this.blank, entity, property), property };
  }

  canChange(entity: Id, property: string): boolean {
    if (this.#isSet(entity, property)) return true;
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
    return this.usage.thingsNamed(name);
  }

  /** The precondition that a count is 1 or more. Its bounds tell the relaxation that lowering the count cannot help. */
  atLeastOne(entity: Id, property: string): Precondition {
    const precondition = this.property(entity, property, (value) => typeof value === 'number' && value >= 1);
    return precondition.type === 'property' ? { ...precondition, bounds: [1, Number.POSITIVE_INFINITY] } : precondition;
  }

  /** The precondition that a property passes a test. It is settled here if the property never changes. */
  property(entity: Id, property: string, test: Test = Boolean): Precondition {
    if (this.canChange(entity, property)) return { type: 'property', entity, property, test };
    return test(this.blank.get(entity, property)) ? ALWAYS : NEVER;
  }

  lacks(entity: Id, property: string): Precondition {
    return this.property(entity, property, (value) => !value);
  }

  /** The precondition that a character is neither unconscious nor dead. */
  isUp(thing: Id): Precondition {
    return all([this.lacks(thing, 'unconscious'), this.lacks(thing, 'dead')]);
  }

  /** The place and the property of each thing that may have it. */
  bearersOf(property: string): Variable[] {
    return this.thingsWith(property).flatMap((entity) => [placeOf(entity), { entity, property }]);
  }

  scoreReads(): Variable[] {
    return [this.variable(ME, 'score'), ...this.bearersOf('value')];
  }

  /** Shares one object for a precondition that many operators have, so that it is followed once and makes one gate. */
  shared(key: string, make: () => Precondition): Precondition {
    const precondition = this.#shared.get(key) ?? make();
    this.#shared.set(key, precondition);
    return precondition;
  }

  #staysIn(thing: Id, place: Id): boolean {
    const { world } = this;
    const isMoved = this.#moved.has(thing) || world.routes.has(thing);
    const isShared = this.isCopied(thing) || world.seenFrom.has(thing) || world.sides.has(thing);
    const mayGo = ['portable', 'follows', 'strength'].some((property) => this.isGiven(thing, property));
    return this.isRoom(place) && !isMoved && !isShared && !mayGo;
  }

  #noteLeaders(site: CallSite): void {
    const [value] = argumentsOf(site.node, 'value');
    if (value?.type === 'literal' && !value.value) return;
    for (const follower of this.usage.subjectsOf(site) ?? [undefined])
      for (const leader of this.usage.candidates(site.script, value) ?? [undefined])
        appendTo(this.#leaders, follower, leader);
  }
}

const staticsByWorld = new WeakMap<World, Statics>();

export function staticsOf(world: World): Statics {
  const statics = staticsByWorld.get(world) ?? new Statics(world);
  staticsByWorld.set(world, statics);
  return statics;
}
