// What a game is made of: its differences from its world, and the changes to those.
import type { Migration } from '../world/migration/migration.ts';
import type { Id, Value } from '../world/world.ts';

export interface Placement {
  /** Absent for a thing that is off the map. */
  readonly place: Id | undefined;
  /** Orders the things in one place. */
  readonly arrival: number;
}

/** One difference from the world. Where `value` or `placement` is absent, the entity is as the world has it. */
export type Fact =
  | { readonly entity: Id; readonly property: string; readonly value: Value | undefined }
  | { readonly entity: Id; readonly property?: undefined; readonly placement: Placement | undefined };

export interface Change {
  readonly before: Fact;
  readonly after: Fact;
}

/** The facts of a game whose world is of an older version, under the names that the upgraded world has for them. */
export function upgradedFacts(facts: readonly Fact[], migration: Migration): Fact[] {
  return facts.map((fact) =>
    fact.property === undefined ? fact : { ...fact, property: migration.property(fact.property) },
  );
}
