// Facts as flat rows, which is how the database and save files hold them. This shape is permanent.

import { z } from 'zod';
import type { Fact } from './fact.ts';

/** The property that stands for an entity's place. No world can name it. */
export const PLACE = '';

/** A save file's facts, read from what `rowsOf` gave. */
export const savedFactsSchema = z.array(
  z.tuple([z.string(), z.string(), z.union([z.int32(), z.string(), z.null()]), z.int().nullable()]).transform(factOf),
);

export type FactRow = [entity: string, property: string, value: number | string | null, arrival: number | null];

/** The row that stores a fact. One that only says that the entity is as the world has it needs no row. */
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

/** As a server stores a whole game in one value. */
export const factsAsJson = (facts: readonly Fact[]): string => JSON.stringify(rowsOf(facts));

/** For text that `factsAsJson` made. */
export const factsFromJson = (json: string): Fact[] => (JSON.parse(json) as FactRow[]).map(factOf);
