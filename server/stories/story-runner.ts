// Runs stories through the job runner. A story is code that nobody has vouched for, so it never runs in this process.

import { z } from 'zod';
import { PastLimit } from '../jobs/errors.ts';
import type { Asker } from '../jobs/fair-queue.ts';
import type { JobModule, JobRunner } from '../jobs/job-runner.ts';
import { counted } from '../world/text.ts';
import { asInput } from './lines.ts';
import { type Fault, STORY_LIMITS } from './machine/budget.ts';
import type * as storyJobs from './machine/story-jobs.ts';
import type { Assignment, Outcome } from './machine/story-jobs.ts';
import { asBuffer, chunksOf, formOf, type Story } from './story-file.ts';
import { type Position, type Turn, turnSchema } from './turn.ts';

type Jobs = JobModule<typeof storyJobs>;

const url = new URL('machine/story-jobs', import.meta.url);
const QUICK_TURNS: Jobs = { url, lane: 'turns' };
const LONG_TURNS: Jobs = { url, lane: 'longTurns' };

export const MOST_SAVE_BYTES = 128 * 1024;
const saveSchema = z.instanceof(Uint8Array);

/** Why a story did not do what was asked, in a sentence for its players. */
export class StoryFailure {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

const REASONS: Record<Fault, string> = {
  steps: `The story passed the limit of ${counted(STORY_LIMITS.steps, 'step')} in one turn.`,
  output: `The story passed the limit of ${counted(STORY_LIMITS.characters, 'character')} of output in one turn.`,
  stack: 'The story recursed past the limit of its stack.',
  crash: 'The story crashed.',
  'cannot-save': 'The story will not write a save at this point. Try again at its ordinary prompt.',
  'damaged-save': 'That save is damaged.',
  'foreign-save': 'That save is from another story, or another release of this one.',
};

/** Each method rejects only if the machine, and not the story, is at fault. */
export class StoryRunner {
  readonly #jobs: JobRunner;

  constructor(jobs: JobRunner) {
    this.#jobs = jobs;
  }

  begin(story: Story, seed: number, asker?: Asker): Promise<Turn | StoryFailure> {
    return this.#run(story, turnSchema, (lane, task) => this.#jobs.run(lane, 'begin', [task, seed], { asker }));
  }

  async play(story: Story, from: Position, typed: string, asker?: Asker): Promise<Turn | StoryFailure> {
    if (from.awaited === 'nothing') return new StoryFailure('The story has ended.');
    const line = asInput(story, from, typed);
    return this.#run(story, turnSchema, (lane, task) =>
      this.#jobs.run(lane, 'play', [task, from.machine, line], { asker }),
    );
  }

  /** The position as a Quetzal file. */
  async exportSave(story: Story, { machine, awaited }: Position, asker?: Asker): Promise<Uint8Array | StoryFailure> {
    if (awaited === 'nothing') return new StoryFailure('The story has ended, so there is nothing to save.');
    return this.#run(story, saveSchema, (lane, task) => this.#jobs.run(lane, 'exportSave', [task, machine], { asker }));
  }

  async importSave(story: Story, quetzal: Uint8Array, seed: number, asker?: Asker): Promise<Turn | StoryFailure> {
    const file = asBuffer(quetzal);
    if (formOf(file) !== 'IFZS') return new StoryFailure('That is not a Quetzal save.');
    if (file.length > MOST_SAVE_BYTES || !chunksOf(file)) return new StoryFailure('That save is truncated or damaged.');
    return this.#run(story, turnSchema, (lane, task) =>
      this.#jobs.run(lane, 'importSave', [task, quetzal, seed], { asker }),
    );
  }

  async #run<Result>(
    { hash, bytes }: Story,
    schema: z.ZodType<Result>,
    job: (lane: Jobs, assignment: Assignment) => Promise<Outcome<unknown>>,
  ): Promise<Result | StoryFailure> {
    const failed = (outcome: Outcome<unknown>, fault: string): boolean => 'fault' in outcome && outcome.fault === fault;
    try {
      const mostSteps = STORY_LIMITS.quickSteps;
      let outcome = await job(QUICK_TURNS, { hash, mostSteps });
      if (failed(outcome, 'unknown-story')) outcome = await job(QUICK_TURNS, { hash, bytes, mostSteps });
      if (failed(outcome, 'steps')) outcome = await job(LONG_TURNS, { hash, bytes, mostSteps: STORY_LIMITS.steps });
      if ('result' in outcome) return schema.parse(outcome.result);
      return new StoryFailure(REASONS[outcome.fault as Fault] ?? REASONS.crash);
    } catch (error) {
      if (error instanceof PastLimit) return new StoryFailure(error.message);
      throw error;
    }
  }
}
