// The native format: the definition itself, as a person writes it.
import { SCHEMAS } from '../../world/definition.ts';
import type { JsonFormat } from '../draft.ts';
import { hasAny, memberOf } from '../reading/fields.ts';
import { conform, versionOf } from './conform.ts';
import { warnOfSlips } from './slips.ts';

export const native: JsonFormat = {
  name: 'native',
  recognises: (root) =>
    hasAny(root, 'rushlight') || (hasAny(root, 'start') && memberOf(root, 'rooms')?.kind === 'object'),
  read(root, draft) {
    const rooms = memberOf(root, 'rooms');
    if (rooms?.kind === 'object') draft.expectRooms(rooms.children.length, rooms);
    const version = versionOf(root) ?? 1;
    draft.definition.rushlight = version;
    Object.assign(draft.note(draft.definition, root), conform(root, SCHEMAS[version], draft));
    warnOfSlips({ ...draft.definition, earlierThings: [] }, draft, root);
  },
};
