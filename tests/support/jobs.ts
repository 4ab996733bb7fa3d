import { onTestFinished } from 'vitest';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { JobRunner } from '../../server/jobs/job-runner.ts';

/** A runner with these limits, and otherwise the usual ones. It is stopped when the test ends. */
export function startJobs(limits = {}) {
  const jobs = new JobRunner(resolveLimits(limits));
  onTestFinished(() => jobs.stop());
  return jobs;
}
