// The events format's language, as a dialect of the rule language.
import type { Dialect } from '../../world/language/syntax.ts';

export const EVENTS_DIALECT = {
  queries: { IN_ROOM: [1, 1], HAS_ITEM: [1, 1], IS_ITEM_IN_ROOM: [1, 1], GET_ITEM_DATA: [1, 1], RAND: [2, 2] },
  actions: {
    SAY: [1, 1],
    MOVE: [1, 1],
    GIVE_ITEM: [1, 1],
    PICKUP_ITEM: [1, 1],
    SPAWN_ITEM_INTO_ROOM: [2, 2],
    REMOVE_ITEM: [1, 1],
    SET_ROOM_EXIT: [3, 3],
    SET_FREEZE: [1, 1],
    SET_ITEM_DATA: [2, 2],
    SET_META_VISIBLE: [2, 2],
    INCREASE_SCORE: [1, 1],
    DECREASE_SCORE: [1, 1],
    END_GAME: [0, 0],
  },
  bindings: ['X'],
  integersOnly: true,
  rawText: { SAY: readSayText },
} as const satisfies Dialect;

export type EventsQuery = keyof typeof EVENTS_DIALECT.queries;
export type EventsAction = keyof typeof EVENTS_DIALECT.actions;

/** The actions that change what all players share. */
export const WORLD_ACTIONS: ReadonlySet<string> = new Set<EventsAction>([
  'SET_ROOM_EXIT',
  'SPAWN_ITEM_INTO_ROOM',
  'GIVE_ITEM',
  'PICKUP_ITEM',
  'REMOVE_ITEM',
  'SET_ITEM_DATA',
  'SET_META_VISIBLE',
]);

const CLOSING_BRACKET = /\)\s*(?:;|$)/y;

/** How far past a first closing bracket a better one is looked for, which keeps a run of unbalanced SAYs linear. */
const LOOK_AHEAD = 4096;

/**
 * SAY's text has no escapes, so its end is inferred. A bracket is closing if a semicolon or the end follows it. The
 * text is what stands in quotes before one; or else it runs to the balancing bracket, if that is closing; or else to
 * the first that is.
 */
function readSayText(source: string, start: number): { text: string; end: number } | undefined {
  const closesAt = (index: number): boolean => {
    CLOSING_BRACKET.lastIndex = index;
    return CLOSING_BRACKET.test(source);
  };
  let first = source.indexOf(')', start);
  while (first >= 0 && !closesAt(first)) first = source.indexOf(')', first + 1);
  if (first < 0) return undefined;

  const near = source.slice(start, first + LOOK_AHEAD);
  const opening = /^\s*"/.exec(near)?.[0].length;
  for (const { index, 0: ending } of opening ? near.matchAll(/"\s*\)/g) : []) {
    const end = start + index + ending.length;
    if (opening && index >= opening && end > first && closesAt(end - 1))
      return { text: near.slice(opening, index), end };
  }
  const balancing = start + balancingBracket(near);
  const last = balancing > first && closesAt(balancing) ? balancing : first;
  return { text: source.slice(start, last).trim(), end: last + 1 };
}

/** The index of the bracket that closes one opened just before the text, or -1. */
function balancingBracket(text: string): number {
  for (let index = 0, depth = 1; index < text.length; index++) {
    if (text[index] === '(') depth++;
    else if (text[index] === ')' && --depth === 0) return index;
  }
  return -1;
}
