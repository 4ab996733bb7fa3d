// The native format: the definition itself, as a person writes it.
import { definitionSchema } from '../../world/definition.ts';
import type { JsonFormat } from '../draft.ts';
import { hasAny, memberOf } from '../reading/fields.ts';
import { conform } from './conform.ts';
import { warnOfSlips } from './slips.ts';

export const native: JsonFormat = {
  name: 'native',
  recognises: (root) =>
    hasAny(root, 'rushlight') || (hasAny(root, 'start') && memberOf(root, 'rooms')?.kind === 'object'),
  read(root, draft) {
    const rooms = memberOf(root, 'rooms');
    if (rooms?.kind === 'object') draft.expectRooms(rooms.children.length, rooms);
    Object.assign(draft.note(draft.definition, root), conform(root, definitionSchema, draft));
    warnOfSlips({ ...draft.definition, earlierThings: [] }, draft, root);
  },
};
