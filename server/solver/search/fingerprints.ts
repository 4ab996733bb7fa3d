// Recognises a position that has been met before. Each relevant fact gets a random 122-bit number, and a position's
// fingerprint is their sum, so a move updates it for the price of its own changes and copies are interchangeable.
import { randomUUID } from 'node:crypto';
import type { Change, Fact, Game } from '../../engine/game.ts';
import { OF_GAME, OF_PLAYER } from '../../engine/records.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { ME, PLACE, placeOf, type Variable } from '../model/deeds.ts';
import type { Party } from '../party.ts';

export interface Difference {
  /** Of all that is relevant. */
  readonly exact: bigint;
  /** Of what conditions can tell apart, without the dice: a counter that ticks on leaves this as it was. */
  readonly outline: bigint;
  /** The part of `outline` that is not about where players are. */
  readonly event: bigint;
  readonly rolledDice: boolean;
}

export class Fingerprints {
  readonly #analysis: Analysis;
  readonly #party: Party;
  readonly #numbers = new Map<string, bigint>();

  constructor(analysis: Analysis, party: Party) {
    this.#analysis = analysis;
    this.#party = party;
  }

  /** The part of the exact fingerprint that records the order of things, in the places that these changes touch. */
  orderIn(game: Game, changes: readonly Change[]): bigint {
    const { ordered, relevance } = this.#analysis;
    const counts = (id: Id): boolean =>
      ordered.has(game.original(id)) && relevance.variables.covers(placeOf(game.original(id)));
    if (ordered.size === 0) return 0n;
    const facts = changes.flatMap(({ before, after }) =>
      after.property === undefined && counts(after.entity) ? [before, after] : [],
    );
    let sum = 0n;
    for (const place of new Set(facts.flatMap((fact) => this.#placeIn(fact) ?? []))) {
      const things = game.contents(place).filter(counts);
      if (things.length > 1) sum += this.#number(place, '$order', ...things.map((thing) => this.#identity(thing)));
    }
    return sum;
  }

  /** What these changes add to a position's fingerprints. */
  of(changes: readonly Change[]): Difference {
    let [exact, walked, other, rolledDice] = [0n, 0n, 0n, false];
    for (const { before, after } of changes) {
      const variable = this.#variableOf(after);
      const isSafeRoom = after.property === OF_PLAYER.safeRoom && this.#party.mayRespawn;
      if (!isSafeRoom && !this.#analysis.relevance.variables.covers(variable)) continue;
      const difference = this.#exact(after) - this.#exact(before);
      exact += difference;
      if (after.property === OF_GAME.dice) rolledDice = true;
      else if (after.property === undefined && variable.entity === ME) walked += difference;
      else other += this.#outline(after, variable) - this.#outline(before, variable);
    }
    return { exact, outline: walked + other, event: other, rolledDice };
  }

  #variableOf({ entity, property = PLACE }: Fact): Variable {
    const { blank } = this.#analysis.survey;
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
      : this.#analysis.survey.blank.place(fact.entity);
  }

  /** Copies share one, unless they can come to differ in a way that matters. */
  #identity(id: Id): string {
    const { survey, relevance } = this.#analysis;
    const original = survey.blank.original(id);
    const mayDiffer = survey.isHolder(original) || relevance.altered.has(original) || relevance.altered.has(undefined);
    return original === id || mayDiffer ? id : `${original}#`;
  }

  #outline(fact: Fact, variable: Variable): bigint {
    const { relevance, survey } = this.#analysis;
    const { entity, property } = variable;
    if (fact.property === undefined) return this.#number(entity, property, 'outline', this.#placeIn(fact));
    const tests = relevance.tests.find(variable);
    const value = fact.value ?? survey.blank.get(fact.entity, property);
    return this.#number(entity, property, 'outline', tests.length > 0 ? tests.map((test) => test(value)) : value);
  }

  #number(...parts: unknown[]): bigint {
    // A world's text holds no NUL.
    const key = parts.join('\0');
    const number = this.#numbers.get(key) ?? BigInt(`0x${randomUUID().replaceAll('-', '')}`);
    this.#numbers.set(key, number);
    return number;
  }
}
