// Has worlds read in another process, under a cap on memory and time. A thread would not do: V8 aborts the whole
// process for some allocations, and a process that closes a file loses SQLite's locks on it.
import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants, getPriority, setPriority } from 'node:os';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startOf } from '../formats/reading/source.ts';
import { diagnose } from '../formats/report.ts';
import { counted } from '../world/text.ts';
import type { Jobs } from './jobs.ts';
import type { Reading } from './listing.ts';
import type { Answer, Request } from './reader-process.ts';

export interface ReaderLimits {
  readonly loadSeconds: number;
  readonly loadMebibytes: number;
}

export interface ReaderOptions {
  /** The module that exports its `JOBS`, with no extension. */
  readonly jobs?: URL;
  /** How long the process stays with nothing to do, after which its memory goes back to the system. */
  readonly idleMs?: number;
  /** How far its priority is below this process's, as `nice` counts. */
  readonly niceness?: number;
}

type JobTable = Readonly<Record<string, (...args: never[]) => unknown>>;

/** The job itself is at fault, and would fail again. Any other error is the machine's, and may pass. */
export class PastLimit extends Error {}

/** Long enough to stay for the next save of a file. */
const IDLE_MS = 20_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How V8 ends a process that is out of memory. SIGKILL comes from outside, and so proves nothing about the job. */
const OUT_OF_MEMORY = ['SIGABRT', 'SIGTRAP', 134];

/** It runs one job at a time, in order, so work that should not wait behind another's needs a Reader of its own. */
export class Reader<Table extends JobTable = Jobs> {
  readonly #limits: ReaderLimits;
  readonly #options: ReaderOptions;
  #child: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(limits: ReaderLimits, options: ReaderOptions = {}) {
    this.#options = options;
    this.#limits = limits;
  }

  run<Job extends keyof Table & string>(
    job: Job,
    ...args: Parameters<Table[Job]>
  ): Promise<Awaited<ReturnType<Table[Job]>>> {
    const result = this.#queue.then(() => this.#perform({ job, args }));
    this.#queue = result.then(
      () => {},
      () => {},
    );
    return result as Promise<Awaited<ReturnType<Table[Job]>>>;
  }

  /** Ends the process. A job that is running fails, and the next starts another. */
  interrupt(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  /** Jobs that are still open fail. */
  stop(): void {
    this.#isStopped = true;
    this.interrupt();
  }

  async #perform(request: Request): Promise<unknown> {
    if (this.#isStopped) throw new Error('The reader of worlds has been stopped.');
    clearTimeout(this.#idleTimer);
    try {
      if (!this.#child?.connected) {
        this.#child = this.#start();
        await this.#answerFrom(this.#child);
      }
      return await this.#answerFrom(this.#child, request);
    } catch (error) {
      this.interrupt();
      throw error;
    } finally {
      this.#idleTimer = setTimeout(() => this.interrupt(), this.#options.idleMs ?? IDLE_MS).unref();
    }
  }

  #start(): ChildProcess {
    const { jobs = new URL('jobs', import.meta.url), niceness } = this.#options;
    const flags = [`--max-old-space-size=${this.#limits.loadMebibytes}`];
    const child = startProcess('reader-process', [jobs.href + extname(import.meta.url)], flags);
    if (niceness && child.pid)
      setPriority(child.pid, Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
    return child;
  }

  /** With no request, it waits for the process to say that it has started, which counts against no world. */
  #answerFrom(child: ChildProcess | undefined, request?: Request): Promise<unknown> {
    const { loadSeconds, loadMebibytes } = this.#limits;
    const pastLimit = (limit: string): Error => new PastLimit(`Reading this world passes the limit of ${limit}.`);
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      if (!child) throw new Error('The reader of worlds has been stopped.');
      const mostMs = Math.min(request ? loadSeconds * 1000 : Number.POSITIVE_INFINITY, LONGEST_TIMER_MS);
      timer = setTimeout(() => reject(pastLimit(counted(loadSeconds, 'second'))), mostMs);
      child.removeAllListeners();
      child.on('error', reject);
      child.on('message', ({ result, fault }: Answer) => (fault ? reject(new Error(fault)) : resolve(result)));
      child.on('exit', (code, signal) => {
        const isOutOfMemory = request && !child.killed && OUT_OF_MEMORY.includes(signal ?? code ?? 0);
        if (isOutOfMemory) reject(pastLimit(`${loadMebibytes.toLocaleString('en')} MiB of memory`));
        else reject(new Error(`The reader of worlds ended (${signal ?? code}).`));
      });
      if (request) child.send(request);
    }).finally(() => clearTimeout(timer));
  }
}

/** For `catch`: a job that passed a limit becomes a world that is refused by name. */
export const refusalOf =
  (file: string) =>
  (error: unknown): Reading => {
    if (error instanceof PastLimit) return { diagnostics: [diagnose('too-costly', startOf(file), error.message)] };
    throw error;
  };

/** Runs a module of this folder. It does not keep this process alive, and it ends when this one does. */
export function startProcess(module: string, args: readonly string[], flags: readonly string[] = []): ChildProcess {
  const extension = extname(import.meta.url);
  // From source, it needs the loader that this process was given.
  const loader =
    extension === '.ts' ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : [];
  const child = fork(new URL(`./${module}${extension}`, import.meta.url), args, {
    execArgv: [...loader, ...flags],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  return child;
}
