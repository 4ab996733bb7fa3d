// Compiles the parts of a world that are written for a party: roles, named endings and private things.

import { appendTo } from './collections.ts';
import type { WorldDefinition } from './definition.ts';
import { WORLD_LIMITS } from './limits.ts';
import type { Linker } from './linker.ts';
import { plainLine, plainText, squeeze } from './text.ts';
import { isReservedProperty, type NamedEnding, type PartyParts, type Role, type Value } from './world.ts';

export function compileParty(linker: Linker, definition: WorldDefinition): PartyParts {
  const things = Object.entries(definition.things ?? {});
  const carried = new Map<string, string[]>();
  for (const [id, thing] of things) {
    if (typeof thing.carried !== 'string') continue;
    linker.referTo('role', thing.carried, ['things', id, 'carried']);
    appendTo(carried, thing.carried, id);
  }

  const roles = new Map<string, Role>();
  for (const [id, role] of Object.entries(definition.roles ?? {})) {
    const path = ['roles', id];
    if (role.start !== undefined) linker.refer(role.start, [...path, 'start'], 'room');
    // A false value is kept, as it may override what every other player has.
    const props = new Map<string, Value>();
    for (const [name, value] of Object.entries(role.props ?? {})) {
      if (isReservedProperty(name))
        linker.report('reserved-name', `The property name "${name}" is reserved.`, [...path, 'props', name]);
      props.set(name, typeof value === 'string' ? plainText(value) : Number(value));
      linker.propertiesSet.add(name);
    }
    roles.set(id, {
      id,
      name: squeeze(plainLine(role.name ?? id)),
      briefing: linker.prose(role.briefing, [...path, 'briefing']),
      start: role.start ?? definition.start,
      most: role.most,
      props,
      carried: carried.get(id) ?? [],
    });
  }

  if (roles.size > WORLD_LIMITS.roles)
    linker.report('bad-argument', `This world passes the limit of ${WORLD_LIMITS.roles} roles.`, ['roles']);

  const endings = new Map<string, NamedEnding>();
  for (const [id, { title = id, text, outcome = 'won' }] of Object.entries(definition.endings ?? {}))
    endings.set(id, {
      id,
      title: squeeze(plainLine(title)),
      text: linker.prose(text, ['endings', id, 'text']),
      outcome,
    });

  const privateThings = new Set(things.flatMap(([id, thing]) => (thing.private ? id : [])));
  return { roles, endings, hasSharedScore: definition.sharedScore ?? false, privateThings };
}
