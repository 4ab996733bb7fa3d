// One child process, which runs jobs under a cap on memory and a deadline. A thread would not do: V8 aborts the whole
// process for some allocations, and a process that closes one of SQLite's files loses its locks on it.

import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants, getPriority, setPriority } from 'node:os';
import { counted } from '../world/text.ts';
import type { Reply, Request } from './child.ts';
import { OutOfMemory, PastLimit } from './errors.ts';
import type { LaneSettings } from './lanes.ts';
import { fileOf, flagsFor } from './program.ts';

const LOADING_SECONDS = 60;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** V8's own choice would add up to 190 MB to each process. */
const SEMI_SPACE_MEBIBYTES = 2;
/** What V8 prints as it gives up. A signal alone proves nothing, as anybody may have sent it. */
const HEAP_EXHAUSTED = /JavaScript (?:heap out of memory|out of memory|invalid size|OOM)/i;
const MOST_STDERR_KEPT = 16_384;

export class JobProcess {
  readonly settings: LaneSettings;
  readonly #child: ChildProcess;
  readonly #loaded = new Set<string>();
  #pending: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;
  #isEnded = false;

  constructor(settings: LaneSettings) {
    this.settings = settings;
    this.#child = start(settings);
    let stderr = '';
    this.#child.stderr?.on('data', (chunk) => {
      stderr = (stderr + chunk).slice(-MOST_STDERR_KEPT);
    });
    this.#child
      .on('message', (reply: Reply) => this.#pending?.resolve(reply))
      .on('error', (error) => this.end(error))
      .on('close', (code, signal) =>
        this.end(
          HEAP_EXHAUSTED.test(stderr)
            ? new OutOfMemory(this.#passing(`${settings.mebibytes.toLocaleString('en')} MiB of memory`))
            : new Error(`A job's process ended (${signal ?? code}).`),
        ),
      );
  }

  get isEnded(): boolean {
    return this.#isEnded;
  }

  async run({ module, call }: Request): Promise<unknown> {
    if (!this.#loaded.has(module)) await this.#load(module);
    return call && this.#ask({ module, call }, this.settings.seconds);
  }

  /** Fails any running job at once. A process that is stuck on a dead disk may never exit, so nothing waits for that. */
  end(reason = new Error("A job's process was ended.")): void {
    this.#isEnded = true;
    this.#pending?.reject(reason);
    this.#child.kill('SIGKILL');
  }

  /** Loading code is no part of a job, so a failure here is never `PastLimit`. */
  async #load(module: string): Promise<void> {
    try {
      await this.#ask({ module }, LOADING_SECONDS);
      this.#loaded.add(module);
    } catch (cause) {
      // Node remembers a failed import, so only a new process can try again.
      this.end();
      throw cause instanceof PastLimit ? new Error("A job's process could not start within its limits.") : cause;
    }
  }

  async #ask(request: Request, seconds: number): Promise<unknown> {
    const expire = (): void => this.end(new PastLimit(this.#passing(counted(seconds, 'second'))));
    const deadline = setTimeout(expire, Math.min(seconds * 1000, LONGEST_TIMER_MS));
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#pending = { resolve, reject };
      // If the message cannot be sent, the process has died or never began, and 'close' or 'error' will say why.
      if (this.#child.connected) this.#child.send(request, () => {});
    }).finally(() => {
      this.#pending = undefined;
      clearTimeout(deadline);
    });
    if ('error' in reply) throw Object.assign(new Error(), reply.error);
    return reply.result;
  }

  #passing(limit: string): string {
    return `${this.settings.activity} passes the limit of ${limit}.`;
  }
}

function start({ mebibytes, niceness, confinedTo }: LaneSettings): ChildProcess {
  const child = fork(fileOf(new URL('child', import.meta.url), confinedTo), {
    execArgv: [
      ...flagsFor(confinedTo),
      `--max-old-space-size=${mebibytes}`,
      `--max-semi-space-size=${SEMI_SPACE_MEBIBYTES}`,
    ],
    // Neither the server's secrets nor its NODE_OPTIONS reach a job. Some builds of Node cannot start without this one.
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  if (niceness && child.pid)
    setPriority(child.pid, Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
  // An idle process must not keep the server from exiting. While a job runs, the timer of its deadline does.
  for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref();
  return child;
}
