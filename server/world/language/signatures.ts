// The one description of the rule language's words: what each takes, what it gives, and what it changes.
import { type Arity, type Dialect, type Expression, type Node, textOf } from './syntax.ts';

/**
 * `moved` is a thing that an action places or copies, and a `holder` or a `room` is where it goes. A `property`, a
 * `timer`, an `ending` and a `finish`, which is a named ending's id, must be written out in quotes. `text` is only ever shown to a player.
 */
export type Parameter =
  'entity' | 'moved' | 'holder' | 'room' | 'property' | 'timer' | 'ending' | 'finish' | 'text' | 'value';

/** The kinds of parameter that name a room, a thing, a player or the game. */
export const ENTITY_PARAMETERS: readonly Parameter[] = ['entity', 'moved', 'holder', 'room'];

/** `contents` is emptying a holder where it stands. `player-room` and `player-frozen` befall the players. */
export type ChangeKind =
  'property' | 'place' | 'copies' | 'contents' | 'player-room' | 'player-frozen' | 'timer' | 'ending';

/** The solver and the checker know a word only by its signature, so it must own up to all that the word can do. */
export interface Signature {
  readonly takes?: readonly Parameter[];
  /** How many of its last parameters may be left out. */
  readonly optional?: number;
  readonly givesEntity?: true;
  /** An action without it only answers. */
  readonly changes?: ChangeKind;
  /** Whether what is `moved` goes to the player who acts. Otherwise, with no `holder` or `room`, it may go anywhere. */
  readonly movesToActor?: true;
  /** Whether no later action or rule runs after it. */
  readonly stopsRules?: true;
  readonly rollsDice?: true;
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
  RAND: { takes: ['value', 'value'], rollsDice: true },
  DARK: { takes: ['entity'], isPersonal: true },
  ROLE: { takes: ['entity'] },
  COUNT: { takes: ['entity', 'property'], optional: 1 },
} as const satisfies Record<string, Signature>;

const ACTIONS = {
  SET: { takes: ['entity', 'property', 'value'], changes: 'property' },
  PUT: { takes: ['moved', 'holder'], changes: 'place' },
  TAKE: { takes: ['moved'], changes: 'place', movesToActor: true, needsPlayer: true },
  SPILL: { takes: ['entity'], changes: 'contents' },
  SPAWN: { takes: ['moved', 'holder'], changes: 'copies' },
  MOVE: { takes: ['room', 'value'], optional: 1, changes: 'player-room' },
  FREEZE: { takes: ['value'], changes: 'player-frozen' },
  SAY: { takes: ['text'] },
  ECHO: { takes: ['text'] },
  REFUSE: { takes: ['text'], stopsRules: true },
  END: { takes: ['ending', 'text'], optional: 1, changes: 'ending' },
  STOP: { stopsRules: true },
  START: { takes: ['timer', 'value'], changes: 'timer' },
  CANCEL: { takes: ['timer'], changes: 'timer' },
  WALK: { takes: ['moved', 'room'], changes: 'place' },
  TELL: { takes: ['entity', 'text'] },
  WHISPER: { takes: ['text'], needsPlayer: true },
  LOOK: { needsPlayer: true },
  INVENTORY: { needsPlayer: true },
  SWAP: { takes: ['moved', 'moved'], changes: 'place' },
  GOTO: { takes: ['room'], changes: 'player-room' },
  FINISH: { takes: ['finish'], changes: 'ending' },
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

/** A call's arguments of these kinds. */
export function argumentsOf(node: Node, ...kinds: readonly Parameter[]): Expression[] {
  const { takes = [] } = signatureOf(node);
  return 'args' in node ? node.args.filter((_, index) => kinds.includes(takes[index] ?? 'value')) : [];
}

/** The property that a call reads or sets, if it names one. */
export const propertyOf = (node: Node): string | undefined => textOf(argumentsOf(node, 'property')[0]);

export const rollsDice = (node: Node): boolean => signatureOf(node).rollsDice === true;

export const stopsRules = (node: Node): boolean => signatureOf(node).stopsRules === true;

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
  hasShorthand: true,
};
