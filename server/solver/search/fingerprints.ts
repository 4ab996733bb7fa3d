// Zobrist hashing, to recognise a position again. Each relevant fact gets a random 122-bit number, and a position's
// fingerprint is their sum, so a move updates it for the price of its own changes and copies are interchangeable.

import { randomUUID } from 'node:crypto';
import type { Change, Fact } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import { OF_GAME, OF_PLAYER } from '../../engine/records.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id, Value } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { PLACE, placeOf, type Variable } from '../model/operators.ts';
import type { Party } from '../party.ts';

export interface Difference {
  /** The fingerprint of all that is relevant. */
  readonly exact: bigint;
  /**
   * The fingerprint of what conditions can tell apart. The dice, and a counter that merely ticks on, leave it as it
   * was.
   */
  readonly outline: bigint;
  /** The part of `outline` that is not about where players are. */
  readonly event: bigint;
  readonly rolledDice: boolean;
}

/** What one fact adds to each fingerprint. */
interface Weight {
  readonly exact: bigint;
  readonly outline: bigint;
}

/** The weight of each value or place that one entity's property has had, if the property is relevant. */
type Weights = Map<Value | undefined, Weight> | undefined;

/** The dice never repeat, so there is no keeping their weights, and their state is a random number already. */
const stateOfDice = (fact: Fact): bigint =>
  String((fact.property !== undefined && fact.value) || 0)
    .split(',')
    .reduce((sum, word) => (sum << 32n) + BigInt(Number(word) >>> 0), 0n);

export class Fingerprints {
  readonly #weights = new Map<Id, Map<string, Weights>>();
  readonly #analysis: Analysis;
  readonly #party: Party;
  readonly #ordered: ReadonlySet<Id>;
  readonly #companions: readonly (readonly [roamer: Id, weight: bigint])[];
  readonly #numbers = new Map<string, bigint>();

  constructor(analysis: Analysis, party: Party) {
    this.#analysis = analysis;
    this.#party = party;
    const { ordered, relevance, timing } = analysis;
    this.#ordered = new Set([...ordered].filter((thing) => relevance.variables.covers(placeOf(thing))));
    this.#companions = [...timing.roamers].map((roamer) => [roamer, this.#number(roamer, '$company')]);
  }

  /** The part of the exact fingerprint that records the order of things, in the places that these changes touch. */
  orderIn(game: Game, changes: readonly Change[]): bigint {
    if (this.#ordered.size === 0) return 0n;
    const counts = (id: Id): boolean => this.#ordered.has(game.original(id));
    const places = new Set<Id | undefined>();
    for (const { before, after } of changes)
      if (after.property === undefined && counts(after.entity))
        places.add(this.#placeIn(before)).add(this.#placeIn(after));
    let sum = 0n;
    for (const place of places) {
      if (place === undefined) continue;
      const things = game.contents(place).filter(counts);
      if (things.length > 1) sum += this.#number(place, '$order', ...things.map((thing) => this.#identity(thing)));
    }
    return sum;
  }

  /** What these changes add to a position's fingerprints. */
  of(changes: readonly Change[]): Difference {
    const { blank } = this.#analysis.statics;
    let [exact, walked, other] = [0n, 0n, 0n];
    let [firstRoll, lastRoll]: (Change | undefined)[] = [];
    for (const change of changes) {
      const { before, after } = change;
      const weights = this.#weightsFor(after);
      if (!weights) continue;
      if (after.property === OF_GAME.dice) {
        [firstRoll, lastRoll] = [firstRoll ?? change, change];
        continue;
      }
      const [was, is] = [this.#weigh(before, weights), this.#weigh(after, weights)];
      exact += is.exact - was.exact;
      if (after.property === undefined && blank.isPlayer(after.entity)) walked += is.exact - was.exact;
      else other += is.outline - was.outline;
    }
    if (firstRoll && lastRoll) exact += stateOfDice(lastRoll.after) - stateOfDice(firstRoll.before);
    return { exact, outline: walked + other, event: other, rolledDice: firstRoll !== undefined };
  }

  /** Which roamers are with which players. Where else they are is no part of an outline. */
  companyIn(game: Game): bigint {
    let sum = 0n;
    for (const [roamer, weight] of this.#companions) {
      const room = game.place(roamer);
      if (this.#party.actors.some((actor) => game.place(actor) === room)) sum += weight;
    }
    return sum;
  }

  #weightsFor(fact: Fact): Weights {
    const { entity, property = PLACE } = fact;
    const byProperty = this.#weights.get(entity) ?? new Map<string, Weights>();
    if (!byProperty.has(property)) {
      const isSafeRoom = property === OF_PLAYER.safeRoom && this.#party.mayRespawn;
      const counts = isSafeRoom || this.#analysis.relevance.variables.covers(this.#variableOf(fact));
      this.#weights.set(entity, byProperty.set(property, counts ? new Map() : undefined));
    }
    return byProperty.get(property);
  }

  #weigh(fact: Fact, weights: NonNullable<Weights>): Weight {
    const value = fact.property === undefined ? this.#placeIn(fact) : fact.value;
    const weight = weights.get(value) ?? { exact: this.#exact(fact), outline: this.#outline(fact) };
    weights.set(value, weight);
    return weight;
  }

  #variableOf({ entity, property = PLACE }: Fact): Variable {
    const { blank } = this.#analysis.statics;
    return { entity: blank.isPlayer(entity) ? ME : blank.original(entity), property };
  }

  #exact(fact: Fact): bigint {
    const { entity } = fact;
    if (fact.property !== undefined) return this.#number(entity, fact.property, typeof fact.value, fact.value);
    const place = this.#placeIn(fact);
    return place === undefined ? 0n : this.#number(this.#identity(entity), PLACE, place);
  }

  #placeIn(fact: Fact): Id | undefined {
    return fact.property === undefined && fact.placement
      ? fact.placement.place
      : this.#analysis.statics.blank.place(fact.entity);
  }

  /** The id under which a thing is hashed. Copies share one, unless they can come to differ in a way that matters. */
  #identity(id: Id): string {
    const { statics, relevance } = this.#analysis;
    const original = statics.blank.original(id);
    const mayDiffer = statics.isHolder(original) || relevance.altered.has(original) || relevance.altered.has(undefined);
    return original === id || mayDiffer ? id : `${original}#`;
  }

  #outline(fact: Fact): bigint {
    const { relevance, statics, timing } = this.#analysis;
    const variable = this.#variableOf(fact);
    const { entity = '', property } = variable;
    if (entity === ME && property === PLACE) return 0n;
    if (timing.noise.covers(variable)) return 0n;
    if (fact.property === undefined) {
      const place = this.#placeIn(fact);
      return this.#number(
        entity,
        property,
        'outline',
        timing.roamers.has(entity) && statics.isRoom(place) ? '$about' : place,
      );
    }
    const tests = relevance.tests.find(variable);
    const value = fact.value ?? statics.blank.get(fact.entity, property);
    const isToldByTests = tests.length > 0 && !statics.blank.isPlayer(String(value));
    return this.#number(entity, property, 'outline', isToldByTests ? tests.map((test) => test(value)) : value);
  }

  #number(...parts: unknown[]): bigint {
    // A world's text holds no NUL.
    const key = parts.join('\0');
    const number = this.#numbers.get(key) ?? BigInt(`0x${randomUUID().replaceAll('-', '')}`);
    this.#numbers.set(key, number);
    return number;
  }
}
