// Runs a server's searches on a thread of their own, so that play never waits on them.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Fact } from '../../engine/fact.ts';
import type { Id } from '../../world/world.ts';
import type { Hint, HintQuestion } from '../advice/hint.ts';
import type { StuckReport, TroubleQuestion } from '../advice/stuck.ts';
import { RECORDS_IN_A_MEBIBYTE } from '../budget.ts';
import type { Job, SolverQuestion } from './worker.ts';

/** The game that a question is about. Nothing is read until the question's turn comes. */
export interface Situation {
  readonly worldHash: string;
  readonly facts: () => readonly Fact[];
  /** Called only if the thread does not have the world. */
  readonly snapshot: () => string;
  /** Once it is false, the question is dropped, and has no answer. */
  readonly isWanted: () => boolean;
}

interface Waiting {
  /** Absent from a check that nobody asked for. */
  readonly asker: Id | undefined;
  readonly isWanted: () => boolean;
  readonly run: () => Promise<void>;
}

export interface SolverLimits {
  readonly searchSeconds: number;
  readonly searchMebibytes: number;
  readonly maxWaitingSearches: number;
}

const MOST_WORLDS_KEPT = 8;
/** Beyond a search's own budget, for starting the thread and compiling a large world. */
const SLACK_MS = 60_000;
const ABANDONMENT_POLL_MS = 50;

export class BackgroundSolver {
  readonly #limits: SolverLimits;
  /** In order of arrival. */
  readonly #waiting = new Set<Waiting>();
  /** The time that each account has had since the thread was last idle. */
  readonly #usedMs = new Map<Id | undefined, number>();
  #worker: Worker | undefined;
  /** The worlds that the thread has, the least lately used first. */
  #kept: string[] = [];
  #isBusy = false;
  #isStopped = false;

  constructor(limits: SolverLimits) {
    this.#limits = limits;
  }

  /** Callers must not ask while it is. */
  get isFull(): boolean {
    const asked = [...this.#waiting].filter(({ asker, isWanted }) => asker !== undefined && isWanted());
    return asked.length >= this.#limits.maxWaitingSearches;
  }

  hint(situation: Situation, question: HintQuestion): Promise<Hint | undefined> {
    return this.#ask(situation, { type: 'hint', ...question });
  }

  trouble(situation: Situation, question: TroubleQuestion): Promise<StuckReport | undefined> {
    return this.#ask(situation, { type: 'trouble', ...question });
  }

  /** Questions that are still open are never answered. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#worker?.terminate();
  }

  #ask<Answer>(situation: Situation, question: SolverQuestion): Promise<Answer | undefined> {
    return new Promise((resolve, reject) => {
      const run = (): Promise<void> => this.#run<Answer>(situation, question).then(resolve, reject);
      this.#waiting.add({ asker: question.asker, isWanted: situation.isWanted, run });
      void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (!this.#isStopped && this.#waiting.size > 0) {
      const next = [...this.#waiting].reduce((best, other) => (this.#rank(other) < this.#rank(best) ? other : best));
      this.#waiting.delete(next);
      const beganMs = performance.now();
      await next.run();
      this.#usedMs.set(next.asker, (this.#usedMs.get(next.asker) ?? 0) + performance.now() - beganMs);
    }
    this.#usedMs.clear();
    this.#isBusy = false;
  }

  /** Abandoned questions are cleared first. Then the account that has had least time goes, and checks go last. */
  #rank({ asker, isWanted }: Waiting): number {
    if (!isWanted()) return -1;
    return asker === undefined ? Number.POSITIVE_INFINITY : (this.#usedMs.get(asker) ?? 0);
  }

  async #run<Answer>(situation: Situation, question: SolverQuestion): Promise<Answer | undefined> {
    const { facts, worldHash, snapshot, isWanted } = situation;
    if (!isWanted()) return undefined;
    const { searchSeconds, searchMebibytes } = this.#limits;
    const job: Job = {
      question,
      facts: facts(),
      worldHash,
      snapshot: this.#kept.includes(worldHash) ? undefined : snapshot(),
      keep: [...this.#kept.filter((hash) => hash !== worldHash), worldHash].slice(-MOST_WORLDS_KEPT),
      budgetMs: searchSeconds * 1000,
      mostRecords: searchMebibytes * RECORDS_IN_A_MEBIBYTE,
      abandoned: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    };
    this.#worker ??= startWorker(searchMebibytes);
    const worker = this.#worker;
    this.#kept = [...job.keep];
    const poll = setInterval(() => isWanted() || Atomics.store(job.abandoned, 0, 1), ABANDONMENT_POLL_MS).unref();
    try {
      worker.postMessage(job);
      const signal = AbortSignal.timeout(Math.min(job.budgetMs + SLACK_MS, 2 ** 31 - 1));
      const [answer] = await once(worker, 'message', { signal });
      return Atomics.load(job.abandoned, 0) === 0 ? answer : undefined;
    } catch (error) {
      // The next question gets a new thread.
      this.#worker = undefined;
      this.#kept = [];
      await worker.terminate();
      throw error;
    } finally {
      clearInterval(poll);
    }
  }
}

function startWorker(mebibytes: number): Worker {
  const resourceLimits = { maxOldGenerationSizeMb: mebibytes };
  const source = JSON.stringify(new URL('./worker.ts', import.meta.url));
  // A thread does not inherit the loader that runs the source in development.
  const worker = import.meta.url.endsWith('.ts')
    ? new Worker(`import('tsx/esm/api').then((tsx) => tsx.tsImport(${source}, ${source}))`, {
        eval: true,
        resourceLimits,
      })
    : new Worker(new URL('./worker.js', import.meta.url), { resourceLimits });
  worker.unref();
  return worker;
}
