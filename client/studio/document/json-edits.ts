// Changes JSON text in place, so that an author's comments and layout stay. `modify` in jsonc-parser is no use for
// that: it reflows the lines that it touches, drops a neighbour's comment, and takes the 2 from [1, 2] to leave [12].
import { applyEdits, createScanner, type Edit, findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { Path } from '../../../server/world/flaw.ts';

export type Change =
  /** `undefined` removes it. What is missing on the way to it is made, and an index past a list's end appends. */
  | { readonly path: Path; readonly value: unknown }
  | { readonly path: Path; readonly key: string }
  /** Trades places with that entry of the same list. */
  | { readonly path: Path; readonly swapWith: number };

const INDENT = '  ';
const WIDEST_ON_ONE_LINE = 100;
/** The world, its rooms, and each room: these get a line for each member, as they will grow. */
const DEEPEST_BLOCK = 2;

export const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

export function applyChanges(text: string, changes: readonly Change[]): string {
  const lineEnd = lineEndOf(text);
  return changes.reduce(
    (current, change) =>
      applyEdits(
        current,
        editsFor(current, change).map((edit) => ({ ...edit, content: edit.content.replace(/\r?\n/g, lineEnd) })),
      ),
    text,
  );
}

export const treeOf = (text: string): Node | undefined => parseTree(text, [], { allowTrailingComma: true });

export function printJson(value: unknown, depth = 0, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => printMember(Array.isArray(value) ? 0 : key, member, depth + 1, indent + INDENT));
  if (members.length === 0) return `${open}${close}`;
  const line = open === '[' ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  if (depth > DEEPEST_BLOCK && line.length <= WIDEST_ON_ONE_LINE && !line.includes('\n')) return line;
  return `${open}\n${members.map((member) => indent + INDENT + member).join(',\n')}\n${indent}${close}`;
}

function printMember(key: string | number, value: unknown, depth: number, indent: string): string {
  return (typeof key === 'string' ? `${JSON.stringify(key)}: ` : '') + printJson(value, depth, indent);
}

function editsFor(text: string, change: Change): Edit[] {
  const root = treeOf(text);
  const nodeAt = (path: Path): Node | undefined => root && findNodeAtLocation(root, [...path]);
  const { path } = change;
  const node = nodeAt(path);
  if ('key' in change) {
    const key = node?.parent?.children?.[0];
    return key ? [replacing(key, JSON.stringify(change.key))] : [];
  }
  if ('swapWith' in change) {
    const other = node?.parent?.children?.[change.swapWith];
    return node && other ? [replacing(node, textOf(text, other)), replacing(other, textOf(text, node))] : [];
  }
  if (change.value === undefined)
    return node ? removing(text, node.parent?.type === 'property' ? node.parent : node) : [];
  if (node) return [replacing(node, printJson(change.value, path.length, indentAt(text, node.offset)))];

  const [key, parentPath] = [path.at(-1), path.slice(0, -1)];
  if (key === undefined) return [];
  const parent = nodeAt(parentPath);
  const isHollow = !parent?.children?.length && !(parent && textOf(text, parent).includes('/'));
  if (parent && !isHollow)
    return appending(text, parent, (indent) => printMember(key, change.value, path.length, indent));
  return editsFor(text, {
    path: parentPath,
    value: typeof key === 'number' ? [change.value] : { [key]: change.value },
  });
}

function appending(text: string, parent: Node, member: (indent: string) => string): Edit[] {
  const last = parent.children?.at(-1);
  const closing = endOf(parent) - 1;
  if (last && !text.slice(endOf(last), closing).includes('\n')) {
    return [inserting(endOf(last), `, ${member(indentAt(text, last.offset))}`)];
  }
  // After any comment that ends the last member's line.
  const end = text.slice(0, closing).trimEnd().length;
  const indent = last ? indentAt(text, last.offset) : indentAt(text, parent.offset) + INDENT;
  const line = `\n${indent}${member(indent)}`;
  if (!last || commaAfter(text, last) !== undefined) return [inserting(end, last ? `${line},` : line)];
  return end === endOf(last) ? [inserting(end, `,${line}`)] : [inserting(endOf(last), ','), inserting(end, line)];
}

/** Takes a member, one comma, and the blank that it leaves. Comments outside it stay. */
function removing(text: string, member: Node): Edit[] {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const isAdjacent = ownComma !== undefined && !text.slice(endOf(member), ownComma).trim();
  let [start, end] = [member.offset, isAdjacent ? ownComma + 1 : endOf(member)];
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const [after = '', lineEnd] = /^[ \t]*(\r?\n)?/.exec(text.slice(end)) ?? [];
  const isFirstOnLine = !text.slice(lineStart, start).trim();
  if (isFirstOnLine && lineEnd) [start, end] = [lineStart, end + after.length];
  else if (isFirstOnLine || (!previous && !lineEnd)) end += after.length;
  else start = text.slice(0, start).trimEnd().length;
  const cuts = [{ offset: start, length: end - start, content: '' }];
  return comma === undefined || isAdjacent ? cuts : [...cuts, { offset: comma, length: 1, content: '' }];
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

const endOf = ({ offset, length }: Node): number => offset + length;

const textOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';

const replacing = ({ offset, length }: Node, content: string): Edit => ({ offset, length, content });

const inserting = (offset: number, content: string): Edit => ({ offset, length: 0, content });
