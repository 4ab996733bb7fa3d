// Names the jobs that read a maps folder. It imports no code, so that a start can begin their process before all else.
import type { JobModule } from '../jobs/job-runner.ts';
import type * as worldJobs from './world-jobs.ts';

export const WORLD_JOBS: JobModule<typeof worldJobs> = { url: new URL('world-jobs', import.meta.url), lane: 'worlds' };
