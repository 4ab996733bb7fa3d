// The limits on one turn of a story. They are counted and never timed, so a turn passes one on every machine or on none.

export const STORY_LIMITS = {
  /** A step is a run of instructions with no jump. Most turns take a few thousand. */
  steps: 10_000_000,
  /** A turn that needs more than this is run again in a lane of its own, where it holds up no ordinary turn. */
  quickSteps: 200_000,
  characters: 65_536,
};

/** A story that runs wild through its own data compiles it over and over, at great cost for few steps. */
const MOST_BYTES_COMPILED = 1_000_000;

export type Fault = 'steps' | 'output' | 'stack' | 'crash' | 'cannot-save' | 'damaged-save' | 'foreign-save';

/** Ends a job, whose changes are then thrown away. */
export class StoryFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}

export class Budget {
  steps = 0;
  #characters = 0;
  #bytesCompiled = 0;
  readonly #mostSteps: number;

  constructor(mostSteps: number) {
    this.#mostSteps = mostSteps;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.#mostSteps) throw new StoryFault('steps');
  }

  /** Counted apart from the steps, as how much there is to compile depends on what has run before. */
  compile(bytes: number): void {
    this.#bytesCompiled += bytes;
    if (this.#bytesCompiled > Math.min(this.#mostSteps, MOST_BYTES_COMPILED)) throw new StoryFault('steps');
  }

  print(characters: number): void {
    this.#characters += characters;
    if (this.#characters > STORY_LIMITS.characters) throw new StoryFault('output');
  }
}
