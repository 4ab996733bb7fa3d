// The process in which a Reader's jobs run. Its argument is the module that has them.

export interface Request {
  readonly job: string;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly result?: unknown;
  readonly fault?: string;
}

// Node opens at once every module that it has yet to load. In stages, a low limit on open files is enough.
await import('zod');
const { JOBS } = await import(process.argv[2] ?? '');

const answer = (message: Answer): unknown => process.send?.(message);

process.on('message', async ({ job, args }: Request) => {
  try {
    answer({ result: await Reflect.apply(JOBS[job], undefined, args) });
  } catch (error) {
    answer({ fault: String(error) });
  }
});
answer({});
