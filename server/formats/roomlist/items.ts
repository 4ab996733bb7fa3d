// The names of items that a room's lock, ending or trader asks for.
import { printString } from '../../world/language/printer.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import type { Json } from '../reading/json.ts';
import { LIST, NAME, type Shape, STRING } from '../reading/shapes.ts';

const isName = (node: Json): boolean => Boolean(STRING.read(node)?.trim());

export const ONE_ITEM: Shape<Json[]> = { expected: 'an item', read: (node) => (isName(node) ? [node] : undefined) };

export const ITEMS: Shape<Json[]> = {
  expected: 'a list of items',
  read: (node) => (LIST.read(node)?.every(isName) ? node.children : undefined),
};

export const ITEM_OR_ITEMS: Shape<Json[]> = {
  expected: 'an item, or a list of them',
  read: (node) => ONE_ITEM.read(node) ?? ITEMS.read(node),
};

/** The items' names. It adds them to `wanted`, to be looked for once every room is read. */
export function want(items: readonly Json[], wanted: Json[]): string[] {
  for (const item of items) wanted.push(item);
  return items.map((item) => NAME.read(item) ?? '');
}

/** A condition. It goes by name, as any of several items with one name will do. */
export function holds(names: readonly string[], joiner: 'AND' | 'OR'): string {
  return names.map((name) => `FIND(ME, ${printString(name)})`).join(` ${joiner} `) || 'TRUE';
}

export function checkItemsExist(draft: Draft, wanted: readonly Json[]): void {
  for (const item of wanted) {
    const name = String(item.value);
    if (!draft.hasThingNamed(name))
      draft.report.add('missing-item', item, `${quote(name)} is needed here, but no room has it.`);
  }
}
