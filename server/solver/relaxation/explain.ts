// Says, in the author's terms, why a gate of the relaxed game stays shut.
import type { Game } from '../../engine/game.ts';
import { nameOf, The, the } from '../../engine/naming.ts';
import { GAME, type Id, isReservedProperty } from '../../world/world.ts';
import { ME, type Need } from '../model/deeds.ts';
import type { Flood, Gate } from './gates.ts';
import type { Relaxation } from './relaxation.ts';

const MOST_SENTENCES = 8;

export const roomName = (game: Game, room: Id): string => `"${nameOf(game, room)}"`;

export class Explanation {
  readonly #relaxation: Relaxation;
  readonly #flood: Flood;
  readonly #game: Game;
  readonly #followed = new Set<Gate>();
  readonly #sentences: string[] = [];
  /** The last shut exit that was mentioned. */
  #barrier: Gate | undefined;

  constructor(relaxation: Relaxation, flood: Flood, game: Game) {
    this.#relaxation = relaxation;
    this.#flood = flood;
    this.#game = game;
  }

  whyNoWin(): string {
    return this.#follow(this.#relaxation.goal, 'Winning') || 'No rule that wins the game can ever fire.';
  }

  /** Follows one chain of lacks from a shut gate, and gives all that has been said. */
  why(gate: Gate): string {
    const { need } = gate;
    this.#followed.add(gate);
    if (need?.type === 'in') this.#whyOutOfReach(need.room);
    else if (need?.type === 'held' || need?.type === 'near') this.#whyNotHad(gate, need.thing);
    else if (need?.type !== 'headcount') {
      const said = this.#sentences.length;
      this.#follow(gate, 'That');
      if (this.#sentences.length === said) this.#sentences.push('Nothing that a player can do brings that about.');
    }
    return this.#sentences.join(' ');
  }

  #follow(gate: Gate, subject: string): string {
    const lack = this.#nearest(gate, (input) => this.#wording(input.need) !== undefined && !this.#followed.has(input));
    if (!lack || this.#sentences.length >= MOST_SENTENCES) return this.#sentences.join(' ');
    this.#sentences.push(`${subject} needs ${this.#wording(lack.need)}.`);
    return this.why(lack);
  }

  #whyOutOfReach(room: Id): void {
    const game = this.#game;
    const isAtHand = ({ deed }: Gate): boolean =>
      deed !== undefined && (deed.cue.here === undefined || this.#flood.isOpen(this.#relaxation.room(deed.cue.here)));
    const barrier = this.#nearest(
      this.#relaxation.room(room),
      (gate) => isAtHand(gate) && gate.deed?.access.type !== 'fallen',
    );
    const { exit, cue } = barrier?.deed ?? {};
    if (!barrier) this.#sentences.push(`No open way leads to ${roomName(game, room)}.`);
    else if (!this.#followed.has(barrier)) {
      this.#followed.add(barrier);
      this.#barrier = barrier;
      const way = exit && cue?.here ? `The way ${exit.name} from ${roomName(game, cue.here)}` : 'Getting there';
      const said = this.#sentences.length;
      this.#follow(barrier, way);
      if (this.#sentences.length === said) this.#sentences.push(`${way} never opens.`);
    } else this.#sentences.push('That is beyond the same barrier.');
  }

  #whyNotHad(gate: Gate, thing: Id): void {
    const game = this.#game;
    const place = game.place(thing);
    this.#followed.add(this.#relaxation.near(thing)).add(this.#relaxation.held(thing));
    const say = (rest: string): number => this.#sentences.push(`${The(game, thing)} ${rest}`);
    if (this.#flood.isOpen(this.#relaxation.near(thing))) say('cannot be picked up.');
    else if (game.get(thing, 'hidden') && place !== undefined) say('is hidden.');
    else if (place === undefined) {
      const said = this.#sentences.length;
      this.#follow(gate, `Bringing ${the(game, thing)} into play`);
      if (this.#sentences.length === said) say('is not in play, and nothing brings it in.');
    } else if (game.kind(place) !== 'room') {
      const isLocked = Boolean(game.get(place, 'locked'));
      say(
        `is ${game.kind(place) === 'item' ? `${isLocked ? 'locked ' : ''}in` : 'held by'} ${the(game, place)}, out of reach.`,
      );
    } else if (this.#barrier && this.#nearest(this.#relaxation.room(place), (other) => other === this.#barrier)) {
      say(`lies in ${roomName(game, place)}, behind the door that it opens.`);
    } else {
      say(`lies in ${roomName(game, place)}.`);
      this.#whyOutOfReach(place);
    }
  }

  /** The nearest shut gate behind this one that passes the test. */
  #nearest(start: Gate, test: (gate: Gate) => boolean): Gate | undefined {
    const shut = new Set([start]);
    for (const gate of shut) {
      if (gate !== start && test(gate)) return gate;
      if (gate.deed?.access.type === 'fallen') continue;
      for (const input of gate.inputs) if (!this.#flood.isOpen(input)) shut.add(input);
    }
    return undefined;
  }

  #wording(need: Need | undefined): string | undefined {
    const game = this.#game;
    switch (need?.type) {
      case 'in':
        return `a player in ${roomName(game, need.room)}`;
      case 'held':
      case 'near':
        // What has no name cannot be handled, so no author expects it to be.
        return nameOf(game, need.thing) ? the(game, need.thing) : undefined;
      case 'lies':
        return `${the(game, need.thing)} to be ${need.aim === undefined ? 'moved' : `brought to ${this.#name(need.aim)}`}`;
      case 'headcount':
        return 'more players';
      case 'property':
        if (isReservedProperty(need.property)) return 'a rule that works only once, and has been used';
        if (need.property === 'locked' && need.test(0)) return `${this.#name(need.entity)} to be unlocked`;
        if (need.property === 'hidden' && need.test(0)) return `${this.#name(need.entity)} to be revealed`;
        return `a change to "${need.property}" on ${this.#name(need.entity)}`;
      default:
        return undefined;
    }
  }

  #name(id: Id): string {
    if (id === ME || id === GAME) return id === ME ? 'the player' : 'the game';
    return this.#game.kind(id) === 'room' ? roomName(this.#game, id) : the(this.#game, id);
  }
}
