// The first step of `rushlight serve`. Reading the worlds is the longest part of a start, so the process that does it is
// begun before the server's own code is loaded.
import { WORLD_JOBS } from '../catalogue/world-job-module.ts';
import { resolveLimits } from '../host/contract/limits.ts';
import { JobRunner } from '../jobs/job-runner.ts';
import type { ServeOptions } from './serve-options.ts';

export async function startServing(options: ServeOptions): Promise<void> {
  const limits = resolveLimits(options, options.rateLimits);
  const jobs = new JobRunner(limits);
  jobs.prepare(WORLD_JOBS);
  try {
    const { serve } = await import('./serve.ts');
    await serve(options, limits, jobs);
  } finally {
    jobs.stop();
  }
}
