// The heuristic, as in the FF planner: the length of a relaxed plan to the win, and its commands as the helpful actions.
import type { Game } from '../../engine/game.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { CommandPattern, Operator } from '../model/operators.ts';
import type { Party } from '../party.ts';
import { testOf } from '../relaxation/state-tests.ts';
import { indexPatterns, type PatternIndex } from './options.ts';

export interface Estimate {
  /** How many operators, other than walking and waiting, win the relaxed game. */
  readonly distance: number;
  readonly helpful: PatternIndex;
  /** The rooms that the relaxed plan passes through. */
  readonly rooms: ReadonlySet<Id>;
  /** Whether that plan waits for something that the clock will do. */
  readonly waits: boolean;
}

/** A step that is only assumed costs more than a known one, or ruining the known way would look like progress. */
const COST_OF_A_GUESS = 3;

/** Gives nothing for a dead end, where not even the relaxed game can be won. */
export function estimateOf(analysis: Analysis, game: Game, party: Party, budget: Budget): Estimate | undefined {
  const { relaxation, hazards, timing } = analysis;
  const dangers = hazards.map(({ source, remedy }) => ({
    room: relaxation.room(game.kind(source) === 'room' ? source : (game.place(source) ?? '')),
    remedy: relaxation.precondition(remedy),
  }));
  const reachable = relaxation.propagate(game, party, budget);
  if (!reachable.isOpen(relaxation.goal)) return undefined;
  const route = reachable.relaxedPlanFor([relaxation.goal]);
  const remedies = dangers
    .filter(({ room, remedy }) => route.has(room) && reachable.isOpen(remedy))
    .map(({ remedy }) => remedy);
  const support = [...new Set([...route, ...reachable.relaxedPlanFor(remedies)])];
  const steps = support.filter(({ operator }) => operator && !operator.exit);
  const operators = [...new Set(steps.flatMap(({ operator }) => operator ?? []))];
  // The one way to set a rule off that the relaxed game has hit on may be one that the real game refuses.
  const otherWays = ({ rule }: Operator): readonly CommandPattern[] => (rule && analysis.plainPatterns.get(rule)) ?? [];
  const patterns = new Set([...steps.flatMap(({ pattern }) => pattern ?? []), ...operators.flatMap(otherWays)]);
  const lasting = operators.filter(
    (operator) => !timing.background.has(operator) && !timing.undoneByTime.has(operator),
  );
  return {
    distance: lasting.length + COST_OF_A_GUESS * support.filter((gate) => relaxation.isGuess(gate)).length,
    helpful: indexPatterns([...patterns].map(inOneWording)),
    rooms: new Set(support.flatMap(({ precondition }) => (precondition?.type === 'in' ? precondition.room : []))),
    waits: operators.some((operator) => isUnderWay(operator, game, party)),
  };
}

/** Keeps one wording of a topic. The others are tried later, among the commands that are not helpful. */
function inOneWording(pattern: CommandPattern): CommandPattern {
  const { words } = pattern;
  return words?.areAlike ? { ...pattern, words: { ...words, tries: words.tries.slice(0, 1) } } : pattern;
}

function isUnderWay({ rule, automatic, access }: Operator, game: Game, party: Party): boolean {
  if (automatic === 'timer') return testOf(access)?.(game, party) ?? true;
  return rule !== undefined && (automatic === 'tick' || automatic === 'turn');
}
