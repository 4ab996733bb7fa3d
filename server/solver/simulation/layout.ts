// A lone player's game as a row of integers, which takes well under a microsecond to copy or compare.

import type { Game } from '../../engine/game.ts';
import { copiesOf } from '../../engine/things.ts';
import { ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Value } from '../../world/world.ts';
import { PLACE } from '../model/operators.ts';
import type { Statics } from '../model/statics.ts';

/** Each slot holds a number as it is, or a text or an id as its code. */
export type State = number[];

/** Codes count up from here. The player and the things come first, in the order of the slots that hold their places. */
export const FIRST_CODE = 2 ** 29;
export const PLAYER = FIRST_CODE;
/** Stands for whichever room the player is in. */
export const IN_ROOM = FIRST_CODE - 1;

/** The slot of the player's place. */
export const HERE = 0;

export const valueAt = (state: readonly number[], slot: number): number => state[slot] as number;

export class Layout {
  readonly statics: Statics;
  /** How many slots hold places. The rest hold properties. */
  readonly places: number;
  readonly rooms: readonly number[];
  /** The slots for how the game has ended, how many dice have been rolled, and whether this turn has changed the room. */
  readonly ending: number;
  readonly rolls: number;
  readonly hasMoved: number;
  readonly #variables: { readonly entity: Id; readonly property: string }[];
  readonly #texts: string[];
  readonly #codes: Map<string, number>;
  readonly #slots = new Map<string, number>();

  constructor(statics: Statics) {
    const placed = [ME, ...statics.things];
    this.statics = statics;
    this.places = placed.length;
    this.#variables = placed.map((entity) => ({ entity, property: PLACE }));
    this.#texts = [...placed, ...statics.rooms];
    this.#codes = new Map(this.#texts.map((text, index) => [text, FIRST_CODE + index]));
    this.rooms = statics.rooms.map((room) => this.codeOf(room));
    [this.ending, this.rolls] = [this.propertySlot(GAME, '$ending'), this.propertySlot(GAME, '$rolls')];
    this.hasMoved = this.propertySlot(GAME, '$hasMoved');
  }

  get size(): number {
    return this.#variables.length;
  }

  codeOf(value: Value | undefined): number {
    if (typeof value !== 'string') return value ?? 0;
    const code = this.#codes.get(value) ?? FIRST_CODE + this.#texts.push(value) - 1;
    this.#codes.set(value, code);
    return code;
  }

  /** The text or the id that a code stands for, or '' for a number. */
  textOf(code: number): string {
    return this.#texts[code - FIRST_CODE] ?? '';
  }

  isRoom(code: number): boolean {
    const index = code - FIRST_CODE - this.places;
    return index >= 0 && index < this.rooms.length;
  }

  isPlayers(slot: number): boolean {
    return this.#variables[slot]?.entity === ME;
  }

  /** The slot that holds the place of the player or a thing. Nothing else has one. */
  placeSlot(code: number): number | undefined {
    return code >= FIRST_CODE && code < FIRST_CODE + this.places ? code - FIRST_CODE : undefined;
  }

  /** The slot of a property, which is added if it is new. */
  propertySlot(entity: Id, property: string): number {
    const key = `${entity}\n${property}`;
    const slot = this.#slots.get(key) ?? this.#variables.push({ entity, property }) - 1;
    this.#slots.set(key, slot);
    return slot;
  }

  read(game: Game, actor: Id): State {
    return this.#variables.map(({ entity, property }) => {
      // What a player starts with is a copy, which stands for its original here.
      const id = entity === ME ? actor : (copiesOf(game, entity)[0] ?? entity);
      const value = property === PLACE ? game.place(id) : game.get(id, property);
      return value === actor ? PLAYER : this.codeOf(value);
    });
  }
}
