// Finds the things that may fill a verb's slot.

import type { Perception } from '../../engine/perception.ts';
import type { Slot } from '../../engine/verb.ts';
import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';

/** The things in a slot's scope that are `wanted`, or all of them. Of copies that are alike, only the first. */
export type Filler = (slot: Slot | undefined, wanted: Id | undefined) => Id[];

export function fillerFor(seen: Perception): Filler {
  const { game } = seen;
  const scopes = new Map<Slot['scope'], Map<Id, Id[]>>();
  const likenessOf = (id: Id): string =>
    JSON.stringify([
      game.place(id),
      game.contents(id),
      game.changedProperties(id).map((name) => [name, game.get(id, name)]),
    ]);
  const unlike = (ids: Id[]): Id[] =>
    ids.length > 1 ? [...new Map(ids.toReversed().map((id) => [likenessOf(id), id])).values()].reverse() : ids;
  return (slot, wanted) => {
    if (!slot) return [''];
    let byOriginal = scopes.get(slot.scope);
    if (!byOriginal) {
      byOriginal = new Map();
      for (const id of new Set(slot.scope(seen).flat())) appendTo(byOriginal, game.original(id), id);
      scopes.set(slot.scope, byOriginal);
    }
    return wanted === undefined ? [...byOriginal.values()].flatMap(unlike) : unlike(byOriginal.get(wanted) ?? []);
  };
}
