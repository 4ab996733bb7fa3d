// Compiles a large world in another process, and brings it into this one without holding up play.
import { getHeapStatistics } from 'node:v8';
import { writingRulebook } from '../engine/rulebook.ts';
import type { Snapshot } from '../world/snapshot.ts';
import type { World } from '../world/world.ts';
import { Reader } from './reader.ts';
import { inTurns, unpackInSlices } from './slices.ts';

/** Past this, V8 would spend its time collecting, and then abort. */
const FULLEST_HEAP = 0.7;

export class WorldOpener {
  /** A world that was let in once must always open, whatever the limits on reading are now. */
  readonly #reader = new Reader({ loadSeconds: Number.POSITIVE_INFINITY, loadMebibytes: 16_384 });

  async open(snapshot: Snapshot): Promise<World> {
    const world = (await unpackInSlices(await this.#reader.run('compile', snapshot), demandRoom)) as World;
    await inTurns(writingRulebook(world), demandRoom);
    return world;
  }

  stop(): void {
    this.#reader.stop();
  }
}

function demandRoom(): void {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  if (used > limit * FULLEST_HEAP) throw new Error("The server's memory is too full.");
}
