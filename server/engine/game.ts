// One game's state: only what differs from its world. Every change is logged, so that it can be stored or undone.

import { appendTo, NONE } from '../world/collections.ts';
import { type Entity, GAME, type Id, isPlayerId, type Kind, type Value, type World } from '../world/world.ts';
import { Contents } from './contents.ts';
import type { Change, Fact, Placement } from './fact.ts';
import { Size } from './size.ts';
import { COSTS, LineLimitError, Work } from './work.ts';

/** A place with fewer in it is looked through afresh, which costs less than keeping what was found. */
export const FEWEST_IN_A_FULL_PLACE = 16;

/**
 * Players and copies need no change of their own to be created. A player is an id such as `@7`, a copy is an id such
 * as `coin#2` that reads through to `coin`, and each exists for as long as it has a place.
 */
export class Game {
  readonly world: World;
  readonly work = new Work();
  readonly size = new Size();
  /** Called while the changes that are about to be final are still in the change log. */
  onSettle: (() => void) | undefined;
  readonly #props = new Map<Id, Map<string, Value>>();
  /** Most questions are about a property that nothing has. Knowing that spares a busy server many reads of cold memory. */
  readonly #everChanged = new Set<string>();
  readonly #placements = new Map<Id, Placement>();
  readonly #contents = new Map<Id, Contents>();
  readonly #players = new Set<Id>();
  readonly #copyCounts = new Map<Id, number>();
  /** For each property that has been asked about, the entities on which it differs from the world's. */
  #changedOn: Map<string, Set<Id>> | undefined;
  readonly #changeLog: Change[] = [];
  #revision = 0;

  constructor(world: World, facts: Iterable<Fact> = []) {
    this.world = world;
    for (const fact of facts) {
      this.size.count(fact, 1);
      if (fact.property !== undefined) this.#applyProperty(fact.entity, fact.property, fact.value);
      else if (fact.placement) this.#placements.set(fact.entity, fact.placement);
    }
    this.#gatherContents();
  }

  /** A count that rises with each change and each undoing, so that a cache can tell whether the game has changed. */
  get revision(): number {
    return this.#revision;
  }

  get players(): ReadonlySet<Id> {
    return this.#players;
  }

  isPlayer(id: Id): boolean {
    return isPlayerId(id);
  }

  /** The id in the world: a copy's original, and otherwise `id` itself. */
  original(id: Id): Id {
    return id.includes('#') && !this.world.entities.has(id) ? id.slice(0, id.lastIndexOf('#')) : id;
  }

  entity(id: Id): Entity | undefined {
    const { entities } = this.world;
    return entities.get(id) ?? (id.includes('#') ? entities.get(this.original(id)) : undefined);
  }

  exists(id: Id): boolean {
    return id === GAME || this.world.entities.has(id) || this.#placements.has(id);
  }

  kind(id: Id): Kind | undefined {
    return this.isPlayer(id) ? 'player' : this.entity(id)?.kind;
  }

  copyCount(original: Id): number {
    return this.#copyCounts.get(original) ?? 0;
  }

  get(id: Id, property: string): Value {
    const changed = this.#everChanged.has(property) ? this.#props.get(id)?.get(property) : undefined;
    return changed ?? this.#initial(id, property);
  }

  number(id: Id, property: string): number {
    const value = this.get(id, property);
    return typeof value === 'number' ? value : 0;
  }

  text(id: Id, property: string): string {
    return String(this.get(id, property) || '');
  }

