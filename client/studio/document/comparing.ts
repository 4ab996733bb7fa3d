// How two versions of a world differ: as changes that turn one into the other, and in words.

import { diffIndices } from 'node-diff3';
import type { DraftFiles } from '../../../server/protocol/studio.ts';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { renamedIds } from '../../../server/world/renames.ts';
import { capitalise, listOf } from '../../../server/world/text.ts';
import { describe, nameOfPart } from './describe.ts';
import { applyChanges } from './json-edits.ts';
import { nameOf, partAround, sortOf } from './parts.ts';
import { readBuildable, valueAt } from './reading.ts';
import { changeId } from './renaming.ts';

export const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Each is as small as it can be, so that the text around it, with its comments, is left alone. */
export function changesBetween(from: unknown, to: unknown, path: Path = []): { path: Path; value: unknown }[] {
  if (isEqual(from, to)) return [];
  if (isRecord(from) && isRecord(to)) {
    const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
    return [...keys].flatMap((key) => changesBetween(valueAt(from, [key]), valueAt(to, [key]), [...path, key]));
  }
  if (!Array.isArray(from) || !Array.isArray(to)) return [{ path, value: to }];
  const removed = from.length - to.length;
  const firstChanged = from.findIndex((entry, index) => !isEqual(entry, to[index]));
  const gone = Array.from({ length: Math.max(0, removed) }, () => ({
    path: [...path, firstChanged],
    value: undefined,
  }));
  const left = removed > 0 ? from.toSpliced(firstChanged, removed) : from;
  return [...gone, ...to.flatMap((entry, index) => changesBetween(left[index], entry, [...path, index]))];
}

/** The ids of rooms and things that have been changed. */
export function renamesBetween(before: WorldDefinition, after: WorldDefinition): Map<string, string> {
  const among = (list: 'rooms' | 'things'): Map<string, string> =>
    renamedIds(Object.keys(before[list] ?? {}), Object.keys(after[list] ?? {}));
  return new Map([...among('rooms'), ...among('things')]);
}

/** A draft with these ids changed everywhere, where it has the old one and not the new. */
export function withIdsChanged(draft: DraftFiles, renames: ReadonlyMap<string, string>): DraftFiles {
  let files = draft;
  for (const [id, newId] of renames) {
    const read = readBuildable(files);
    if (!read || !sortOf(read.world, id) || sortOf(read.world, newId)) continue;
    files = { [read.file]: applyChanges(files[read.file] ?? '', changeId(read.world, id, newId)) };
  }
  return files;
}

const MOST_CHANGES_NAMED = 3;
/** Following each takes a pass over the whole text. */
const MOST_RENAMES_FOLLOWED = 20;

/** As in "Added Cellar, and changed the description of Hall". */
export function summaryOfChanges(before: DraftFiles, after: DraftFiles): string {
  const phrases = [...new Set(changedParts(before, after) ?? changedFiles(before, after))];
  return capitalise(listOf(phrases, 'and', MOST_CHANGES_NAMED) || 'changed only comments or layout');
}

/** The rooms, things and rules that differ, where both versions are worlds that the forms can show. */
function changedParts(before: DraftFiles, after: DraftFiles): string[] | undefined {
  const [original, later] = [readBuildable(before)?.world, readBuildable(after)?.world];
  if (!original || !later) return undefined;
  const renames = new Map([...renamesBetween(original, later)].slice(0, MOST_RENAMES_FOLLOWED));
  const earlier = readBuildable(withIdsChanged(before, renames))?.world ?? original;
  const phrases = changesBetween(earlier, later).map(({ path, value }) => {
    const [was, is] = [partAround(earlier, path), partAround(later, path)];
    if (value === undefined && was.length === path.length) return `removed ${nameOfPart(earlier, was)}`;
    if (is.length > was.length) return `added ${nameOfPart(later, is)}`;
    const isName = path.length === 3 && path[2] === 'name';
    return isName
      ? `renamed ${nameOfPart(earlier, was)} to ${nameOfPart(later, is)}`
      : `changed ${describe(later, path)}`;
  });
  return phrases.length > 0 ? phrases : [...renames.values()].map((id) => `changed the id of ${nameOf(later, id)}`);
}

function changedFiles(before: DraftFiles, after: DraftFiles): string[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const [old, text] = [before[name], after[name]];
    if (old === text) return [];
    if (old === undefined || text === undefined) return `${old === undefined ? 'added' : 'removed'} ${name}`;
    return `changed ${name}, from line ${passagesThatDiffer(old, text)[0]?.line ?? 1}`;
  });
}

export interface Difference {
  /** In the first text, from 1. */
  readonly line: number;
  readonly first: readonly string[];
  readonly second: readonly string[];
}

/** Past this, matching lines up would stall the page, so all between the first and last changes is one passage. */
const MOST_LINES_MATCHED = 2000;

export function passagesThatDiffer(first: string, second: string): Difference[] {
  const [a, b] = [first.split('\n'), second.split('\n')];
  let [start, end] = [0, 0];
  while (start < Math.min(a.length, b.length) && a[start] === b[start]) start++;
  while (start + end < Math.min(a.length, b.length) && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [inA, inB] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  if (inA.length + inB.length > MOST_LINES_MATCHED) return [{ line: start + 1, first: inA, second: inB }];
  return diffIndices(inA, inB).map(({ buffer1, buffer1Content, buffer2Content }) => ({
    line: start + buffer1[0] + 1,
    first: buffer1Content,
    second: buffer2Content,
  }));
}
