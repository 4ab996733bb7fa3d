// How much memory the machine has, and how much of it this process may fill.
import { totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';

export const MEBIBYTE = 2 ** 20;

const NODE_MAJOR = Number.parseInt(process.versions.node, 10);
/** The largest that V8 makes its young generation, which it otherwise keeps under a twentieth of the machine. */
const MOST_YOUNG_BYTES = (NODE_MAJOR >= 26 ? 96 : NODE_MAJOR >= 24 ? 192 : 48) * MEBIBYTE;

/** A container's limit, if that is less than the machine has. */
export const machineBytes = (): number => Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);

/** The room for objects that last. V8's own limit also counts the young generation, where nothing can stay. */
export const lastingHeapBytes = (): number =>
  getHeapStatistics().heap_size_limit - Math.min(MOST_YOUNG_BYTES, machineBytes() / 20);
