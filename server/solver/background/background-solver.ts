// Runs a server's searches on a thread of their own, so that play never waits on them.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Fact } from '../../engine/game.ts';
import type { Hint, HintQuestion } from '../advice/hint.ts';
import type { Trouble, TroubleQuestion } from '../advice/trouble.ts';
import { RECORDS_IN_A_MEBIBYTE } from '../budget.ts';
import type { Job, SolverQuestion } from './jobs.ts';

/** A game as it stood when a question was asked. */
export interface Situation {
  readonly facts: readonly Fact[];
  readonly worldHash: string;
  /** Called only if the thread does not have the world. */
  readonly snapshot: () => string;
}

export interface SolverLimits {
  readonly searchSeconds: number;
  readonly searchMebibytes: number;
  readonly maxWaitingSearches: number;
}

const MOST_WORLDS_KEPT = 8;
/** Beyond a search's own budget, for starting the thread and compiling a large world. */
const SLACK_MS = 60_000;

export class BackgroundSolver {
  readonly #limits: SolverLimits;
  /** What players wait for goes before what nobody does. */
  readonly #queues = { asked: [] as (() => Promise<void>)[], unasked: [] as (() => Promise<void>)[] };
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
    return this.#queues.asked.length >= this.#limits.maxWaitingSearches;
  }

  hint(situation: Situation, question: HintQuestion): Promise<Hint> {
    return this.#ask(situation, { type: 'hint', ...question });
  }

  trouble(situation: Situation, question: TroubleQuestion): Promise<Trouble> {
    return this.#ask(situation, { type: 'trouble', ...question });
  }

  /** Questions that are still open are never answered. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#worker?.terminate();
  }

  #ask<Answer>(situation: Situation, question: SolverQuestion): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const queue = this.#queues[question.asker === undefined ? 'unasked' : 'asked'];
      queue.push(() => this.#run<Answer>(situation, question).then(resolve, reject));
      void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const { asked, unasked } = this.#queues;
    while (!this.#isStopped && asked.length + unasked.length > 0) await (asked.shift() ?? unasked.shift())?.();
    this.#isBusy = false;
  }

  async #run<Answer>({ facts, worldHash, snapshot }: Situation, question: SolverQuestion): Promise<Answer> {
    const { searchSeconds, searchMebibytes } = this.#limits;
    const job: Job = {
      question,
      facts,
      worldHash,
      snapshot: this.#kept.includes(worldHash) ? undefined : snapshot(),
      keep: [...this.#kept.filter((hash) => hash !== worldHash), worldHash].slice(-MOST_WORLDS_KEPT),
      budgetMs: searchSeconds * 1000,
      mostRecords: searchMebibytes * RECORDS_IN_A_MEBIBYTE,
    };
    this.#worker ??= startWorker(searchMebibytes);
    const worker = this.#worker;
    this.#kept = [...job.keep];
    try {
      worker.postMessage(job);
      const signal = AbortSignal.timeout(Math.min(job.budgetMs + SLACK_MS, 2 ** 31 - 1));
      const [answer] = await once(worker, 'message', { signal });
      return answer;
    } catch (error) {
      // The next question gets a new thread.
      this.#worker = undefined;
      this.#kept = [];
      await worker.terminate();
      throw error;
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
