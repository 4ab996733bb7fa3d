// Finds the hero, their room and what they carry among a story's objects. No story says which object is which, so
// these are guesses, and a room is reported only while the hero is seen to be in it.

import type { ZMachine } from './z-machine.ts';

const GLOBALS = 240;
const MOST_OBJECTS = 4000;
const DEEPEST_NESTING = 10;
const MOST_CARRIED = 100;
/** What the usual libraries call the hero. */
const HERO_NAME = /^\(?(?:self ?obj(?:ect)?|yourself|cretin|adventurer|player|protagonist|you|me)\)?$/i;

/** In the dark, a story keeps the room's name to itself. */
const UNSEEN_PLACE = /^darkness$/i;

/** What is known of the objects so far. It is stored, so its shape is permanent. */
export interface Sighting {
  readonly hero?: number;
  /** The likeliest room, whether or not the hero is in it. */
  readonly room?: number;
}

/** The object tree at one moment. */
export class ObjectTree {
  readonly #machine: ZMachine;
  /** By object. There is no object 0. */
  readonly #parents = [0];
  readonly #globals: readonly number[];

  constructor(machine: ZMachine) {
    this.#machine = machine;
    // The table has no length. It ends where the first object's properties begin.
    let end = machine.staticmem;
    for (let object = 1; object <= MOST_OBJECTS && this.#entryOf(object + 1) <= end; object++) {
      end = Math.min(end, this.#propertiesOf(object));
      this.#parents.push(machine.get_parent(object));
    }
    const length = Math.max(0, Math.min(GLOBALS, (machine.staticmem - machine.globals) >> 1));
    this.#globals = Array.from({ length }, (_, index) => machine.m.getUint16(machine.globals + 2 * index));
  }

  /** Empty for an object that only has a name in its source, which Inform puts in brackets. */
  nameOf(object: number): string {
    const name = this.#rawNameOf(object);
    return name.startsWith('(') ? '' : name;
  }

  isWithin(object: number | undefined, holder: number | undefined): boolean {
    return holder !== undefined && this.#holdersOf(object).includes(holder);
  }

  /** Of all that holds an object, the one that the story's variables name most. */
  roomAround(object: number | undefined): number | undefined {
    return this.#byMentions(this.#holdersOf(object).reverse()).find((holder) => this.#mentionsOf(holder) > 0);
  }

  childrenOf(holder: number): number[] {
    return this.#all()
      .filter((object) => this.#parents[object] === holder)
      .slice(0, MOST_CARRIED);
  }

  /** `place` is how the status line begins. `before` is the tree before this turn, and `placeBefore` its place. */
  sight(place: string, known: Sighting, before: ObjectTree | undefined, placeBefore: string): Sighting {
    if (UNSEEN_PLACE.test(place)) return { hero: known.hero };
    const stated = this.#statedRoom(place);
    const sighting = (hero: number | undefined): Sighting => ({ hero, room: stated ?? this.roomAround(hero) });
    const isPresent = (object: number | undefined): boolean => this.isWithin(object, sighting(object).room);
    if (isPresent(known.hero)) return sighting(known.hero);

    const named = this.#globals.find(
      (value) => this.#isObject(value) && HERO_NAME.test(this.#rawNameOf(value)) && isPresent(value),
    );
    const isElsewhere = stated === undefined ? place !== placeBefore : stated !== known.room;
    if (named || !before || !isElsewhere) return sighting(named ?? known.hero);

    // Scenery and companions move along too, but it is the hero whom the story's variables name most.
    const hasMoved = (object: number): boolean => ![0, this.#parents[object]].includes(before.#parents[object]);
    const [first, second] = this.#byMentions(this.#all().filter((object) => hasMoved(object) && isPresent(object)));
    const isClear = first && (!second || this.#mentionsOf(first) > this.#mentionsOf(second));
    return sighting(isClear ? first : known.hero);
  }

  /** The room that the status line names. Version 3, which draws no line of its own, keeps it in its first variable. */
  #statedRoom(place: string): number | undefined {
    const candidates = place ? this.#globals : this.#globals.slice(0, 1);
    return candidates.find((value) => this.#isObject(value) && (!place || this.nameOf(value) === place));
  }

  /** The innermost first. */
  #holdersOf(object = 0): number[] {
    const holders: number[] = [];
    for (let place = this.#parents[object]; place && holders.length < DEEPEST_NESTING; place = this.#parents[place])
      holders.push(place);
    return holders;
  }

  #mentionsOf(object: number): number {
    return this.#globals.filter((value) => value === object).length;
  }

  #byMentions(objects: number[]): number[] {
    return objects.sort((a, b) => this.#mentionsOf(b) - this.#mentionsOf(a));
  }

  #isObject(value: number): boolean {
    return value > 0 && value < this.#parents.length;
  }

  #all(): number[] {
    return [...this.#parents.keys()].slice(1);
  }

  #rawNameOf(object: number): string {
    const address = this.#propertiesOf(object);
    const words = address < this.#machine.staticmem ? this.#machine.m.getUint8(address) : 0;
    return words ? String(this.#machine.decode(address + 1, words * 2)).trim() : '';
  }

  #entryOf(object: number): number {
    return this.#machine.objects + object * (this.#machine.version === 3 ? 9 : 14);
  }

  #propertiesOf(object: number): number {
    return this.#machine.m.getUint16(this.#entryOf(object + 1) - 2);
  }
}
