// The limits on a world and on what its rules may do. They are fixed, so that a world plays the same on every server.

export const WORLD_LIMITS = {
  bytes: 64 * 1024 * 1024,
  rooms: 200_000,
  nesting: 100,
  /** Operators in one expression, which bounds the evaluator's recursion. */
  operators: 1_000,
  /** Pairs of braces in one text. */
  braces: 200,
  roles: 100,
  /** In one list, as a player's State holds them all. */
  choices: 100,
  ruleSteps: 10_000,
  /** For one line, in the units of engine/work.ts. */
  work: 300_000,
  /** For all the conditions that are tested to show one player their room or their State. */
  viewingWork: 100_000,
  /** What a game may hold: properties that differ from its world's, the text in them, and facts of every kind. */
  properties: 25_000,
  characters: 2_000_000,
  facts: 250_000,
  liveCopies: 100,
  /** The longest text that a rule may build with `+`. */
  builtTextLength: 16_384,
} as const;
