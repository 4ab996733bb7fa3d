// Names and ids, and changing them everywhere.
import type { WorldDefinition } from '../../../server/world/definition.ts';
import { wordsOf } from '../../../server/world/text.ts';
import { applyChanges, type Change } from './json-edits.ts';
import { nameOf, partOf, sortOf } from './parts.ts';
import { readBuildable, valueAt } from './reading.ts';
import { referencesToId, referencesToName } from './references.ts';

/** An id that is a whole number would be listed before all the others. */
const stemOf = (name: string): string => wordsOf(name).replaceAll(' ', '_').replace(/^\d*$/, 'the_$&');

export function freshId(world: WorldDefinition, name: string, own?: string): string {
  const stem = stemOf(name);
  for (let number = 1; ; number++) {
    const id = number === 1 ? stem : `${stem}_${number}`;
    if (id === own || !sortOf(world, id)) return id;
  }
}

export function changeId(world: WorldDefinition, id: string, newId: string): Change[] {
  const followers = referencesToId(world, id).map(({ path, respelt }) => ({ path, value: respelt(newId) }));
  const part = partOf(world, id);
  // With no name of its own, it has been called by its id.
  const naming = valueAt(world, [...part, 'name']) === undefined ? [{ path: [...part, 'name'], value: id }] : [];
  return id === newId ? [] : [...followers, ...naming, { path: part, key: newId }];
}

/** An id that was made from the name changes with it. One that the author chose stays. */
export function rename(world: WorldDefinition, id: string, name: string): { changes: Change[]; id: string } {
  const stem = stemOf(nameOf(world, id));
  const newId = id === stem || id.replace(/_\d+$/, '') === stem ? freshId(world, name, id) : id;
  const naming: Change[] = [
    ...referencesToName(world, id).map(({ path, respelt }) => ({ path, value: respelt(name) })),
    { path: [...partOf(world, id), 'name'], value: name },
  ];
  // One rule may hold both the name and the id, so the second step must read what the first wrote.
  const named = readBuildable({ world: applyChanges(JSON.stringify(world), naming) })?.world ?? world;
  return { changes: [...naming, ...changeId(named, id, newId)], id: newId };
}
