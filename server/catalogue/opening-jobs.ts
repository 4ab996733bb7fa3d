// The job that compiles a large world for the server.
import { gunzipSync } from 'node:zlib';
import { type Snapshot, worldFromSnapshot } from '../world/snapshot.ts';
import { packInSlices, type SlicedValue } from './slices.ts';

export function compile(snapshot: Snapshot, mostHeapBytes: number): SlicedValue {
  const text = typeof snapshot === 'string' ? snapshot : gunzipSync(snapshot).toString();
  return packInSlices(worldFromSnapshot(text), mostHeapBytes);
}
