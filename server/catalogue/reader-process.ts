// The process in which a Reader's jobs run.
import type { Jobs } from './jobs.ts';

export interface Request {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly result?: unknown;
  readonly fault?: string;
}

// Node opens at once every module that it has yet to load. In stages, a low limit on open files is enough.
await import('zod');
const { JOBS } = await import('./jobs.ts');

const answer = (message: Answer): unknown => process.send?.(message);

process.on('message', ({ job, args }: Request) => {
  try {
    answer({ result: Reflect.apply(JOBS[job], undefined, args) });
  } catch (error) {
    answer({ fault: String(error) });
  }
});
answer({});
