// Compiles a world for the server. A large one is compiled in another process, and brought in without holding up play.

import { getHeapStatistics } from 'node:v8';
import { writingRulebook } from '../engine/rulebook.ts';
import { FairQueue } from '../jobs/fair-queue.ts';
import type { JobModule, JobRunner } from '../jobs/job-runner.ts';
import { lastingHeapBytes, MEBIBYTE, machineBytes } from '../jobs/memory.ts';
import type { Snapshot } from '../world/snapshot.ts';
import { worldFromSnapshot } from '../world/snapshot.ts';
import type { World } from '../world/world.ts';
import type * as openingJobs from './opening-jobs.ts';
import { heapBytesOf, inTurns, TOO_FULL, unpackInSlices } from './slices.ts';

const OPENING_JOBS: JobModule<typeof openingJobs> = { url: new URL('opening-jobs', import.meta.url), lane: 'opening' };

/** What jobs may need at once, on a machine so small that V8 would let the server take half of it. */
const LEFT_FOR_JOBS_BYTES = Math.min(384 * MEBIBYTE, machineBytes() * 0.75);
/** With a heap more than three quarters full, V8 would spend its time collecting, and then abort. */
const MOST_HEAP_BYTES = Math.min(lastingHeapBytes() * 0.75, machineBytes() - LEFT_FOR_JOBS_BYTES);

export interface OpenWorld {
  readonly world: World;
  /** An estimate of the heap that the world takes. */
  readonly heapBytes: number;
}

export function openSmall(snapshot: string): OpenWorld {
  const world = worldFromSnapshot(snapshot);
  return { world, heapBytes: heapBytesOf(world) + snapshot.length };
}

export class WorldOpener {
  readonly #jobs: JobRunner;
  /** Worlds open one at a time, so that each knows how much room the last has left. */
  readonly #queue = new FairQueue();

  constructor(jobs: JobRunner) {
    this.#jobs = jobs;
  }

  open(snapshot: Snapshot): Promise<OpenWorld> {
    return this.#queue.run(undefined, async () => {
      const packed = await this.#jobs.run(OPENING_JOBS, 'compile', () => [snapshot, roomBytes()] as const);
      // V8 cannot be stopped in the middle of a long text or of doubling a table, so the room must be there beforehand.
      demandRoom(packed.heapBytes);
      const world = (await unpackInSlices(packed, demandRoom)) as World;
      await inTurns(writingRulebook(world), demandRoom);
      return { world, heapBytes: packed.heapBytes };
    });
  }
}

/** What the heap may yet take. Young objects count too, as all of a world's will move to the old space. */
const roomBytes = (): number => MOST_HEAP_BYTES - getHeapStatistics().used_heap_size;

function demandRoom(bytes = 0): void {
  if (bytes > roomBytes()) throw new Error(TOO_FULL);
}
