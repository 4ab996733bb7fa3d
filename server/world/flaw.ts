// What can be wrong with a definition that has the right shape.

export type Path = readonly (string | number)[];

export type FlawCode =
  'unknown-id' | 'duplicate-id' | 'reserved-name' | 'wrong-kind' | 'containment-loop' | 'rule-syntax' | 'bad-argument';

export interface Flaw {
  readonly code: FlawCode;
  readonly message: string;
  /** Where it is in the definition. */
  readonly path: Path;
  /** Where it is in the rule text at that path. */
  readonly offset?: number;
}
