// How far a position seems to be from a win, and which commands would bring it nearer.
import type { Game } from '../../engine/game.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { Cue, Operator } from '../model/operators.ts';
import type { Party } from '../party.ts';
import { testOf } from '../relaxation/present.ts';
import { type CueIndex, indexCues } from './options.ts';

export interface Estimate {
  /** How many operators, other than walking and waiting, win the relaxed game. */
  readonly distance: number;
  readonly helpful: CueIndex;
  /** The rooms that the relaxed plan passes through. */
  readonly rooms: ReadonlySet<Id>;
  /** Whether that plan waits for something that the clock will do. */
  readonly waits: boolean;
}

/** Otherwise, to ruin the known way would look like progress. */
const COST_OF_A_GUESS = 3;

/** Nothing, if not even the relaxed game can be won. */
export function estimateOf(analysis: Analysis, game: Game, party: Party, budget: Budget): Estimate | undefined {
  const { relaxation, hazards, tempo } = analysis;
  const dangers = hazards.map(({ source, remedy }) => ({
    room: relaxation.room(game.kind(source) === 'room' ? source : (game.place(source) ?? '')),
    remedy: relaxation.need(remedy),
  }));
  const flood = relaxation.flood(game, party, budget);
  if (!flood.isOpen(relaxation.goal)) return undefined;
  const route = flood.supportOf([relaxation.goal]);
  const remedies = dangers
    .filter(({ room, remedy }) => route.has(room) && flood.isOpen(remedy))
    .map(({ remedy }) => remedy);
  const support = [...new Set([...route, ...flood.supportOf(remedies)])];
  const steps = support.filter(({ operator }) => operator && !operator.exit);
  const operators = [...new Set(steps.flatMap(({ operator }) => operator ?? []))];
  // The one way to set a rule off that the relaxed game has hit on may be one that the real game refuses.
  const otherWays = ({ rule }: Operator): readonly Cue[] => (rule && analysis.plainCues.get(rule)) ?? [];
  const cues = new Set([...steps.flatMap(({ cue }) => cue ?? []), ...operators.flatMap(otherWays)]);
  const lasting = operators.filter((operator) => !tempo.background.has(operator) && !tempo.fleeting.has(operator));
  return {
    distance: lasting.length + COST_OF_A_GUESS * support.filter((gate) => relaxation.isGuess(gate)).length,
    helpful: indexCues([...cues].map(inOneWording)),
    rooms: new Set(support.flatMap(({ need }) => (need?.type === 'in' ? need.room : []))),
    waits: operators.some((operator) => isUnderWay(operator, game, party)),
  };
}

/** The other wordings are tried later, among all the other commands. */
function inOneWording(cue: Cue): Cue {
  const { words } = cue;
  return words?.areAlike ? { ...cue, words: { ...words, tries: words.tries.slice(0, 1) } } : cue;
}

function isUnderWay({ rule, automatic, access }: Operator, game: Game, party: Party): boolean {
  if (automatic === 'timer') return testOf(access)?.(game, party) ?? true;
  return rule !== undefined && (automatic === 'tick' || automatic === 'turn');
}
