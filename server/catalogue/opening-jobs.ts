// The job that compiles a large world for the server.
import { gunzipSync } from 'node:zlib';
import { type Snapshot, worldFromSnapshot } from '../world/snapshot.ts';
import { type Packed, packInSlices } from './slices.ts';

export function compile(snapshot: Snapshot): Packed {
  return packInSlices(worldFromSnapshot(typeof snapshot === 'string' ? snapshot : gunzipSync(snapshot).toString()));
}
