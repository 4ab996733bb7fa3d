// Finds out whether drafts can be won, in processes that give way to the server's own.
import type { Finding } from '../checker/finding.ts';
import { PastLimit } from '../jobs/errors.ts';
import type { JobModule, JobRunner } from '../jobs/job-runner.ts';
import { QUICK_CHECK_SECONDS } from '../jobs/lanes.ts';
import type * as checkingJobs from './checking-jobs.ts';
import { Refusal } from './refusal.ts';

/** One revision of a draft. */
export interface DraftSource {
  /** The account whose turn the work takes. */
  readonly author: number;
  readonly archive: Uint8Array;
  /** What the files are called as a whole. */
  readonly name: string;
}

const FULL: JobModule<typeof checkingJobs> = { url: new URL('checking-jobs', import.meta.url), lane: 'checks' };
const QUICK: JobModule<typeof checkingJobs> = { ...FULL, lane: 'quickChecks' };

interface Check {
  readonly revision: number;
  readonly finding: Promise<Finding | PastLimit>;
  readonly stopper: AbortController;
}

export class Checks {
  readonly #jobs: JobRunner;
  readonly #checkSeconds: number;
  /** The checks that are waiting or running, by draft. */
  readonly #open = new Map<number, Check>();

  constructor(jobs: JobRunner, checkSeconds: number) {
    this.#jobs = jobs;
    this.#checkSeconds = checkSeconds;
  }

  /** Requests about the same revision share one check. */
  check(draft: number, revision: number, source: DraftSource): Promise<Finding | PastLimit> {
    const open = this.#open.get(draft);
    if (open?.revision === revision) return open.finding;
    this.drop(draft);
    const stopper = new AbortController();
    const { signal } = stopper;
    const finding = this.#search(source, signal).finally(() => {
      if (!signal.aborted) this.#open.delete(draft);
    });
    this.#open.set(draft, { revision, finding, stopper });
    return finding;
  }

  /** Cancels the check of a draft that has changed or been deleted. */
  drop(draft: number): void {
    this.#open.get(draft)?.stopper.abort(new Refusal('overtaken', 'The draft has changed since this check began.'));
    this.#open.delete(draft);
  }

  /** While the full lane is taken, a check is first tried in the quick one, so an easy world never waits for a hard one. */
  async #search({ author, archive, name }: DraftSource, signal: AbortSignal): Promise<Finding | PastLimit> {
    const run = (module: typeof FULL, seconds: number): Promise<checkingJobs.CheckOutcome> =>
      this.#jobs.run(module, 'check', [archive, name, seconds * 1000], { asker: author, signal });
    try {
      if (!this.#jobs.isIdle(FULL.lane)) {
        const { finding, wasHurried } = await run(QUICK, Math.min(QUICK_CHECK_SECONDS, this.#checkSeconds));
        if (!wasHurried) return finding;
      }
      return (await run(FULL, this.#checkSeconds)).finding;
    } catch (error) {
      if (error instanceof PastLimit) return error;
      throw error;
    }
  }
}
