// A queue of jobs and the process that serves it, which is started on demand and ended when it has nothing to do.
import type { Request } from './child.ts';
import { FairQueue } from './fair-queue.ts';
import { JobProcess } from './job-process.ts';
import type { LaneSettings } from './lanes.ts';

/** A cancelled job has this long to finish, as most end sooner than a new process would start. */
const GRACE_MS = 500;

export class Lane {
  readonly queue = new FairQueue();
  #process: JobProcess | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  /** Call this only in a turn of `queue`. */
  async run(settings: LaneSettings, request: Request, signal?: AbortSignal): Promise<unknown> {
    const jobProcess = this.#processWith(settings);
    let graceTimer: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      graceTimer = setTimeout(() => jobProcess.end(), GRACE_MS);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await jobProcess.run(request);
    } finally {
      signal?.removeEventListener('abort', cancel);
      clearTimeout(graceTimer);
      this.#idleTimer = setTimeout(() => jobProcess.end(), settings.idleSeconds * 1000).unref();
    }
  }

  endProcess(reason?: Error): void {
    this.#process?.end(reason);
  }

  #processWith(settings: LaneSettings): JobProcess {
    clearTimeout(this.#idleTimer);
    if (this.#process?.settings === settings && !this.#process.isEnded) return this.#process;
    this.endProcess();
    this.#process = new JobProcess(settings);
    return this.#process;
  }
}
