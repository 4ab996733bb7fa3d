// Compiles a world for the server. A large one is compiled in another process, and brought in without holding up play.

import { getHeapStatistics } from 'node:v8';
import { writingRulebook } from '../engine/rulebook.ts';
import type { Snapshot } from '../world/snapshot.ts';
import { worldFromSnapshot } from '../world/snapshot.ts';
import type { World } from '../world/world.ts';
import { Reader } from './reader.ts';
import { heapBytesOf, inTurns, unpackInSlices } from './slices.ts';

/** Past this, V8 would spend its time collecting, and then abort. */
const MOST_HEAP_BYTES = oldSpaceBytes() * 0.75;

export interface OpenWorld {
  readonly world: World;
  /** About how much of the heap it takes. */
  readonly heapBytes: number;
}

export function openSmall(snapshot: string): OpenWorld {
  const world = worldFromSnapshot(snapshot);
  return { world, heapBytes: heapBytesOf(world) + snapshot.length };
}

export class WorldOpener {
  /** A world that was let in once must always open, so these are far above any limit on reading. They end only a hang. */
  readonly #reader = new Reader({ loadSeconds: 600, loadMebibytes: 16_384 });
  /** What the worlds that are being unpacked may yet take. */
  #promisedBytes = 0;

  async open(snapshot: Snapshot): Promise<OpenWorld> {
    const packed = await this.#reader.run('compile', snapshot);
    // V8 cannot be stopped in the middle of a long text or of doubling a table, so the room must be there beforehand.
    demandRoom(this.#promisedBytes + packed.heapBytes);
    this.#promisedBytes += packed.heapBytes;
    try {
      const world = (await unpackInSlices(packed, demandRoom)) as World;
      await inTurns(writingRulebook(world), demandRoom);
      return { world, heapBytes: packed.heapBytes };
    } finally {
      this.#promisedBytes -= packed.heapBytes;
    }
  }

  stop(): void {
    this.#reader.stop();
  }
}

/** Young objects count as well, as a world's all survive, and the old space must then take them at once. */
function demandRoom(moreBytes = 0): void {
  if (getHeapStatistics().used_heap_size + moreBytes > MOST_HEAP_BYTES)
    throw new Error("The server's memory is too full.");
}

/** V8's own figure includes the young generation, which is a large part of a heap that has been made small. */
export function oldSpaceBytes(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const mebibytes = [...flags.matchAll(/--max.old.space.size=(\d+)/g)].at(-1)?.[1];
  return Number(mebibytes) * 2 ** 20 || getHeapStatistics().heap_size_limit;
}
