// One player's run of hints, which get more exact for as long as the next move stays the same.

import type { Id } from '../../world/world.ts';
import type { Move } from '../search/moves.ts';
import type { Hint, HintQuestion } from './hint.ts';

export interface Ladder {
  readonly plan: readonly Move[];
  /** Which clue was given last, from 0. */
  readonly rung: number;
}

export interface Advice {
  readonly ok: boolean;
  readonly text: string;
  readonly suggestion?: string;
  readonly ladder?: Ladder;
}

const NO_CLUE = {
  won: 'This game is won, so there is nothing left to solve.',
  'no-goal': 'This world has no goal, so there is nothing to solve. Explore as you please.',
  hopeless: 'As things stand, this game can no longer be won. Type unstuck to see what can be done.',
  unknown: 'No way to win could be found in the time allowed, so there is no hint just now.',
} as const;

const MOST_SHARED_PLANS = 3;

/** `companions` are the ladders of the others who are awake. Without any, it is the lone game of `play`. */
export function hintQuestion(asker: Id, ladder: Ladder | undefined, companions?: readonly Ladder[]): HintQuestion {
  const shared = (companions ?? []).map(({ plan }) => plan).filter((plan) => plan.some(({ actor }) => actor === asker));
  return {
    asker,
    mayRespawn: companions !== undefined,
    earlier: ladder?.plan ?? [],
    shared: shared.slice(0, MOST_SHARED_PLANS),
  };
}

export function climb(ladder: Ladder | undefined, hint: Hint): Advice {
  if (hint.type !== 'clues') return { ok: hint.type !== 'unknown', text: NO_CLUE[hint.type] };
  const { plan, clues, suggestion } = hint;
  const [before, now] = [ladder?.plan[0], plan[0]];
  const isSameMove = before?.line === now?.line && before?.room === now?.room;
  const rung = ladder && isSameMove ? Math.min(ladder.rung + 1, clues.length - 1) : 0;
  const isExact = rung === clues.length - 1;
  const text = `${clues[rung]}${isExact ? '' : ' (Ask again for more.)'}`;
  return { ok: true, text, suggestion: isExact ? suggestion : undefined, ladder: { plan, rung } };
}
