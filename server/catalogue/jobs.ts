// What a Reader can have done in its process. Arguments and results must be plain data.
import { gunzipSync } from 'node:zlib';
import type { Role } from '../formats/discover.ts';
import { loadIfWorld, loadWorld } from '../formats/load.ts';
import { type Snapshot, worldFromSnapshot } from '../world/snapshot.ts';
import { type Reading, readingOf } from './listing.ts';
import { type Packed, packInSlices } from './slices.ts';

export const JOBS = {
  /** A file on the disk that may be a world by itself, a part of one, or neither. */
  readFile(file: string): Reading & { role: Role } {
    const { role, loaded } = loadIfWorld(file);
    return { role, ...readingOf(loaded) };
  },
  readPath: (path: string): Reading => readingOf(loadWorld(path)),
  compile(snapshot: Snapshot): Packed {
    return packInSlices(worldFromSnapshot(typeof snapshot === 'string' ? snapshot : gunzipSync(snapshot).toString()));
  },
};

export type Jobs = typeof JOBS;
