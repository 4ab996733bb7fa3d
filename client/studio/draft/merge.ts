// Joins two sets of edits to one draft: line by line where that will do, and otherwise part by part.

import { createScanner, visit } from 'jsonc-parser';
import { diff3Merge } from 'node-diff3';
import type { DraftFiles } from '../../../server/protocol/studio.ts';
import { compile } from '../../../server/world/compile.ts';
import { definitionSchema } from '../../../server/world/definition.ts';
import { changesBetween, isEqual, isRecord, renamesBetween, withIdsChanged } from '../document/comparing.ts';
import { applyChanges } from '../document/json-edits.ts';
import { idsOf, partOf, sortOf } from '../document/parts.ts';
import { readBuildable, valueAt } from '../document/reading.ts';
import { freshId } from '../document/renaming.ts';

const namesIn = (...versions: DraftFiles[]): string[] => [...new Set(versions.flatMap((files) => Object.keys(files)))];

export const isSame = (a: DraftFiles, b: DraftFiles): boolean => namesIn(a, b).every((name) => a[name] === b[name]);

/** Both sets of edits together, unless they clash, or together they would break a world that each left sound. */
export function merge(mine: DraftFiles, base: DraftFiles, theirs: DraftFiles): DraftFiles | undefined {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (isSame(theirs, base)) return mine;
  const least = Math.min(soundnessOf(mine), soundnessOf(theirs));
  const mostRepeats = Math.max(repeatedKeys(mine), repeatedKeys(theirs));
  const unlessWorse = (merged?: DraftFiles): DraftFiles | undefined =>
    merged && soundnessOf(merged) >= least && repeatedKeys(merged) <= mostRepeats ? merged : undefined;
  return unlessWorse(mergeLines(mine, base, theirs)) ?? unlessWorse(mergeParts(mine, base, theirs));
}

/** 2 for a native world that compiles, 1 for one that the forms can show, and 0 for anything else. */
function soundnessOf(files: DraftFiles): number {
  const world = readBuildable(files)?.world;
  const definition = world && definitionSchema.safeParse(world).data;
  return Number(Boolean(world)) + Number(Boolean(definition && compile(definition).world));
}

/** Two edits on different lines can give one object the same key, and the later would silently hide the earlier. */
function repeatedKeys(files: DraftFiles): number {
  const keys: string[] = [];
  for (const [name, text] of Object.entries(files))
    visit(text, {
      onObjectProperty: (key, _at, _length, _line, _column, path) => keys.push(JSON.stringify([name, path(), key])),
    });
  return keys.length - new Set(keys).size;
}

function mergeLines(mine: DraftFiles, base: DraftFiles, theirs: DraftFiles): DraftFiles | undefined {
  const merged: [string, string][] = [];
  for (const name of namesIn(mine, theirs)) {
    const [own, common, other] = [mine[name], base[name], theirs[name]];
    if (own === common || other === common || own === other) {
      const text = own === common ? other : own;
      if (text !== undefined) merged.push([name, text]);
      continue;
    }
    if (own === undefined || common === undefined || other === undefined) return undefined;
    const regions = diff3Merge(own.split('\n'), common.split('\n'), other.split('\n'));
    if (regions.some(({ conflict }) => conflict)) return undefined;
    merged.push([name, regions.flatMap(({ ok = [] }) => ok).join('\n')]);
  }
  return Object.fromEntries(merged);
}

/** One side's changes are made in the other's text, so only one of them may have changed its comments. */
function mergeParts(...versions: [mine: DraftFiles, base: DraftFiles, theirs: DraftFiles]): DraftFiles | undefined {
  const aligned = withIdsAligned(versions);
  const [mine, base, theirs] = aligned.map(readBuildable);
  if (!mine || !base || !theirs) return undefined;
  const [own = '', common = '', other = ''] = aligned.map((files) => Object.values(files).join());
  const merged = mergeValues(mine.world, base.world, theirs.world);
  const hasOwnComments = ![common, other].some((text) => commentsIn(text) === commentsIn(own));
  if (merged === CLASH || (hasOwnComments && commentsIn(other) !== commentsIn(common))) return undefined;
  const [text, { file, world }] = hasOwnComments ? [own, mine] : [other, theirs];
  return { [file]: applyChanges(text, changesBetween(world, merged)) };
}

/** Gives each room and thing one id in all three: what either side renamed is renamed, and what both added is told apart. */
function withIdsAligned(versions: readonly DraftFiles[]): DraftFiles[] {
  const [mine, base, theirs] = versions.map((files) => readBuildable(files)?.world);
  if (!mine || !base || !theirs) return [];
  const [ownRenames, otherRenames] = [renamesBetween(base, mine), renamesBetween(base, theirs)];
  const renames = new Map([...ownRenames, ...otherRenames]);
  const taken = { ...mine, rooms: { ...mine.rooms, ...theirs.rooms }, things: { ...mine.things, ...theirs.things } };
  const isAddedTwice = (id: string): boolean =>
    !sortOf(base, id) &&
    sortOf(theirs, id) !== undefined &&
    ![...ownRenames.values()].includes(id) &&
    !isEqual(valueAt(mine, partOf(mine, id)), valueAt(theirs, partOf(theirs, id)));
  const ownIds = new Map<string, string>();
  for (const id of idsOf(mine, 'anything').filter(isAddedTwice)) {
    const fresh = freshId(taken, id);
    taken.things[fresh] = {};
    ownIds.set(id, fresh);
  }
  return versions.map((files, index) => withIdsChanged(index === 0 ? withIdsChanged(files, ownIds) : files, renames));
}

const CLASH = Symbol('clash');

function mergeValues(mine: unknown, base: unknown, theirs: unknown): unknown {
  if (isEqual(mine, base) || isEqual(mine, theirs)) return theirs;
  if (isEqual(theirs, base)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return mergeLists(mine, Array.isArray(base) ? base : [], theirs);
  if (!isRecord(mine) || !isRecord(theirs)) return CLASH;
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => {
    const [own, common, other] = [mine, base, theirs].map((value) => valueAt(value, [key]));
    return [key, mergeValues(own, common, other)] as const;
  });
  return entries.some(([, value]) => value === CLASH) ? CLASH : Object.fromEntries(entries);
}

/** What both sides added at one place is all kept. */
function mergeLists(...lists: [unknown[], unknown[], unknown[]]): unknown {
  const [mine = [], base = [], theirs = []] = lists.map((list) => list.map((entry) => JSON.stringify(entry)));
  const read = (texts: readonly string[] = []): unknown[] => texts.map((text) => JSON.parse(text));
  const merged = diff3Merge(mine, base, theirs).flatMap(({ ok, conflict }) => {
    if (!conflict) return read(ok);
    const [own, common, other] = [read(conflict.a), read(conflict.o), read(conflict.b)];
    if (Math.min(own.length, other.length) < common.length) return [CLASH];
    const changed = common.map((entry, index) => mergeValues(own[index], entry, other[index]));
    return [...changed, ...other.slice(common.length), ...own.slice(common.length)];
  });
  return merged.includes(CLASH) ? CLASH : merged;
}

function commentsIn(text: string): string {
  const scanner = createScanner(text);
  let comments = '';
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    if (text[scanner.getTokenOffset()] === '/') comments += scanner.getTokenValue();
  }
  return comments;
}
