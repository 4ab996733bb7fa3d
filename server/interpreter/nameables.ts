// Everything that a player can name where they stand.

import { nameOf } from '../engine/naming.ts';
import type { Perception } from '../engine/perception.ts';
import { isInside } from '../engine/surroundings.ts';
import type { Nameable } from '../protocol/options.ts';
import type { Id } from '../world/world.ts';

/** Past this, a list is no use to a reader, and the rest can still be typed. */
const MOST_LISTED = 200;
const MOST_ALIASES = 12;

/** People first, then what is here, and then what is carried. */
export function thingsAtHand(seen: Perception): Id[] {
  const { characters, awake, sleepers, carried, withinReach, heldBySleepers } = seen;
  const isCarried = new Set(carried);
  const here = [
    ...characters,
    ...awake,
    ...sleepers,
    ...withinReach.filter((id) => !isCarried.has(id)),
    ...heldBySleepers,
  ];
  const held = carried.slice(0, MOST_LISTED / 2);
  return [...new Set([...here.slice(0, MOST_LISTED - held.length), ...held])];
}

/** A door with no name of its own is called by its exit. */
export function typedName({ game, exits }: Perception, id: Id): string {
  return nameOf(game, id) || `${exits.find(({ door }) => door === id)?.name ?? ''} door`.trim();
}

/** Things with one name are listed once, as a command picks whichever of them it can use. */
export function nameablesOf(seen: Perception): Nameable[] {
  const byName = new Map<string, Nameable>();
  for (const id of thingsAtHand(seen)) {
    const name = typedName(seen, id);
    const aliases = seen.game.entity(id)?.labels.slice(1, 1 + MOST_ALIASES) ?? [];
    if (!byName.has(name))
      byName.set(name, { name, kind: kindOf(seen, id), aliases: aliases.length > 0 ? aliases : undefined });
  }
  return [...byName.values()];
}

function kindOf({ game, player }: Perception, id: Id): Nameable['kind'] {
  const kind = game.kind(id);
  if (kind === 'character' || kind === 'player') return kind;
  if (isInside(game, id, player)) return 'carried';
  return kind === 'door' || game.get(id, 'scenery') ? 'scenery' : 'item';
}
