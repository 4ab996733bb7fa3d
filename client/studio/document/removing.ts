// What deleting a room or a thing would do to the rest of the world.
import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import type { Change } from './json-edits.ts';
import { idsOf, partOf } from './parts.ts';
import { startsWith } from './reading.ts';
import { referencesToId, referencesToName } from './references.ts';

export interface Removal {
  /** What goes with it, such as the exits that lead there. */
  readonly lost: readonly Path[];
  /** Rule text that names it, which is left for its author to mend. */
  readonly broken: readonly Path[];
  /** Where players would begin instead. */
  readonly newStart: string | undefined;
  readonly changes: readonly Change[];
}

export function removalOf(world: WorldDefinition, id: string): Removal {
  const own = partOf(world, id);
  const references = [...referencesToId(world, id), ...referencesToName(world, id)];
  const going: Path[] = [own];
  const isGoing = (path: Path): boolean => going.some((other) => startsWith(path, other));
  const dependents = references.flatMap(({ dependent }) => (dependent ? [dependent] : []));
  for (const path of dependents.toSorted((a, b) => a.length - b.length)) if (!isGoing(path)) going.push(path);
  const newStart = world.start === id ? idsOf(world, 'room').find((room) => room !== id) : undefined;
  return {
    lost: going.slice(1),
    broken: references.flatMap(({ path }) => (isGoing(path) || path[0] === 'start' ? [] : [path])),
    newStart,
    changes: [
      ...(newStart ? [{ path: ['start'], value: newStart }] : []),
      ...going.toSorted(lastFirst).map((path) => ({ path, value: undefined })),
    ],
  };
}

/** Removing an entry of a list renumbers those after it. */
function lastFirst(a: Path, b: Path): number {
  const index = a.findIndex((key, at) => key !== b[at]);
  const [ofA = '', ofB = ''] = [a[index], b[index]];
  return ofA < ofB ? 1 : -1;
}
