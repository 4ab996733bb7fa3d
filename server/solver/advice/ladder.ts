// One player's run of hints, which get more exact for as long as they stay in one room with one thing to do.

import type { Id } from '../../world/world.ts';
import { keyOfGuess } from './guess.ts';
import type { Hint, HintQuestion } from './hint.ts';
import type { Heard, Study } from './knowledge.ts';
import type { Plan } from './plan.ts';

export interface Ladder {
  readonly plan: Plan;
  readonly subject: string;
  /** Which hint was given last, from 0. */
  readonly rung: number;
  /** The latest guesses that were spelt out, which are not offered again. */
  readonly tried: readonly string[];
}

/** What is remembered of a player outside the game's state. */
export interface HintedPlayer {
  readonly ladder?: Ladder;
  /** The latest chat that they have been sent. It is absent where there can be none. */
  readonly heard?: readonly Heard[];
  readonly interpreter: { readonly actor: Id; readonly memory: { readonly studied?: readonly Omit<Study, 'by'>[] } };
}

export interface Advice {
  readonly ok: boolean;
  readonly text: string;
  readonly suggestion?: string;
  readonly ladder?: Ladder;
}

const NO_HINT = {
  won: 'This game is won, so there is nothing left to solve.',
  over: 'This story has come to its end, so there is nothing left to solve.',
  'lacks-a-role':
    'One of the roles has nobody awake to play it. On a server, type invite to bring a friend, who will take it up.',
  'no-goal': 'This world has no goal, so there is nothing to solve. Explore as you please.',
  'too-few': 'This world takes more players than are awake in it. On a server, type invite to bring a friend.',
  hopeless: 'As things stand, this game can no longer be won. Type unstuck to see what can be done.',
} as const;

const MOST_SHARED_PLANS = 3;
const MOST_LINES_HEARD = 30;
const MOST_GUESSES_KEPT = 200;

/** `companions` are the others who are awake. Without that list, it is the lone game of `play`. */
export function hintQuestion(player: HintedPlayer, companions?: readonly HintedPlayer[]): HintQuestion {
  const asker = player.interpreter.actor;
  const plans = (companions ?? []).flatMap(({ ladder }) => (ladder?.plan.guess ? [] : (ladder?.plan ?? [])));
  const everyone = [player, ...(companions ?? [])];
  const hasPart = ({ steps }: Plan): boolean => steps.some(({ actor }) => actor === asker);
  const isForCompany = (plan: Plan): boolean => plan.isParty === true;
  return {
    asker,
    mayRespawn: companions !== undefined,
    earlier: player.ladder?.plan,
    tried: player.ladder?.tried,
    shared: [...plans.filter(hasPart), ...plans.filter((plan) => !hasPart(plan) && isForCompany(plan))].slice(
      0,
      MOST_SHARED_PLANS,
    ),
    studied: everyone.flatMap(
      ({ interpreter: { actor, memory } }) => memory.studied?.map((study) => ({ ...study, by: actor })) ?? [],
    ),
    heard: Object.fromEntries(everyone.map(({ interpreter, heard }) => [interpreter.actor, heard])),
  };
}

export function climb(ladder: Ladder | undefined, hint: Hint): Advice {
  if (hint.type === 'role')
    return {
      ok: true,
      text: `There is a part that nobody awake is playing. Type: role ${hint.role}`,
      suggestion: `role ${hint.role}`,
    };
  if (hint.type !== 'plan') return { ok: true, text: NO_HINT[hint.type] };
  const { plan, rungs, suggestion, subject } = hint;
  const rung = ladder?.subject === subject ? Math.min(ladder.rung + 1, rungs.length - 1) : 0;
  const isExact = rung === rungs.length - 1;
  const text = `${rungs[rung]}${isExact ? '' : ' (Ask again for more.)'}`;
  const [first, ...rest] = plan.guess && isExact && suggestion === plan.steps[0]?.line ? plan.steps : [];
  const tried = [...(ladder?.tried ?? []), ...(first && rest.length === 0 ? [keyOfGuess(first)] : [])];
  return {
    ok: true,
    text,
    suggestion: isExact ? suggestion : undefined,
    ladder: { plan, subject, rung, tried: tried.slice(-MOST_GUESSES_KEPT) },
  };
}

/** Adds a line of chat to what each listener has heard. Hints use it to know when a secret has been passed on. */
export function hear(listeners: readonly { heard?: Heard[] }[], { interpreter }: HintedPlayer, words: string): void {
  const line = { from: interpreter.actor, words, studied: interpreter.memory.studied };
  for (const listener of listeners) {
    listener.heard ??= [];
    if (listener.heard.push(line) > MOST_LINES_HEARD) listener.heard.shift();
  }
}
