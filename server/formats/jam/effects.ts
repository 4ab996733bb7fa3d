// A jam effect, as actions in the rule language.
import { printId, printString } from '../../world/language/printer.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { type Fields, looseKey } from '../reading/fields.ts';
import { NAME, ONE_OR_MORE, TEXT } from '../reading/shapes.ts';
import type { Register } from './register.ts';

export const saying = (text: string | undefined): string[] => (text ? [`SAY(${printString(text)})`] : []);

export function readEffect(
  draft: Draft,
  fields: Fields,
  doors: Register<{ id: Id }>,
  items: Register<{ id: Id }>,
): string[] {
  const type = fields.required('type', NAME);
  const text = fields.optional('text', TEXT);
  const doorsNamed = doors.findAll(fields.optional('doorIds', ONE_OR_MORE));
  const itemsNamed = items.findAll(fields.optional('itemIds', ONE_OR_MORE));
  fields.warnOfUnused();
  const setting = (things: { id: Id }[], property: string, value: string): string[] =>
    things.map(({ id }) => {
      draft.repeat([value], fields.node);
      return `SET(${printId(id)}, '${property}', ${value})`;
    });

  if (type === undefined) return [];
  switch (looseKey(type)) {
    case 'unlockdoor':
      return [...setting(doorsNamed, 'locked', 'FALSE'), ...saying(text)];
    case 'lockdoor':
      return [...setting(doorsNamed, 'locked', 'TRUE'), ...saying(text)];
    case 'changeitemtext':
      return setting(itemsNamed, 'text', printString(text ?? ''));
    default:
      draft.report.add(
        'unknown-behaviour',
        fields.placeOf('type'),
        `The effect ${quote(type)} is not known, and does nothing.`,
      );
      return [];
  }
}
