// What one reading of the rules shows: which properties can ever change, and which things are copied or hold others.
import { Game } from '../../engine/game.ts';
import { appendTo } from '../../world/collections.ts';
import { type Ending, type Expression, type Node, walk } from '../../world/language/syntax.ts';
import { fold } from '../../world/text.ts';
import { GAME, type Id, type Value, type World } from '../../world/world.ts';
import { ALWAYS, ME, NEVER, type Need, placeOf, type Test, type Variable } from './deeds.ts';

/** The properties that the engine itself sets, each with the starting values that it can change. */
const SET_BY_ENGINE: ReadonlyMap<string, Test> = new Map<string, Test>([
  ['portable', (value) => !value],
  ...['locked', 'hungry', 'thirsty'].map((name): [string, Test] => [name, Boolean]),
  ...['lit', 'worn', 'unconscious', 'strength', 'frozen'].map((name): [string, Test] => [name, () => true]),
]);

/** Stands for an argument that is worked out in play, and so may be any entity. */
const ANYTHING = '';

const isBinding = (node: Expression | undefined, ...names: string[]): boolean =>
  node?.type === 'binding' && names.includes(node.name);

export class Survey {
  readonly world: World;
  /** A game in which nothing has happened. */
  readonly blank: Game;
  readonly things: readonly Id[];
  /** The things that can take a name that was meant for another, or lose theirs. */
  readonly confusable: ReadonlySet<Id>;
  readonly endings = new Set<Ending>();
  readonly #setByRules = new Map<string, Set<Id>>();
  readonly #spawned = new Set<Id>();
  readonly #filled = new Set<Id>();
  readonly #byName = new Map<string, Id[]>();
  readonly #byLabel = new Map<string, Id[]>();
  readonly #byProperty = new Map<string, Id[]>();

  constructor(world: World) {
    this.world = world;
    this.blank = new Game(world);
    const things = [...world.entities.values()].filter(({ kind }) => kind !== 'room');
    this.things = things.map(({ id }) => id);
    for (const { id, labels } of things) {
      appendTo(this.#byName, labels[0] ?? '', id);
      for (const label of new Set(labels)) appendTo(this.#byLabel, label, id);
    }
    this.confusable = new Set([...new Set(this.things.map((thing) => this.namesakesOf(thing)))].flat());
    for (const rule of world.rules) walk(rule.effect, (node) => this.#note(node));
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
    const { rules, entities } = this.world;
    const exits = [...entities.values()].flatMap((entity) => entity.exits);
    return [
      ...[...rules, ...exits].flatMap(({ condition }) => condition ?? []),
      ...rules.flatMap(({ effect }) => effect),
    ];
  }

  /** Whether anything can ever be inside it. */
  isHolder(thing: Id): boolean {
    if (this.world.contents.has(thing) || this.#filled.has(thing) || this.#filled.has(ANYTHING)) return true;
    return this.blank.kind(thing) === 'character' || this.mayHave(thing, 'container') || this.mayHave(thing, 'surface');
  }

  /** Whether it has the property at the start, or a rule may set it. */
  isGiven(entity: Id, property: string): boolean {
    return Boolean(this.blank.get(entity, property)) || this.#isSetByRules(entity, property);
  }

  canChange(entity: Id, property: string): boolean {
    if (this.#isSetByRules(entity, property)) return true;
    return SET_BY_ENGINE.get(property)?.(this.blank.get(entity, property)) ?? false;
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

  /** The need for a property to pass a test, which is settled here if the property never changes. */
  property(entity: Id, property: string, test: Test = Boolean): Need {
    if (this.canChange(entity, property)) return { type: 'property', entity, property, test };
    return test(this.blank.get(entity, property)) ? ALWAYS : NEVER;
  }

  lacks(entity: Id, property: string): Need {
    return this.property(entity, property, (value) => !value);
  }

  /** The place and the property of each thing that may have it. */
  bearersOf(property: string): Variable[] {
    return this.thingsWith(property).flatMap((entity) => [placeOf(entity), { entity, property }]);
  }

  scoreReads(): Variable[] {
    return [{ entity: ME, property: 'score' }, ...this.bearersOf('value')];
  }

  #isSetByRules(entity: Id, property: string): boolean {
    const subjects = this.#setByRules.get(property);
    return subjects !== undefined && (subjects.has(entity) || subjects.has(ANYTHING));
  }

  #note(node: Node): void {
    if (node.type !== 'action') return;
    const [first, second] = node.args;
    if (node.name === 'END' && first?.type === 'literal') this.endings.add(first.value as Ending);
    if (node.name === 'SPAWN') for (const thing of this.#meantBy(first)) this.#spawned.add(thing);
    if ((node.name === 'SPAWN' || node.name === 'PUT') && !isBinding(second, 'HERE', 'NOWHERE')) {
      for (const holder of this.#meantBy(second)) this.#filled.add(holder);
    }
    if (node.name === 'SET' && second?.type === 'literal') {
      const subjects = this.#setByRules.get(String(second.value)) ?? new Set();
      for (const subject of this.#meantBy(first)) subjects.add(subject);
      this.#setByRules.set(String(second.value), subjects);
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
