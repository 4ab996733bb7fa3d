// Puts a server's questions to the solver as jobs, so that play never waits for a search.
import type { Fact } from '../../engine/fact.ts';
import type { JobModule, JobOptions, JobRunner } from '../../jobs/job-runner.ts';
import type { Snapshot } from '../../world/snapshot.ts';
import type { Id } from '../../world/world.ts';
import type { Hint, HintQuestion } from '../advice/hint.ts';
import type { StuckQuestion, StuckReport } from '../advice/stuck.ts';
import type * as solverJobs from './solver-jobs.ts';

/** The game that a question is about. Nothing is read until the question's turn comes. */
export interface Situation {
  readonly worldHash: string;
  readonly snapshot: () => Snapshot;
  readonly facts: () => readonly Fact[];
  /** Once this returns false, the question is dropped, and has no answer. */
  readonly isWanted: () => boolean;
}

export interface SolverLimits {
  readonly searchSeconds: number;
  readonly maxWaitingSearches: number;
}

type StartJob<Answer> = (search: () => solverJobs.Search, options: JobOptions) => Promise<Answer>;

const SOLVER_JOBS: JobModule<typeof solverJobs> = { url: new URL('solver-jobs', import.meta.url), lane: 'hints' };
const WANTED_POLL_MS = 50;

export class BackgroundSolver {
  readonly #jobs: JobRunner;
  readonly #limits: SolverLimits;
  /** The `isWanted` of each question that a player has asked, and whose turn has not come. */
  readonly #waiting = new Set<{ readonly isWanted: () => boolean }>();

  constructor(jobs: JobRunner, limits: SolverLimits) {
    this.#jobs = jobs;
    this.#limits = limits;
  }

  /** Whether a player's question must be refused for now. */
  get isFull(): boolean {
    return [...this.#waiting].filter(({ isWanted }) => isWanted()).length >= this.#limits.maxWaitingSearches;
  }

  hint(situation: Situation, question: HintQuestion): Promise<Hint | undefined> {
    return this.#ask(situation, question.asker, (search, options) =>
      this.#jobs.run(SOLVER_JOBS, 'hint', () => [search(), question] as const, options),
    );
  }

  stuckReport(situation: Situation, question: StuckQuestion): Promise<StuckReport | undefined> {
    return this.#ask(situation, question.asker, (search, options) =>
      this.#jobs.run(SOLVER_JOBS, 'stuckReport', () => [search(), question] as const, options),
    );
  }

  async #ask<Answer>(
    situation: Situation,
    asker: Id | undefined,
    start: StartJob<Answer>,
  ): Promise<Answer | undefined> {
    const { worldHash, snapshot, facts, isWanted } = situation;
    const entry = { isWanted };
    const dropped = new AbortController();
    const dropIfUnwanted = (): unknown => isWanted() || dropped.abort();
    let poll: NodeJS.Timeout | undefined;
    const beginSearch = (): solverJobs.Search => {
      this.#waiting.delete(entry);
      dropIfUnwanted();
      dropped.signal.throwIfAborted();
      poll ??= setInterval(dropIfUnwanted, WANTED_POLL_MS);
      return {
        worldHash,
        snapshot: snapshot(),
        facts: facts(),
        budgetMs: this.#limits.searchSeconds * 1000,
      };
    };

    if (asker !== undefined) this.#waiting.add(entry);
    try {
      return await start(beginSearch, { asker, signal: dropped.signal });
    } catch (error) {
      if (dropped.signal.aborted || this.#jobs.isStopped) return undefined;
      throw error;
    } finally {
      this.#waiting.delete(entry);
      clearInterval(poll);
    }
  }
}
