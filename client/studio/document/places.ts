// Between a part of a world and its place in the text.
import { findNodeAtLocation, getLocation } from 'jsonc-parser';
import type { Path } from '../../../server/world/flaw.ts';
import { treeOf } from './json-edits.ts';

/** As in a diagnostic, both count from 1. With no column, it is the whole line. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

export function pathAt(text: string, { line, column }: Place): Path {
  const lines = text.split('\n', line);
  const own = lines.pop() ?? '';
  const lineStart = lines.reduce((sum, { length }) => sum + length + 1, 0);
  return getLocation(text, lineStart + (column ?? own.search(/\S|$/) + 1)).path;
}

export function placeOf(file: string, text: string, path: Path): Place | undefined {
  const tree = treeOf(text);
  const node = tree && findNodeAtLocation(tree, [...path]);
  if (!node) return undefined;
  const lines = text.slice(0, (node.parent?.type === 'property' ? node.parent : node).offset).split('\n');
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
