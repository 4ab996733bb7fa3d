// Follows one clause in one room, to find what it needs and what it changes in the relaxed game.
// What its own tests have settled is remembered, so that it cannot get past an earlier rule by contradicting itself.

import { HERE, IN_ROOM, PLAYER } from '../layout.ts';
import { allEffects, alwaysStops, conjunctsOf, type Effect, not, slotsChangedBy, type Test } from '../program.ts';
import { type Gate, OPEN, SHUT } from './circuit.ts';
import { type Change, ELSEWHERE, type Facts } from './facts.ts';

interface Fork {
  readonly ways: readonly { readonly guard: Gate; readonly scene: Scene }[];
  /** What has been asked of it, or a run of `if`s would be followed an exponential number of times. */
  readonly answers: Map<string, Gate>;
}

export class Scene {
  readonly #facts: Facts;
  /** The things that a room was chosen for. With `ELSEWHERE`, those are not at their homes, which other scenes cover. */
  readonly #anchors: readonly number[];
  /** For each flag that lasts one turn and is set here, what it takes for that to have happened. */
  readonly #signals: Map<number, Gate>;
  #room: number;
  /** What slots are known to hold. `undefined` is a value that has just been computed. */
  #values = new Map<number, number | undefined>();
  /** For a property that an `if` may have changed: the scene at the end of each way, and what it takes to go that way. */
  #forks = new Map<number, Fork>();
  #ruledOut = new Set<string>();
  #atHand = new Set<number>();

  constructor(facts: Facts, room: number, anchors: readonly number[], signals = new Map<number, Gate>()) {
    this.#facts = facts;
    this.#room = room;
    this.#anchors = anchors;
    this.#signals = signals;
  }

