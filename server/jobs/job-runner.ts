// Runs whatever would hold up the serving thread, in other processes. A job is a function that a module exports, whose
// arguments and result are plain data. Every job has a deadline and a cap on memory, which its lane sets.

import { counted } from '../world/text.ts';
import { OutOfMemory, TooManyWaiting } from './errors.ts';
import type { Asker } from './fair-queue.ts';
import { Lane } from './lane.ts';
import { type JobLimits, type LaneName, type LaneSettings, settingsOf } from './lanes.ts';
import { fileOf } from './program.ts';

type JobTable = Readonly<Record<string, (...args: never[]) => unknown>>;

/** Names a module of jobs without loading it. Fill in `Jobs` from a type-only import of the module. */
export interface JobModule<Jobs extends JobTable> {
  /** With no extension. */
  readonly url: URL;
  readonly lane: LaneName;
  /** Never set: it only carries the type. */
  readonly jobs?: Jobs;
}

export interface JobOptions {
  /** Whose turn the job takes. */
  readonly asker?: Asker;
  /** Aborting it rejects the job with its reason, and ends the job if it has begun. */
  readonly signal?: AbortSignal;
}

const STOPPED = 'The job runner has been stopped.';

export class JobRunner {
  readonly #limits: JobLimits;
  readonly #lanes = new Map<LaneName, { readonly lane: Lane } & ReturnType<typeof settingsOf>>();
  /** Where a job that outgrew its own lane's heap runs again, with a larger one. Only one does so at a time. */
  readonly #overflowLane = new Lane();
  #isStopped = false;

  constructor(limits: JobLimits) {
    this.#limits = limits;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  isIdle(lane: LaneName): boolean {
    return this.#laneNamed(lane).lane.queue.isIdle;
  }

  /** Starts a module's process ahead of its first job. If that fails, the job will try again and say why. */
  prepare({ url, lane: name }: Pick<JobModule<JobTable>, 'url' | 'lane'>): void {
    const { lane, usual } = this.#laneNamed(name);
    const module = fileOf(url, usual.confinedTo).href;
    lane.queue.run(undefined, () => lane.run(usual, { module })).catch(() => {});
  }

  /** `args` may be a function, which is called only when the job's turn comes. */
  async run<Jobs extends JobTable, Name extends keyof Jobs & string>(
    module: JobModule<Jobs>,
    name: Name,
    args: Parameters<Jobs[Name]> | (() => Readonly<Parameters<Jobs[Name]>>),
    { asker, signal }: JobOptions = {},
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const runIn = (lane: Lane, settings: LaneSettings): Promise<unknown> => {
      const work = (): Promise<unknown> => {
        if (this.#isStopped) throw new Error(STOPPED);
        const call = { name, args: typeof args === 'function' ? args() : args };
        return lane.run(settings, { module: fileOf(module.url, settings.confinedTo).href, call }, signal);
      };
      return lane.queue.run(asker, work, signal);
    };

    const { lane, usual, overflow } = this.#laneNamed(module.lane);
    const { mostWaitingPerAsker: most } = usual;
    if (most !== undefined && lane.queue.waitingFor(asker) >= most)
      throw new TooManyWaiting(
        `You have ${counted(most, 'request')} waiting, which is the limit. Try again in a moment.`,
      );
    const result = await runIn(lane, usual).catch((error) => {
      if (!(error instanceof OutOfMemory) || overflow.mebibytes <= usual.mebibytes) throw error;
      // Memory is short, so processes that are only waiting for work give theirs back.
      for (const { lane } of this.#lanes.values()) if (lane.queue.isIdle) lane.endProcess();
      return runIn(this.#overflowLane, overflow);
    });
    return result as Awaited<ReturnType<Jobs[Name]>>;
  }

  /** Fails every job that is running or waiting, and any that comes later. */
  stop(): void {
    this.#isStopped = true;
    for (const { lane } of this.#lanes.values()) lane.endProcess(new Error(STOPPED));
    this.#overflowLane.endProcess(new Error(STOPPED));
  }

  #laneNamed(name: LaneName): { readonly lane: Lane } & ReturnType<typeof settingsOf> {
    const known = this.#lanes.get(name) ?? { lane: new Lane(), ...settingsOf(name, this.#limits) };
    this.#lanes.set(name, known);
    return known;
  }
}
