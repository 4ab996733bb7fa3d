// Facts as flat rows, which is how the database and save files hold them. This shape is permanent.
import { z } from 'zod';
import type { Fact } from './game.ts';

/** The property that stands for an entity's place. No world can name it. */
export const PLACE = '';

/** A saved game's facts, read from what `rowsOf` gave. A server's saves and `play`'s files hold the same. */
export const savedFactsSchema = z.array(
  z.tuple([z.string(), z.string(), z.union([z.int32(), z.string(), z.null()]), z.int().nullable()]).transform(factOf),
);

export type FactRow = [entity: string, property: string, value: number | string | null, arrival: number | null];

/** Nothing, for a fact that only says that the entity is as the world has it. */
export function rowOf(fact: Fact): FactRow | undefined {
  if (fact.property !== undefined)
    return fact.value === undefined ? undefined : [fact.entity, fact.property, fact.value, null];
  return fact.placement && [fact.entity, PLACE, fact.placement.place ?? null, fact.placement.arrival];
}

export function rowsOf(facts: readonly Fact[]): FactRow[] {
  return facts.map(rowOf).filter((row) => row !== undefined);
}

export function factOf([entity, property, value, arrival]: FactRow): Fact {
  if (property !== PLACE) return { entity, property, value: value ?? undefined };
  return { entity, placement: { place: value === null ? undefined : String(value), arrival: arrival ?? 0 } };
}
