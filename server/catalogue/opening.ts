// Compiles a large world in another process, and brings it into this one without holding up play.
import { getHeapSpaceStatistics, getHeapStatistics } from 'node:v8';
import { writingRulebook } from '../engine/rulebook.ts';
import type { Snapshot } from '../world/snapshot.ts';
import type { World } from '../world/world.ts';
import { Reader } from './reader.ts';
import { inTurns, unpackInSlices } from './slices.ts';

/** Past this, V8 would spend its time collecting, and then abort. */
const FULLEST_HEAP = 0.75;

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
  const old = getHeapSpaceStatistics().filter(({ space_name: name }) => !name.startsWith('new_'));
  const usedBytes = old.reduce((sum, space) => sum + space.space_used_size, 0);
  if (usedBytes > oldSpaceBytes() * FULLEST_HEAP) throw new Error("The server's memory is too full.");
}

/** V8's own figure includes the young generation, which is a large part of a heap that has been made small. */
function oldSpaceBytes(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const mebibytes = [...flags.matchAll(/--max.old.space.size=(\d+)/g)].at(-1)?.[1];
  return Number(mebibytes) * 2 ** 20 || getHeapStatistics().heap_size_limit;
}
