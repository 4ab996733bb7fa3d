// Gets stories' turns made in another process, for tasks that must run whole. Asking for a turn that has not been made
// starts it and throws `NotReady`, so the task is undone, and finds the turn waiting when it is run again.

import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import type { JobRunner } from '../../jobs/job-runner.ts';
import type { Story } from '../../stories/story-file.ts';
import { StoryFailure, StoryRunner } from '../../stories/story-runner.ts';
import type { Position, Turn } from '../../stories/turn.ts';
import { appendTo } from '../../world/collections.ts';
import { NotReady } from './not-ready.ts';

type Outcome = Turn | StoryFailure;

/** The turns that have been asked for in one game. Each begins where the one before it ends. */
interface Queue {
  /** The position that the last of them is expected to leave. */
  end: Promise<Position>;
}

interface MadeTurn {
  readonly queue: Queue;
  readonly from: Position;
  readonly line: string;
  readonly outcome: Outcome;
}

const UNAVAILABLE = new StoryFailure('The server could not run the story just now.');

export const newSeed = (): number => randomInt(2 ** 32);

export class StoryTurns {
  readonly runner: StoryRunner;
  readonly #log: Logger;
  /** By the story's hash, those that have been made and not yet taken. */
  readonly #openings = new Map<string, Outcome[]>();
  readonly #made = new WeakMap<object, MadeTurn>();
  readonly #queues = new Map<number, Queue>();

  constructor(jobs: JobRunner, log: Logger) {
    this.runner = new StoryRunner(jobs);
    this.#log = log;
  }

  /** Each game has an opening of its own, as a story may roll its dice before the first prompt. */
  opening(story: Story): Outcome {
    const made = this.#openings.get(story.hash);
    const outcome = made?.pop();
    if (made?.length === 0) this.#openings.delete(story.hash);
    if (outcome) return outcome;
    const making = this.#settled(this.runner.begin(story, newSeed()));
    throw new NotReady(making.then((opening) => appendTo(this.#openings, story.hash, opening)));
  }

  /**
   * Lines that a party types together are played in order, each from where the one before is expected to leave the
   * story. If that one comes to nothing after all, the next no longer fits, and is made again.
   */
  turn(story: Story, game: number, typist: object, from: Position, line: string): Outcome {
    const made = this.#made.get(typist);
    this.#made.delete(typist);
    if (made?.line === line && made.from.machine === from.machine) return made.outcome;

    const current = this.#queues.get(game);
    // The rest of a queue that has gone astray will not fit either.
    const queue = current && current !== made?.queue ? current : { end: Promise.resolve(from) };
    const end = queue.end.then(async (start) => {
      const outcome = await this.#settled(this.runner.play(story, start, line, game));
      this.#made.set(typist, { queue, from: start, line, outcome });
      if (queue.end === end && this.#queues.get(game) === queue) this.#queues.delete(game);
      return outcome instanceof StoryFailure ? start : outcome.position;
    });
    queue.end = end;
    this.#queues.set(game, queue);
    throw new NotReady(end);
  }

  #settled(work: Promise<Outcome>): Promise<Outcome> {
    return work.catch((err) => {
      this.#log.error({ err }, 'A story could not be run');
      return UNAVAILABLE;
    });
  }
}
