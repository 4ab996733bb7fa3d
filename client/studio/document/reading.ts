// Reads a draft for the forms. They take a world with mistakes in it, so long as each part has the shape they expect.

import { createScanner, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { DraftFiles } from '../../../server/protocol/studio.ts';
import { definitionSchema, type WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { WORLD_LIMITS } from '../../../server/world/limits.ts';

export interface Buildable {
  readonly file: string;
  readonly world: WorldDefinition;
}

/** The schema's complaints that do not stop the forms: the verdict reports them, and a half-filled form has them. */
const HARMLESS: ReadonlySet<string> = new Set(['unrecognized_keys', 'too_small', 'too_big']);

/** Past this many rooms, things and rules, a map and a picker's list would stall the page. */
export const MOST_PARTS = 5000;

export const isTooLarge = ({ rooms, things = {}, rules = [] }: WorldDefinition): boolean =>
  Object.keys(rooms).length + Object.keys(things).length + rules.length > MOST_PARTS;

/** Returns undefined for a draft that can only be edited as text. */
export function readBuildable(files: DraftFiles): Buildable | undefined {
  const [only, second] = Object.entries(files);
  if (!only || second || isTooDeep(only[1])) return undefined;
  const [file, text] = only;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors.length > 0 || repeatsAKey(tree)) return undefined;
  const world = getNodeValue(tree);
  const issues = definitionSchema.safeParse(world).error?.issues ?? [];
  return issues.every(({ code }) => HARMLESS.has(code)) && !isTooLarge(world) ? { file, world } : undefined;
}

/** Whether JSON is nested so deep that the parser would run out of stack. */
function isTooDeep(text: string): boolean {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === ']' || first === '}') depth = Math.max(0, depth - 1);
    else if ((first === '[' || first === '{') && ++depth > WORLD_LIMITS.nesting) return true;
  }
  return false;
}

/** Whether any object has a key twice. An edit would go to the first, and the game would read the last. */
function repeatsAKey({ type, children = [] }: Node): boolean {
  const keys = type === 'object' ? children.map((member) => member.children?.[0]?.value) : [];
  return new Set(keys).size < keys.length || children.some(repeatsAKey);
}

export function valueAt(root: unknown, path: Path): unknown {
  const memberOf = (value: unknown, key: string | number): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return path.reduce(memberOf, root);
}

export const startsWith = (path: Path, start: Path): boolean => start.every((key, index) => path[index] === key);
