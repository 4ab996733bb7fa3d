// Carries a large value between processes, so that it can be rebuilt a little at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Deserializer, Serializer } from 'node:v8';

type Collection = Map<unknown, unknown> | Set<unknown> | unknown[];

/** Some entries of a collection or, last of all, the value itself. Slices share a stream, to keep identity. */
type Slice = { readonly into: Collection; readonly entries: unknown[] } | { readonly whole: unknown };

export interface SlicedValue {
  readonly slices: Buffer;
  /** An estimate of the heap that unpacking it takes. */
  readonly heapBytes: number;
}

export const TOO_FULL = "The server's memory is too full.";

const VALUES_IN_A_SLICE = 5000;
const TURN_MS = 4;

/** What V8 takes on a 64-bit machine, apart from the characters of strings. */
const STRING_BYTES = 24;
const OBJECT_BYTES = { own: 56, perEntry: 8 };
const TABLE_BYTES = { own: 200, perEntry: 16 };

const isTable = (value: unknown): value is Map<unknown, unknown> | Set<unknown> =>
  value instanceof Map || value instanceof Set;

const entriesIn = (value: object): unknown[] => (isTable(value) ? [...value] : Object.values(value));

function ownBytesOf(value: object, entries: readonly unknown[]): number {
  const { own, perEntry } = isTable(value) ? TABLE_BYTES : OBJECT_BYTES;
  return own + perEntry * entries.length;
}

/** About how much of the heap some plain data takes, apart from the characters of its strings. */
export function heapBytesOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? STRING_BYTES : 0;
  const entries = entriesIn(value);
  return entries.reduce<number>((sum, entry) => sum + heapBytesOf(entry), ownBytesOf(value, entries));
}

/**
 * Serialises plain data that has no cycle. The value is used up: its large collections are left empty. It gives up on
 * one that would take more than `mostHeapBytes`, as serialising takes as much again, outside any limit on the heap.
 */
export function packInSlices(whole: unknown, mostHeapBytes = Number.POSITIVE_INFINITY): SlicedValue {
  const serializer = new Serializer();
  serializer.writeHeader();
  const write = (slice: Slice): unknown => serializer.writeValue(slice);
  let heapBytes = 0;

  /** Writes out whatever is too large for one slice, and says how many values are left. */
  function lighten(value: unknown): number {
    if (typeof value === 'string') heapBytes += STRING_BYTES;
    if (typeof value !== 'object' || value === null) return 1;
    const isCollection = Array.isArray(value) || isTable(value);
    const entries = entriesIn(value);
    heapBytes += ownBytesOf(value, entries);
    if (heapBytes > mostHeapBytes) throw new Error(TOO_FULL);
    const weights = entries.map(lighten);
    const total = weights.reduce((sum, weight) => sum + weight, 1);
    if (!isCollection || total <= VALUES_IN_A_SLICE) return total;

    if (Array.isArray(value)) value.length = 0;
    else value.clear();
    for (let start = 0, end = 0; start < entries.length; start = end) {
      for (let weight = 0; end < entries.length && weight < VALUES_IN_A_SLICE; end++) weight += weights[end] ?? 0;
      write({ into: value, entries: entries.slice(start, end) });
    }
    return 1;
  }

  lighten(whole);
  write({ whole });
  const slices = serializer.releaseBuffer();
  if (heapBytes + slices.length > mostHeapBytes) throw new Error(TOO_FULL);
  return { slices, heapBytes: heapBytes + slices.length };
}

export function unpackInSlices({ slices }: SlicedValue, beforeEachStep = (): void => {}): Promise<unknown> {
  return inTurns(unpacking(slices), beforeEachStep);
}

function* unpacking(slices: Buffer): Generator<void, unknown> {
  const deserializer = new Deserializer(slices);
  deserializer.readHeader();
  for (;;) {
    const slice: Slice = deserializer.readValue();
    if ('whole' in slice) return slice.whole;
    const { into, entries } = slice;
    for (const entry of entries) {
      if (into instanceof Map) into.set(...(entry as [unknown, unknown]));
      else if (into instanceof Set) into.add(entry);
      else into.push(entry);
    }
    yield;
  }
}

/** Lets everything else run between short spells of some work. `beforeEachStep` may throw, to give it up. */
export async function inTurns<Result>(work: Iterator<void, Result>, beforeEachStep: () => void): Promise<Result> {
  for (;;) {
    await nextTurn();
    for (const began = performance.now(); performance.now() - began < TURN_MS; ) {
      beforeEachStep();
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