  /** The names of an entity's properties that differ from the world's. */
  changedProperties(id: Id): string[] {
    return [...(this.#props.get(id)?.keys() ?? [])];
  }

  /** The entities on which a property differs from the world's. Only the first call searches for them. */
  thoseWithChanged(property: string): ReadonlySet<Id> {
    this.#changedOn ??= new Map();
    const entities =
      this.#changedOn.get(property) ??
      new Set([...this.#props].flatMap(([id, props]) => (props.has(property) ? id : [])));
    this.#changedOn.set(property, entities);
    return entities;
  }

  place(id: Id): Id | undefined {
    return (this.#placements.get(id) ?? this.world.entities.get(id))?.place;
  }

  /** What is directly in a place, in order of arrival. Later changes leave the returned list as it is. */
  contents(place: Id): readonly Id[] {
    const contents = this.#contents.get(place)?.list() ?? this.world.contents.get(place) ?? NONE;
    this.work.spend(1 + contents.length);
    return contents;
  }

  /** The players, characters and doors in a place. In a full one, asking again costs nothing for its items. */
  nonItemsIn(place: Id): readonly Id[] {
    const changed = this.#contents.get(place);
    const nonItems = changed?.nonItems ?? this.contents(place).filter((id) => this.kind(id) !== 'item');
    if (changed && changed.size >= FEWEST_IN_A_FULL_PLACE) changed.nonItems = nonItems;
    this.work.spend(1 + nonItems.length);
    return nonItems;
  }

  set(entity: Id, property: string, value: Value): void {
    if (value === this.get(entity, property)) return;
    this.#change(
      { entity, property, value: this.#props.get(entity)?.get(property) },
      { entity, property, value: value === this.#initial(entity, property) ? undefined : value },
    );
  }

  /** Returns all of an entity's properties to those that it began with. */
  resetProperties(entity: Id): void {
    for (const property of this.changedProperties(entity)) {
      this.set(entity, property, this.#initial(entity, property));
    }
  }

  /** Moves an entity to the end of a place's contents or, with no place, off the map. */
  put(entity: Id, place: Id | undefined): void {
    if (place === this.place(entity)) return;
    const last = place === undefined ? undefined : this.#contentsToChange(place).last;
    const arrival = last === undefined ? 1 : Math.max(0, this.#arrival(last)) + 1;
    const isAsInWorld = place === undefined && this.world.entities.get(entity)?.place === undefined;
    this.#change(
      { entity, placement: this.#placements.get(entity) },
      { entity, placement: isAsInWorld ? undefined : { place, arrival } },
    );
  }

  /** The change log since the last `settle`, oldest first. Its length is a mark for `undoTo`. */
  get changes(): readonly Change[] {
    return this.#changeLog;
  }

  undoTo(mark: number): void {
    for (const { before, after } of this.#changeLog.splice(mark).reverse()) this.#apply(before, after);
  }

  /** Makes a change again that was undone, or that was made in an equal game. */
  redo({ before, after }: Change): void {
    this.#change(before, after);
  }

  /** Goes back to an earlier fact, by a new change that is stored like any other. */
  restore(fact: Fact): void {
    const { entity, property } = fact;
    if (property === undefined) this.#change({ entity, placement: this.#placements.get(entity) }, fact);
    else this.#change({ entity, property, value: this.#props.get(entity)?.get(property) }, fact);
  }

  /** Makes the changes so far final. */
  settle(): void {
    this.onSettle?.();
    this.#changeLog.length = 0;
  }

  /** The whole state: `new Game(world, game.facts())` is an equal game. */
  facts(): Fact[] {
    const facts: Fact[] = [];
    for (const [entity, placement] of this.#placements) facts.push({ entity, placement });
    for (const [entity, props] of this.#props) {
      for (const [property, value] of props) facts.push({ entity, property, value });
    }
    return facts;
  }

  #initial(id: Id, property: string): Value {
    if (!this.world.propertyNames.has(property)) return 0;
    return (this.isPlayer(id) ? this.world.playerProps : this.entity(id)?.props)?.get(property) ?? 0;
  }

  /** Things that have never moved come first, in the world's order. */
  #arrival(id: Id): number {
    return this.#placements.get(id)?.arrival ?? (this.entity(id)?.ordinal ?? 0) - this.world.entities.size;
  }

  #change(before: Fact, after: Fact): void {
    const characters = after.property !== undefined && typeof after.value === 'string' ? after.value.length : 0;
    this.work.spend(COSTS.change + characters * COSTS.character);
    const change = { before, after };
    this.#changeLog.push(change);
    this.#apply(after, before);
    const limit = this.work.isCounting ? this.size.limitPassedBy(change) : undefined;
    if (limit) throw new LineLimitError(`${limit}, so nothing happened.`);
  }

  #apply(fact: Fact, replaced: Fact): void {
    this.#revision++;
    this.size.count(replaced, -1);
    this.size.count(fact, 1);
    if (fact.property === undefined) this.#applyPlacement(fact.entity, fact.placement);
    else this.#applyProperty(fact.entity, fact.property, fact.value);
  }

  #applyProperty(entity: Id, property: string, value: Value | undefined): void {
    const props = this.#props.get(entity) ?? new Map<string, Value>();
    if (value === undefined) props.delete(property);
    else props.set(property, value);
    this.#everChanged.add(property);
    this.#changedOn?.get(property)?.[value === undefined ? 'delete' : 'add'](entity);
    if (props.size > 0) this.#props.set(entity, props);
    else this.#props.delete(entity);
  }

  #applyPlacement(entity: Id, placement: Placement | undefined): void {
    const arrivalOf = (id: Id): number => this.#arrival(id);
    const isItem = this.kind(entity) === 'item';
    const from = this.place(entity);
    if (from !== undefined) {
      const left = this.#contentsToChange(from);
      left.remove(entity, arrivalOf);
      if (!isItem) left.nonItems = undefined;
      if (left.size === 0 && !this.world.contents.has(from)) this.#contents.delete(from);
    }
    if (placement) this.#placements.set(entity, placement);
    else this.#placements.delete(entity);

    const to = this.place(entity);
    if (to !== undefined) {
      const joined = this.#contentsToChange(to);
      joined.add(entity, arrivalOf);
      if (!isItem) joined.nonItems = undefined;
    }
    if ((from === undefined) !== (to === undefined)) this.#count(entity, to !== undefined);
  }

  #contentsToChange(place: Id): Contents {
    const known = this.#contents.get(place);
    if (known) return known;
    const contents = new Contents(this.world.contents.get(place) ?? NONE);
    this.#contents.set(place, contents);
    return contents;
  }

  /** Lists each place that differs from the world's once, however many things have moved there. */
  #gatherContents(): void {
    const arrivals = new Map<Id, Id[]>();
    for (const [entity, { place }] of this.#placements) {
      const origin = this.world.entities.get(entity)?.place;
      if (origin !== undefined && !arrivals.has(origin)) arrivals.set(origin, []);
      if (place !== undefined) appendTo(arrivals, place, entity);
      if (origin === undefined && place !== undefined) this.#count(entity, true);
    }
    for (const [place, arrived] of arrivals) {
      const stayed = (this.world.contents.get(place) ?? NONE).filter((id) => !this.#placements.has(id));
      this.#contents.set(
        place,
        new Contents([...stayed, ...arrived].sort((a, b) => this.#arrival(a) - this.#arrival(b))),
      );
    }
  }

  #count(entity: Id, appeared: boolean): void {
    const original = this.original(entity);
    if (original !== entity) this.#copyCounts.set(original, this.copyCount(original) + (appeared ? 1 : -1));
    else if (this.isPlayer(entity) && appeared) this.#players.add(entity);
    else this.#players.delete(entity);
  }
}
