import { onTestFinished } from 'vitest';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { JobRunner } from '../../server/jobs/job-runner.ts';

/** So that a busy machine does not turn a verdict into `unknown`. */
export const PATIENT_STUDIO = { checkSeconds: 100, draftSeconds: 100 };

const shared = new JobRunner(resolveLimits(PATIENT_STUDIO, false));

/** A share in one long-lived runner, as starting processes is most of what a short job costs. */
export class SharedJobs {
  #stopping = new AbortController();

  get isStopped() {
    return this.#stopping.signal.aborted;
  }

  isIdle(lane) {
    return shared.isIdle(lane);
  }

  run(module, name, args, { asker, signal } = {}) {
    return shared.run(module, name, args, {
      asker,
      signal: AbortSignal.any([this.#stopping.signal, ...(signal ? [signal] : [])]),
    });
  }

  stop() {
    this.#stopping.abort(new Error('The job runner has been stopped.'));
  }
}

/** A runner with these limits, and otherwise the usual ones. It is stopped when the test ends. */
export function startJobs(limits = {}) {
  const jobs = new JobRunner(resolveLimits(limits));
  onTestFinished(() => jobs.stop());
  return jobs;
}
