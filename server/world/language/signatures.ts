// The one description of the rule language's words: what each takes, what it gives, and what it changes.
import type { Arity, Dialect, Expression, Node } from './syntax.ts';

/** A `property`, a `timer` and an `ending` must be written out in quotes. `text` is only ever shown to a player. */
export type Parameter = 'entity' | 'property' | 'timer' | 'ending' | 'text' | 'value';

export interface Signature {
  readonly takes?: readonly Parameter[];
  /** How many of its last parameters may be left out. */
  readonly optional?: number;
  readonly givesEntity?: true;
  /** What an action changes. With `place` and `copies`, its first argument is the thing. Without any, it only answers. */
  readonly changes?: 'property' | 'place' | 'copies' | 'contents' | 'player' | 'timer' | 'ending';
  /** Whether a query's or a binding's value depends on who is asking. */
  readonly isPersonal?: true;
  /** Whether it means nothing in a rule of the clock, where nobody acts. */
  readonly needsPlayer?: true;
}

const QUERIES = {
  GET: { takes: ['entity', 'property'] },
  AT: { takes: ['entity'], givesEntity: true },
  HAS: { takes: ['entity', 'entity'] },
  FIND: { takes: ['entity', 'value'], givesEntity: true },
  ANY: { takes: ['entity', 'property'], givesEntity: true },
  NAME: { takes: ['entity'] },
  PLAYERS: { takes: ['entity'] },
  SCORE: { isPersonal: true, needsPlayer: true },
  RAND: { takes: ['value', 'value'] },
  DARK: { takes: ['entity'], isPersonal: true },
} as const satisfies Record<string, Signature>;

const ACTIONS = {
  SET: { takes: ['entity', 'property', 'value'], changes: 'property' },
  PUT: { takes: ['entity', 'entity'], changes: 'place' },
  TAKE: { takes: ['entity'], changes: 'place', needsPlayer: true },
  SPILL: { takes: ['entity'], changes: 'contents' },
  SPAWN: { takes: ['entity', 'entity'], changes: 'copies' },
  MOVE: { takes: ['entity', 'value'], optional: 1, changes: 'player' },
  FREEZE: { takes: ['value'], changes: 'player' },
  SAY: { takes: ['text'] },
  ECHO: { takes: ['text'] },
  REFUSE: { takes: ['text'] },
  END: { takes: ['ending', 'text'], optional: 1, changes: 'ending' },
  STOP: {},
  START: { takes: ['timer', 'value'], changes: 'timer' },
  CANCEL: { takes: ['timer'], changes: 'timer' },
  WALK: { takes: ['entity', 'entity'], changes: 'place' },
  TELL: { takes: ['entity', 'text'] },
} as const satisfies Record<string, Signature>;

const BINDINGS = {
  ME: { givesEntity: true, isPersonal: true, needsPlayer: true },
  HERE: { givesEntity: true, isPersonal: true },
  X: { givesEntity: true },
  Y: { givesEntity: true },
  FROM: { givesEntity: true },
  FIRST: {},
  GAME: { givesEntity: true },
  NOWHERE: { givesEntity: true },
  VERB: {},
  WAY: {},
  WORDS: {},
} as const satisfies Record<string, Signature>;

export type QueryName = keyof typeof QUERIES;
export type ActionName = keyof typeof ACTIONS;
export type BindingName = keyof typeof BINDINGS;

const SIGNATURES: ReadonlyMap<string, Signature> = new Map(
  Object.entries<Signature>({ ...QUERIES, ...ACTIONS, ...BINDINGS }),
);

/** The signature of a call or a binding. Any other node has an empty one. */
export const signatureOf = (node: Node): Signature => ('name' in node && SIGNATURES.get(node.name)) || {};

/** A call's arguments of one kind. */
export function argumentsOf(node: Node, parameter: Parameter): Expression[] {
  const { takes = [] } = signatureOf(node);
  return 'args' in node ? node.args.filter((_, index) => takes[index] === parameter) : [];
}

export function actionsChanging(...kinds: Signature['changes'][]): ActionName[] {
  return (Object.keys(ACTIONS) as ActionName[]).filter((name) => kinds.includes(SIGNATURES.get(name)?.changes));
}

const arities = (calls: Record<string, Signature>): Record<string, Arity> =>
  Object.fromEntries(
    Object.entries(calls).map(([name, { takes = [], optional = 0 }]) => [
      name,
      [takes.length - optional, takes.length],
    ]),
  );

/** The words of the native format, as the parser needs them. */
export const NATIVE_DIALECT: Dialect = {
  queries: arities(QUERIES),
  actions: arities(ACTIONS),
  bindings: Object.keys(BINDINGS),
};