  /** Takes it that a test has been met. */
  assume(test: Test): void {
    for (const part of conjunctsOf(test)) {
      if (part.type === 'present' && part.isWanted) this.#atHand.add(part.slot);
      if (part.type !== 'is') continue;
      const value = part.value === IN_ROOM ? this.#room : part.value;
      if (part.isWanted) this.#values.set(part.slot, value);
      else this.#ruledOut.add(`${part.slot} ${value}`);
      if (part.isWanted && (value === PLAYER || value === this.#room)) this.#atHand.add(part.slot);
    }
    // What is at hand and not held lies here.
    for (const slot of this.#atHand)
      if (this.#ruledOut.has(`${slot} ${PLAYER}`) && !this.#values.has(slot)) this.#values.set(slot, this.#room);
  }

  /** From here on, these flags are set only if this scene sets them. */
  listenFor(slots: Iterable<number>): void {
    for (const slot of slots) this.#signals.set(slot, SHUT);
  }

  /** The gate that opens when a test can be met here. What is computed, or left to chance, always can be. */
  needs(test: Test): Gate {
    const { wiring, domains } = this.#facts;
    const join = (needsAll: boolean, gates: Gate[]): Gate => (needsAll ? wiring.all(gates) : wiring.any(gates));
    switch (test.type) {
      case 'all':
      case 'any':
        return join(
          test.type === 'all',
          test.parts.map((part) => this.needs(part)),
        );
      case 'is':
        return this.#is(test.slot, test.value === IN_ROOM ? this.#room : test.value, test.isWanted);
      case 'present':
        if (this.#atHand.has(test.slot)) return test.isWanted ? OPEN : SHUT;
        return join(
          !test.isWanted,
          [PLAYER, this.#room].map((place) => this.#is(test.slot, place, test.isWanted)),
        );
      case 'empty-handed': {
        const letGo = (homes: Set<number>, slot: number): Gate =>
          homes.has(PLAYER) && homes.size > 1 ? this.#is(slot, PLAYER, false) : OPEN;
        return test.isWanted ? wiring.all(domains.homes.map(letGo)) : OPEN;
      }
      default:
        return OPEN;
    }
  }

  #is(slot: number, value: number, isWanted: boolean): Gate {
    const facts = this.#facts;
    const { wiring, layout, domains } = facts;
    // Every room is come to by a move.
    if (slot === layout.hasMoved) return isWanted ? OPEN : SHUT;
    const signal = this.#signals.get(slot);
    if (signal !== undefined) return (value === 0) === isWanted ? OPEN : signal;
    const known = slot === HERE ? this.#room : this.#values.get(slot);
    const fork = known === undefined ? this.#forks.get(slot) : undefined;
    if (fork) return this.#isAfter(fork, slot, value, isWanted);
    const isComputed = known === undefined && (this.#values.has(slot) || domains.computed.has(slot));
    if (isComputed) return OPEN;
    const isSettled = known !== undefined && (known !== ELSEWHERE || !layout.isRoom(value));
    if (isSettled) return (known === value) === isWanted ? OPEN : SHUT;
    if (this.#ruledOut.has(`${slot} ${value}`)) return isWanted ? SHUT : OPEN;
    if (!isWanted) return slot === HERE || value === ELSEWHERE ? OPEN : facts.is(slot, value, false);
    if (slot === HERE) return facts.standing(value);
    const isCarriedHere = value === PLAYER && this.#room !== ELSEWHERE && domains.bulky.has(slot);
    if (value === ELSEWHERE) return this.#lyingAnywhere(slot);
    return wiring.all([facts.is(slot, value), isCarriedHere ? facts.brought(slot, this.#room) : OPEN]);
  }

  #isAfter({ ways, answers }: Fork, slot: number, value: number, isWanted: boolean): Gate {
    const { wiring } = this.#facts;
    const key = `${value} ${isWanted}`;
    const gate =
      answers.get(key) ??
      wiring.any(ways.map(({ guard, scene }) => wiring.all([guard, scene.#is(slot, value, isWanted)])));
    answers.set(key, gate);
    return gate;
  }

  /** What it takes to stand beside a thing, in a room that is not known. */
  #lyingAnywhere(slot: number): Gate {
    const facts = this.#facts;
    const { wiring, layout, domains } = facts;
    const homes = this.#anchors.includes(slot)
      ? []
      : [...(domains.homes[slot] ?? [])].filter((home) => layout.isRoom(home));
    const atHome = homes.map((home) => wiring.all([facts.is(slot, home), facts.standing(home)]));
    return wiring.any([facts.is(slot, ELSEWHERE), ...atHome]);
  }

  /** Records what effects change once `entry` is open. Only a win counts among effects that lose the game. */
  run(effects: readonly Effect[], entry: Gate, step: number): void {
    const { wiring, goal } = this.#facts;
    const isFatal = effects.some((effect) => effect.type === 'end' && !effect.isWin);
    let [guard, gate] = [entry, wiring.step(entry, step)];
    for (const effect of isFatal ? effects.filter(({ type }) => type === 'if') : effects) {
      if (guard === SHUT || effect.type === 'stop') return;
      if (effect.type === 'end') wiring.connect(gate, goal);
      else if (effect.type !== 'if') this.#apply(effect, gate);
      else {
        const otherwise = this.#branch(effect, guard, step);
        if (alwaysStops(effect.whenTrue)) [guard, gate] = [otherwise, wiring.step(otherwise, step)];
      }
    }
  }

  #apply(effect: Effect & { type: 'set' | 'join' | 'swap' | 'go' }, gate: Gate): void {
    const constant = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);
    const placeOf = (other: number): Pick<Change, 'value' | 'other'> => {
      const value = this.#values.get(other);
      return value === undefined ? { other } : { value };
    };
    const change = (slot: number, to: Pick<Change, 'value' | 'other'>): void => {
      this.#facts.changes[slot]?.push({ gate, room: this.#room, isByHand: this.#atHand.has(slot), ...to });
      this.#values.set(slot, to.value);
      this.#forks.delete(slot);
      this.#atHand.delete(slot);
      const signal = this.#signals.get(slot);
      if (signal !== undefined && to.value !== 0) this.#signals.set(slot, this.#facts.wiring.any([signal, gate]));
    };
    if (effect.type === 'set')
      change(effect.slot, { value: effect.value === IN_ROOM ? this.#room : constant(effect.value) });
    else if (effect.type === 'join') change(effect.slot, placeOf(effect.other));
    else if (effect.type === 'swap') {
      const [first, second] = [placeOf(effect.slot), placeOf(effect.other)];
      change(effect.slot, second);
      change(effect.other, first);
    } else {
      change(HERE, { value: constant(effect.room) });
      this.#moveTo(constant(effect.room) ?? ELSEWHERE);
    }
  }

  #moveTo(room: number): void {
    this.#room = room;
    this.#atHand = new Set([...this.#atHand].filter((slot) => this.#values.get(slot) === PLAYER));
    for (const [slot, value] of this.#values) if (value === ELSEWHERE) this.#values.set(slot, undefined);
  }

  /** Follows both ways of an `if`, and gives the gate of the second. Where either may have moved a thing is forgotten. */
  #branch({ test, whenTrue, whenFalse }: Effect & { type: 'if' }, entry: Gate, step: number): Gate {
    const { wiring, layout } = this.#facts;
    const ways = [[test, whenTrue] as const, [not(test), whenFalse] as const].map(([met, effects]) => {
      const [scene, guard] = [this.#copy(), wiring.all([entry, this.needs(met)])];
      scene.assume(met);
      scene.run(effects, guard, step);
      return { guard, scene, effects };
    });
    const goingOn = ways.filter(({ guard, effects }) => guard !== SHUT && !alwaysStops(effects));
    for (const slot of new Set(goingOn.flatMap(({ effects }) => allEffects(effects)).flatMap(slotsChangedBy))) {
      if (slot === HERE) this.#moveTo(ELSEWHERE);
      if (slot >= layout.places) this.#forks.set(slot, { ways: goingOn, answers: new Map() });
      this.#values.delete(slot);
      this.#atHand.delete(slot);
    }
    return ways[1]?.guard ?? SHUT;
  }

  /** What it takes for effects to leave the player alive, and in this room. */
  spared(effects: readonly Effect[], origin = this.#room): Gate {
    const { wiring } = this.#facts;
    const scene = this.#copy();
    const last = effects.findLast((effect) => effect.type === 'go')?.room;
    const gates = effects.map((effect): Gate => {
      if (effect.type === 'go') scene.#moveTo(typeof effect.room === 'number' ? effect.room : ELSEWHERE);
      if (effect.type !== 'if') return effect.type === 'end' && !effect.isWin ? SHUT : OPEN;
      const [whenTrue, whenFalse] = [scene.spared(effect.whenTrue, origin), scene.spared(effect.whenFalse, origin)];
      return wiring.all([
        wiring.any([scene.needs(not(effect.test)), whenTrue]),
        wiring.any([scene.needs(effect.test), whenFalse]),
      ]);
    });
    return typeof last === 'number' && last !== origin ? SHUT : wiring.all(gates);
  }

  #copy(): Scene {
    const scene = new Scene(this.#facts, this.#room, this.#anchors, this.#signals);
    scene.#values = new Map(this.#values);
    scene.#forks = new Map(this.#forks);
    scene.#ruledOut = new Set(this.#ruledOut);
    scene.#atHand = new Set(this.#atHand);
    return scene;
  }
}
