// What to suggest where no plan was found: the author's hints on what seems to come next, and something not yet tried.

import { textFor } from '../../engine/conditions.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf, the } from '../../engine/naming.ts';
import { perceive } from '../../engine/perception.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import { seenRecord } from '../../engine/records.ts';
import { fold } from '../../world/text.ts';
import type { Id, Template } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from '../budget.ts';
import { copyOf } from '../decide.ts';
import type { Party } from '../party.ts';
import { movesTo } from '../search/explorer.ts';
import { estimateOf } from '../search/heuristic.ts';
import type { Move } from '../search/moves.ts';
import { isErrand, RESPAWN } from '../search/moves.ts';
import { Outings } from '../search/outings.ts';
import type { Memories } from './knowledge.ts';
import type { Plan, PlanStep } from './plan.ts';
import { stepsOf } from './plan.ts';

export interface GuessQuestion extends Memories {
  readonly asker: Id;
  /** The guesses that they have been given already, as `keyOfGuess` spells them. */
  readonly tried?: readonly string[];
}

const MOST_NUDGES = 2;
const LONGEST_LEG = 40;

export const keyOfGuess = ({ room, line }: Move): string => `${room} ${line}`;

/** `analysis` is absent where the world's rules could not be read in time. The game is left as it is. */
export function guessFor(
  analysis: Analysis | undefined,
  state: Game,
  party: Party,
  question: GuessQuestion,
  budget: Budget,
): Plan {
  const { asker, tried = [] } = question;
  const room = roomOf(state, asker);
  const plan = (steps: readonly PlanStep[], nudges: readonly string[] = []): Plan => ({
    steps,
    heedsClues: true,
    guess: { nudges },
  });
  if (hasFallen(state, asker)) return plan(party.mayRespawn ? [{ actor: asker, room, line: RESPAWN }] : []);
  const isUntried = (move: Move | undefined): boolean => move !== undefined && !tried.includes(keyOfGuess(move));
  const inTime = <Result>(work: (analysis: Analysis) => Result): Result | undefined => {
    const result = analysis && withinBudget(() => work(analysis));
    return result instanceof OutOfBudget ? undefined : result;
  };
  const outing = (kind: 'helpful' | 'all'): PlanStep[] | undefined =>
    inTime((known) => {
      const moves = outingFrom(known, copyOf(state), party, asker, kind, isUntried, budget);
      return moves && stepsOf(known, copyOf(state), moves);
    });
  const nudges = inTime((known) => nudgesIn(known, state, party, budget).map((hint) => textFor(state, asker, hint)));
  const steps = outing('helpful') ?? lookingAbout(state, question).filter(isUntried).slice(0, 1);
  return plan(steps.length > 0 ? steps : (outing('all') ?? []), nudges);
}

/** The start of an attempt that did not reach the win, as far as the first thing that it gets done. */
export function guessFrom(analysis: Analysis, game: Game, attempt: readonly Move[]): Plan | undefined {
  const steps = stepsOf(analysis, game, attempt.slice(0, LONGEST_LEG));
  const end = steps.findIndex((step) => isErrand(step) && step.errand?.facts.length);
  return end < 0 ? undefined : { steps: steps.slice(0, end + 1), heedsClues: true, guess: { nudges: [] } };
}

/** The rest of a guess, for a player who is on their way to it. A new search in each room could send them to and fro. */
export function restOfGuess(game: Game, asker: Id, earlier: Plan | undefined): Plan | undefined {
  const steps = earlier?.guess ? earlier.steps : [];
  const next = steps.findIndex(({ actor, room }) => actor === asker && room === roomOf(game, asker));
  const isOnTheWay = next > 0 || (next === 0 && steps[1] !== undefined && steps[1].room !== steps[0]?.room);
  return earlier && isOnTheWay ? { ...earlier, steps: steps.slice(next) } : undefined;
}

/** The hints of the first rules that the relaxed plan sets off. */
function nudgesIn({ relaxation }: Analysis, game: Game, party: Party, budget: Budget): Template[] {
  const reachable = relaxation.propagate(game, party, budget);
  const support = reachable.mayWin ? [...reachable.relaxedPlanFor([relaxation.goal])] : [];
  const hints = support.sort((a, b) => a.order - b.order).flatMap(({ operator }) => operator?.rule?.hint ?? []);
  return [...new Set(hints)].slice(0, MOST_NUDGES);
}

/** The asker's nearest outing that does something, and is not seen to lose the game. */
function outingFrom(
  analysis: Analysis,
  game: Game,
  party: Party,
  asker: Id,
  kind: 'helpful' | 'all',
  isUntried: (move: Move | undefined) => boolean,
  budget: Budget,
): Move[] | undefined {
  const estimate = estimateOf(analysis, game, party, budget);
  if (!estimate) return undefined;
  const outings = new Outings(analysis, game, party, budget);
  const { explorer } = outings;
  for (const position of outings[kind](explorer.root, { ...estimate, doers: [asker] })) {
    if (position.ending === analysis.goal) return movesTo(position);
    if (position.ending || position.move?.actor !== asker || !isUntried(position.move)) continue;
    explorer.visit(position);
    if (estimateOf(analysis, game, party, budget)) return movesTo(position);
  }
  return undefined;
}

/** Examining what is here and has not been looked at, and then the exits to rooms that have not been seen. */
function lookingAbout(game: Game, { asker: actor, studied = [] }: GuessQuestion): PlanStep[] {
  const { room, withinReach, exits } = perceive(game, actor);
  const unstudied = withinReach.filter(
    (id) => !game.isPlayer(id) && !studied.some(({ thing, by }) => by === actor && thing === game.original(id)),
  );
  const unseen = exits.filter(({ to }) => !game.get(actor, seenRecord(to)));
  return [
    ...unstudied.map((id) => ({ actor, room, line: `examine ${fold(nameOf(game, id))}`, things: [the(game, id)] })),
    ...unseen.map(({ name, to }) => ({ actor, room, line: `go ${name.toLowerCase()}`, to })),
  ];
}
