// Finds out whether drafts can be won, in processes that give way to the server's own.
import { PastLimit, Reader } from '../catalogue/reader.ts';
import type { Finding } from '../checker/finding.ts';
import type { CheckingJobs } from './checking-jobs.ts';
import { FairQueue } from './fair-queue.ts';
import { Refusal } from './refusal.ts';

/** One revision of a draft. */
export interface Version {
  /** The account whose turn the work takes. */
  readonly author: number;
  readonly archive: Uint8Array;
  /** What the files are called as a whole. */
  readonly name: string;
}

export interface CheckLimits {
  readonly checkSeconds: number;
  readonly draftSeconds: number;
  readonly draftMebibytes: number;
  readonly maxWaitingDraftRequests: number;
}

/** An author may think for minutes between edits, and should not then wait for a process to start. */
export const IDLE_MS = 10 * 60_000;

/** Most worlds need less. */
const QUICK_MS = 1000;
/** Not the lowest, as a budget is time on the clock, and a check that is starved of the processor finds nothing. */
const NICENESS = 10;

type Outcome = ReturnType<CheckingJobs['check']>;

interface Lane {
  readonly reader: Reader<CheckingJobs>;
  readonly turns: FairQueue;
  readonly budgetMs: number;
}

interface Check {
  readonly revision: number;
  readonly finding: Promise<Finding | PastLimit>;
  readonly stopper: AbortController;
}

export class Checks {
  readonly #quick: Lane;
  readonly #full: Lane;
  /** Those that are waiting or running, by draft. */
  readonly #open = new Map<number, Check>();

  constructor({ checkSeconds, draftSeconds, draftMebibytes, maxWaitingDraftRequests }: CheckLimits) {
    const lane = (budgetMs: number): Lane => ({
      reader: new Reader(
        { loadSeconds: draftSeconds + budgetMs / 1000, loadMebibytes: draftMebibytes },
        { jobs: new URL('checking-jobs', import.meta.url), idleMs: IDLE_MS, niceness: NICENESS },
      ),
      turns: new FairQueue(maxWaitingDraftRequests),
      budgetMs,
    });
    this.#quick = lane(Math.min(QUICK_MS, checkSeconds * 1000));
    this.#full = lane(checkSeconds * 1000);
  }

  /** Two who ask of one revision share one check. */
  check(draft: number, revision: number, version: Version): Promise<Finding | PastLimit> {
    const open = this.#open.get(draft);
    if (open?.revision === revision) return open.finding;
    this.drop(draft);
    const stopper = new AbortController();
    const { signal } = stopper;
    const finding = this.#search(version, signal).finally(() => {
      if (!signal.aborted) this.#open.delete(draft);
    });
    this.#open.set(draft, { revision, finding, stopper });
    return finding;
  }

  /** For when a draft has changed or gone, and nobody wants to hear of what it was. */
  drop(draft: number): void {
    this.#open.get(draft)?.stopper.abort(new Refusal('overtaken', 'The draft has changed since this check began.'));
    this.#open.delete(draft);
  }

  stop(): void {
    this.#quick.reader.stop();
    this.#full.reader.stop();
  }

  /** While the full lane is taken, a check is first tried in the quick one, so an easy world never waits for a hard one. */
  async #search(version: Version, signal: AbortSignal): Promise<Finding | PastLimit> {
    try {
      const quick = this.#full.turns.isIdle ? undefined : await this.#run(this.#quick, version, signal);
      if (quick && !quick.wasHurried) return quick.finding;
      return (await this.#run(this.#full, version, signal)).finding;
    } catch (error) {
      if (error instanceof PastLimit) return error;
      throw error;
    }
  }

  #run(lane: Lane, { author, archive, name }: Version, signal: AbortSignal): Promise<Outcome> {
    const work = (): Promise<Outcome> => {
      // Not at once, as an easy check ends sooner than another process would start.
      const stopIfDropped = (): unknown => signal.aborted && lane.reader.interrupt();
      const watch = lane === this.#full ? setInterval(stopIfDropped, QUICK_MS) : undefined;
      return lane.reader.run('check', archive, name, lane.budgetMs).finally(() => clearInterval(watch));
    };
    return lane.turns.take(author, work, signal);
  }
}
