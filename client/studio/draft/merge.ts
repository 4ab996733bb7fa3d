// Joins two sets of edits to one draft, where they touch different lines.
import { diff3Merge } from 'node-diff3';
import type { DraftFiles } from '../../../server/protocol/studio.ts';

const namesIn = (...versions: DraftFiles[]): string[] => [...new Set(versions.flatMap((files) => Object.keys(files)))];

export const isSame = (a: DraftFiles, b: DraftFiles): boolean => namesIn(a, b).every((name) => a[name] === b[name]);

/** Nothing, if any of them clash. */
export function merge(mine: DraftFiles, base: DraftFiles, theirs: DraftFiles): DraftFiles | undefined {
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
