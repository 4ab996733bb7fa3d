// The native format: the definition itself, as a person writes it.
import { definitionSchema } from '../../world/definition.ts';
import { upgrade } from '../../world/migration/upgrade.ts';
import type { JsonFormat } from '../draft.ts';
import { hasAny, memberOf } from '../reading/fields.ts';
import { conform, versionOf } from './conform.ts';
import { reportUpgrade } from './migrating.ts';
import { warnOfSlips } from './slips.ts';

export const native: JsonFormat = {
  name: 'native',
  recognises: (root) =>
    hasAny(root, 'rushlight') || (hasAny(root, 'start') && memberOf(root, 'rooms')?.kind === 'object'),
  read(root, draft) {
    const rooms = memberOf(root, 'rooms');
    if (rooms?.kind === 'object') draft.expectRooms(rooms.children.length, rooms);
    const version = versionOf(root) ?? 1;
    draft.writtenVersion = version;
    const given = conform(root, definitionSchema, version, draft);
    Object.assign(draft.note(draft.definition, root), given, { rushlight: version });
    reportUpgrade(upgrade(draft.definition), version, root, draft);
    warnOfSlips({ ...draft.definition, earlierThings: [] }, draft, root);
  },
};
