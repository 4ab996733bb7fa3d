// How much a game holds, and the limits on that. A game that is already past one can be played, but cannot grow.
import { WORLD_LIMITS } from '../world/limits.ts';
import { counted } from '../world/text.ts';
import type { Change, Fact } from './fact.ts';

/** About what V8 takes for a fact, apart from its text. */
const BYTES_IN_A_FACT = 150;

const textIn = (fact: Fact): number =>
  fact.property !== undefined && typeof fact.value === 'string' ? fact.value.length : 0;
const isPresent = (fact: Fact): boolean => (fact.property === undefined ? fact.placement : fact.value) !== undefined;
/** The engine's own records grow with the players and where they walk, so only the limit on all facts covers them. */
const isWorldsOwn = ({ property }: Fact): boolean => property !== undefined && property[0] !== '$';

export class Size {
  /** While this holds a reason, the world's rules may store nothing more. */
  whyFrozen: string | undefined;
  #facts = 0;
  #properties = 0;
  #characters = 0;

  get bytes(): number {
    return this.#facts * BYTES_IN_A_FACT + this.#characters * 2;
  }

  count(fact: Fact, sign: 1 | -1): void {
    if (!isPresent(fact)) return;
    this.#facts += sign;
    if (!isWorldsOwn(fact)) return;
    this.#properties += sign;
    this.#characters += sign * textIn(fact);
  }

  /** The limit that a change has just passed, if it made the game larger. */
  limitPassedBy({ before, after }: Change): string | undefined {
    const isNew = isPresent(after) && !isPresent(before);
    if (isNew && this.#facts > WORLD_LIMITS.facts) return pastLimit(WORLD_LIMITS.facts, 'stored fact');
    if (!isWorldsOwn(after)) return undefined;
    const isLonger = textIn(after) > textIn(before);
    if (isNew && this.#properties > WORLD_LIMITS.properties) return pastLimit(WORLD_LIMITS.properties, 'stored value');
    if (isLonger && this.#characters > WORLD_LIMITS.characters)
      return pastLimit(WORLD_LIMITS.characters, 'stored character');
    return isNew || isLonger ? this.whyFrozen : undefined;
  }
}

const pastLimit = (most: number, noun: string): string => `This game has reached the limit of ${counted(most, noun)}`;
